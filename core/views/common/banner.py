"""The banner over the board, and the notices."""

from __future__ import annotations

from PySide6.QtCore import QLocale, QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from core.engine import Game, tr
from core.model.common.notices import Notices
from core.model.common.status import StatusModel
from core.views.common.art import PaintPiece
from core.views.common.buttons import ChoiceButtons, CloseButton, note_layout
from core.views.common.labels import CellText, PieceLabel, tooltip
from core.views.common.theme import scaled


class Banner(QWidget):
    """Says whose turn it is, or how the game ended. Its height never depends on what it says."""

    def __init__(self, game: Game, status: StatusModel, paint_piece: PaintPiece) -> None:
        super().__init__()
        self.title = CellText(game, role="title", wrap=False)
        self.text = CellText(game, muted=True, wrap=False)
        self.buttons = ChoiceButtons()
        self._status = status
        self._piece = PieceLabel(paint_piece, 32)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.title)
        words.addWidget(self.text)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 0, 4, 0)
        row.setSpacing(10)
        row.addWidget(self._piece)
        row.addLayout(words, 1)
        row.addWidget(self.buttons)
        status.changed.connect(self._show)
        status.flashed.connect(self._show)

    def sizeHint(self) -> QSize:
        """Ask for the two lines. The language's script may come from a taller font."""
        sample = f"X {QLocale().nativeLanguageName()}"
        lines = sum(line.fontMetrics().size(0, sample).height() for line in (self.title, self.text))
        return QSize(100, lines + scaled(4))

    def minimumSizeHint(self) -> QSize:
        """Take no more than that, whatever buttons there are."""
        return self.sizeHint()

    def _show(self) -> None:
        card = self._status.banner
        self.title.setText(card.title, card.short_title)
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
        self.text.setMinimumWidth(1)  # A long path must not widen the panel.
        self.buttons = ChoiceButtons()
        self._notices = notices
        close = CloseButton(tr("Dismiss"))
        close.clicked.connect(self._dismiss)
        self.setLayout(grid := note_layout(self.text, close, self.buttons))
        grid.setAlignment(self.buttons, Qt.AlignmentFlag.AlignLeft)
        notices.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Show the newest notice, or nothing."""
        self.setVisible(bool(self._notices.open))
        if self._notices.open:
            _, text, choice = self._notices.open[-1]
            self.text.setText(text)
            self.text.setToolTip(tooltip(text))
            self.buttons.offer((choice._replace(act=self._choose),) if choice else ())

    def _dismiss(self) -> None:
        self.dismissed.emit(self._notices.open[-1].topic)

    def _choose(self) -> None:
        choice = self._notices.open[-1].choice
        self._dismiss()
        if choice and choice.act:
            choice.act()
