"""The strips over the board: the banner, and the notices."""

from __future__ import annotations

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from core.engine import Game, tr
from core.model.common.status import Choice, Notices, StatusModel
from core.views.common.art import PaintPiece, icon
from core.views.common.labels import CellText, PieceLabel, tooltip
from core.views.common.theme import restyle


class ChoiceButtons(QWidget):
    """Buttons for some choices. They are reused, so that the focus outlasts a change of card."""

    emptied = Signal()
    """The button that had the focus is going."""

    def __init__(self, columns: int) -> None:
        super().__init__()
        self._columns = columns
        self._choices: tuple[Choice, ...] = ()
        self._buttons: list[QPushButton] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        if columns == 2:  # Of equal width, whatever their labels.
            self._grid.setColumnStretch(0, 1)
            self._grid.setColumnStretch(1, 1)
        self.hide()

    def offer(self, choices: tuple[Choice, ...]) -> None:
        """Show these choices."""
        self._choices = choices
        while len(self._buttons) < len(choices):
            self._add_button(len(self._buttons))
        for index, button in enumerate(self._buttons):
            choice = choices[index] if index < len(choices) else Choice("", None)
            if button.hasFocus() and not choice.act:
                self.emptied.emit()
            button.setVisible(index < len(choices))
            button.setEnabled(choice.act is not None)
            button.setText(choice.label.replace("&", "&&"))
            restyle(button, "primary", choice.primary)
            row, column = divmod(index, self._columns)
            span = self._columns - column if index == len(choices) - 1 else 1
            self._grid.addWidget(button, row, column, 1, span if self._columns == 2 else 1)
        self.setVisible(bool(choices))

    def _add_button(self, index: int) -> None:
        button = QPushButton(self)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAutoDefault(True)  # So that Enter presses it, as in a dialog.
        if self._columns == 2:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.clicked.connect(lambda: (act := self._choices[index].act) and act())
        self._buttons.append(button)


class Banner(QWidget):
    """Says whose turn it is, or how the game ended."""

    def __init__(self, game: Game, status: StatusModel, paint_piece: PaintPiece) -> None:
        super().__init__()
        self.title = CellText(game, scale=1.45, wrap=False)
        self.text = CellText(game, muted=True, wrap=False)
        self.buttons = ChoiceButtons(columns=4)
        self._status = status
        self._piece = PieceLabel(paint_piece, 36)
        words = QVBoxLayout()
        words.setSpacing(0)
        for line in self.title, self.text:
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            words.addWidget(line)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 2, 4, 2)
        row.setSpacing(10)
        row.addStrut(self._piece.height())  # Or the board would jump when there is no piece.
        row.addWidget(self._piece)
        row.addLayout(words, 1)
        row.addWidget(self.buttons)
        status.changed.connect(self._show)
        status.flashed.connect(self._show)

    def _show(self) -> None:
        card = self._status.banner
        self.title.setText(card.title)
        self.text.setText(self._status.message or card.text)
        for line in self.title, self.text:
            line.setToolTip(tooltip(line.text()))
        self._piece.set_side(card.side)
        self.buttons.offer(card.choices)


class NoticeBar(QFrame):
    """Shows the newest notice. Closing it brings back the one before."""

    dismissed = Signal(str)
    """The player is done with the notice on this topic."""

    def __init__(self, game: Game, notices: Notices) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.text = CellText(game)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.buttons = ChoiceButtons(columns=4)
        self._notices = notices
        self._close = QToolButton()
        self._close.setText(tr("Dismiss"))
        self._close.setToolTip(self._close.text())
        self._close.setIcon(icon("close"))
        self._close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._close.clicked.connect(self._dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 4, 10, 4)
        row.addWidget(self.text, 1)
        row.addWidget(self.buttons)
        row.addWidget(self._close)
        self.hide()
        notices.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Show the newest notice, or nothing."""
        self.setVisible(bool(self._notices.open))
        if self._notices.open:
            _, text, choice = self._notices.open[-1]
            self.text.setText(text)
            self.buttons.offer((choice._replace(act=self._choose),) if choice else ())

    def changeEvent(self, event: QEvent) -> None:
        """Follow the theme."""
        if event.type() == QEvent.Type.StyleChange:
            self._close.setIcon(icon("close"))
        super().changeEvent(event)

    def _dismiss(self) -> None:
        self.dismissed.emit(self._notices.open[-1].topic)

    def _choose(self) -> None:
        choice = self._notices.open[-1].choice
        self._dismiss()
        if choice and choice.act:
            choice.act()
