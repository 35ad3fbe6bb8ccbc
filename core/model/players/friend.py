"""A person at another computer as a player."""

from __future__ import annotations

from core.engine import Move, tr
from core.model.players.player import Player

FRIEND = "friend"
"""The seat for which such a player is made. In the game itself, a friend is a human."""


class Friend(Player):
    """Answers with the moves that arrive over the connection, timed by the friend's own clock."""

    def __init__(self, name: str = "") -> None:
        super().__init__(name)
        self.is_away = True
        self._clock: float | None = None

    @property
    def title(self) -> str:
        """The friend's name, if it is known."""
        return self.name or tr("Your friend")

    def set_away(self, away: bool) -> None:
        """Say whether the connection is down."""
        if away != self.is_away:
            self.is_away = away
            self.changed.emit()

    def deliver(self, move: Move, clock: float | None) -> None:
        """Answer with a move that has been checked."""
        self._clock = clock
        self.moved.emit(move)

    def time_left(self, counted: float | None) -> float | None:
        """Believe the friend's clock, since the time on the way is nobody's."""
        return self._clock
