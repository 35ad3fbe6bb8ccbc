"""The two players of a match."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from core.engine.tree import GameTree
from core.model.players.friend import FRIEND
from core.model.players.player import Player
from core.model.standing import Standing


class Lineup(QObject):
    """Keeps a player for each side, and replaces one only when its seat or name has changed."""

    state_changed = Signal()
    """A player has got stuck, gone away, or come back."""

    def __init__(self, make_player: Callable[[str, str], Player], parent: QObject) -> None:
        """`make_player` is given a seat and a person's name."""
        super().__init__(parent)
        self.players: dict[str, Player] = {}
        self._make_player = make_player
        self._seated: dict[str, tuple[str, str]] = {}

    def start_afresh(self) -> None:
        """Have `seat` replace both players."""
        self._seated = {}

    def seat(self, tree: GameTree, standing: Standing) -> bool:
        """Bring the players in step with a game, and say whether one was replaced."""
        wanted = {side: _seat_and_name(tree, standing, side) for side in tree.game.sides}
        before, self._seated = self._seated, wanted
        for side in wanted:
            if wanted[side] != before.get(side):
                self.players[side] = self._make_player(*wanted[side])
                self.players[side].changed.connect(self.state_changed)
        return wanted != before


def _seat_and_name(tree: GameTree, standing: Standing, side: str) -> tuple[str, str]:
    """In a retry, a person may have come over from the other side."""
    if side == standing.friend_side:
        return FRIEND, tree.name(side)
    seat = (standing.retry_seats or tree.seats)[side]
    came_over = seat != tree.seats[side]
    return seat, tree.name(tree.game.opponent(side) if came_over else side)
