"""Who plays the game."""

from __future__ import annotations

from core.engine import HUMAN
from core.model.match import Match
from core.model.reviewer import Reviewer
from core.model.words import seat_title
from core.views.art import PaintPiece
from core.views.seat_chooser import SeatChooser


class PlayersPanel(SeatChooser):
    """Shows the match's seats, with each person under their name. It gives its room to a review."""

    def __init__(self, match: Match, reviewer: Reviewer, paint_piece: PaintPiece) -> None:
        super().__init__(match.game, paint_piece, HUMAN)
        self._match = match
        match.players_changed.connect(self._follow)
        reviewer.changed.connect(lambda: self.setHidden(bool(reviewer.line)))
        self._follow()

    def _follow(self) -> None:
        match = self._match
        self.set_seats(match.seats)
        for side, box in self.boxes.items():
            name = match.players[side].name if side in match.people else ""
            box.setItemText(box.findData(HUMAN), name or seat_title(match.game, HUMAN))
