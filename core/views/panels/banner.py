"""The words over the board."""

from __future__ import annotations

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from core.engine import Game
from core.model.cards import Captions
from core.views.art import PaintPiece
from core.views.cell_text import CellText
from core.views.labels import PieceLabel, tooltip
from core.views.panels.choice_buttons import ChoiceButtons


class Banner(QWidget):
    """Says whose turn it is, or how the game ended."""

    def __init__(self, game: Game, captions: Captions, paint_piece: PaintPiece) -> None:
        super().__init__()
        self.title = CellText(game, scale=1.45, wrap=False)
        self.text = CellText(game, muted=True, wrap=False)
        self.buttons = ChoiceButtons(columns=4)
        self._captions = captions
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
        captions.changed.connect(self._show)
        captions.flashed.connect(self._show)

    def _show(self) -> None:
        card = self._captions.banner
        self.title.setText(card.title)
        self.text.setText(self._captions.message or card.text)
        for line in self.title, self.text:
            line.setToolTip(tooltip(line.text()))
        self._piece.set_side(card.side)
        self.buttons.offer(card.choices)
