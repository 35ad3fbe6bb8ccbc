"""Who plays the game."""

from __future__ import annotations

from core.engine import HUMAN
from core.model.match import Match
from core.model.reviewer import Reviewer
from core.model.words import seat_title
from core.views.art import PaintPiece
from core.views.seat_chooser import SeatChooser


class PlayersPanel(SeatChooser):
    """Shows the match's seats, with each person under their name, unless they cannot be changed."""

    def __init__(self, match: Match, reviewer: Reviewer, paint_piece: PaintPiece) -> None:
        super().__init__(match.game, paint_piece, HUMAN)
        self._match, self._reviewer = match, reviewer
        match.players_changed.connect(self._follow)
        for signal in match.players_changed, reviewer.changed:
            signal.connect(self._give_room)
        self._follow()

    def _give_room(self) -> None:
        self.setHidden(bool(self._reviewer.line) or self._match.is_shared)

    def _follow(self) -> None:
        match = self._match
        self.set_seats(match.seats)
        for side, box in self.boxes.items():
            name = match.players[side].name if side in match.people else ""
            box.setItemText(box.findData(HUMAN), name or seat_title(match.game, HUMAN))
