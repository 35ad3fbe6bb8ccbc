"""The coach's panel."""

from __future__ import annotations

import math

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from core.engine import Game, tr
from core.model.common.status import Card, StatusModel
from core.views.common.banner import ChoiceButtons
from core.views.common.labels import CellText
from core.views.common.theme import restyle

_FEWEST_LINES = 4
_TITLE = 1.1
_LARGE_PRINT = 1.2
_TALL_LINES = 42  # A window of so many lines has room for large print.


class _Page(QScrollArea):
    """Is so many lines high, whatever it holds, and gives way only in a small window."""

    def __init__(self, *parts: QWidget) -> None:
        super().__init__()
        self._lines = _FEWEST_LINES
        self.setObjectName("page")
        self.setAccessibleName(tr("What the coach says"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setWidget(sheet := QWidget())
        self.verticalScrollBar().rangeChanged.connect(self._take_focus_if_long)
        self._take_focus_if_long()
        column = QVBoxLayout(sheet)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        for part in parts:
            column.addWidget(part)
        column.addStretch()

    def set_lines(self, lines: int) -> None:
        """Ask for another height."""
        if lines != self._lines:
            self._lines = lines
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        """Ask for the lines."""
        return self._size_for(self._lines)

    def minimumSizeHint(self) -> QSize:
        """Make do with a few."""
        return self._size_for(min(self._lines, _FEWEST_LINES))

    def _size_for(self, lines: int) -> QSize:
        return QSize(100, lines * self.fontMetrics().lineSpacing() + 8)

    def _take_focus_if_long(self) -> None:
        is_long = self.verticalScrollBar().maximum() > 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_long else Qt.FocusPolicy.NoFocus)


class CoachCard(QFrame):
    """What the coach has to say. It is hidden while there is nothing."""

    def __init__(self, game: Game, status: StatusModel) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.title = CellText(game, scale=_TITLE)
        self.text = CellText(game)
        self.buttons = ChoiceButtons(columns=2)
        self._progress = QProgressBar()
        self._progress.setTextVisible(False)
        self._page = _Page(self.title, self.text, self._progress)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 12)
        column.addWidget(self._page)
        column.addWidget(self.buttons)
        self.hide()
        self._status = status
        status.changed.connect(self._show)

    def showEvent(self, event: QShowEvent) -> None:
        """Begin to follow the size of the window."""
        self.window().installEventFilter(self)
        self._set_print()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Follow the size of the window."""
        if event.type() == QEvent.Type.Resize:
            self._set_print()
        return False

    def _set_print(self) -> None:
        """Away from the game there are no moves to list, so the words can be larger."""
        is_tall = self.window().height() >= _TALL_LINES * self.fontMetrics().lineSpacing()
        scale = _LARGE_PRINT if is_tall and not self._status.in_game else 1
        for part, share in (self.title, _TITLE), (self.text, 1):
            # A font set in the usual way would be put back by a change of theme.
            sheet = f"font-size: {self.font().pointSizeF() * scale * share:.1f}pt"
            if sheet != part.styleSheet():
                part.setStyleSheet(sheet)
        lines = (self._status.card or Card("")).lines
        self._page.set_lines(math.ceil(lines * scale**2))  # Its lines are taller, and shorter.

    def _show(self) -> None:
        card = self._status.card
        shown = card or Card("")
        if shown.text != self.text.text():
            self._page.verticalScrollBar().setValue(0)
        self._set_print()
        self.title.setText(shown.title)
        restyle(self.title, "tone", shown.tone)
        self.text.setText(shown.text)
        self.text.setVisible(bool(shown.text))
        self._progress.setVisible(shown.progress is not None)
        self._progress.setValue(round(100 * (shown.progress or 0)))
        self.buttons.offer(shown.choices)
        self.setVisible(card is not None)
