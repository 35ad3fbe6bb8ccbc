"""A game as it is played and saved: a start, moves, seats and notes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from core.engine.game import HUMAN, Game
from core.engine.position import Move, Position


@dataclass(frozen=True, kw_only=True)
class Record:
    """An immutable game. Make one with `new`, and extend it with `play`."""

    game: Game
    seats: Mapping[str, str]
    """Who plays each side: `HUMAN` or the name of a level."""
    positions: tuple[Position, ...]
    """The start, then the position after each move."""
    moves: tuple[Move, ...] = ()
    comments: tuple[tuple[int, str], ...] = ()
    """Each comment, with the number of moves that come before it."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """The tags that this app does not interpret."""

    @classmethod
    def new(
        cls, game: Game, seats: Mapping[str, str] | None = None, start: Position | None = None
    ) -> Record:
        """Start a game. A side with no seat given is played by a human."""
        seats = {side: (seats or {}).get(side, HUMAN) for side in game.sides}
        return cls(game=game, seats=seats, positions=(start or game.start,))

    @property
    def start(self) -> Position:
        """The position before the first move."""
        return self.positions[0]

    @property
    def position(self) -> Position:
        """The position after the last move."""
        return self.positions[-1]

    @property
    def result(self) -> str:
        """The winning side, `DRAW`, or `*` while the game goes on."""
        outcome = self.position.outcome
        return outcome.winner if outcome else "*"

    @property
    def humans(self) -> list[str]:
        """The sides that people play."""
        return [side for side in self.game.sides if self.seats[side] == HUMAN]

    def play(self, move: Move) -> Record:
        """Add a move, or raise `IllegalMoveError`."""
        positions = (*self.positions, self.position.play(move))
        return replace(self, moves=(*self.moves, move), positions=positions)

    def truncated(self, plies: int) -> Record:
        """Keep only the first moves, and their comments."""
        return replace(
            self,
            moves=self.moves[:plies],
            positions=self.positions[: plies + 1],
            comments=tuple(comment for comment in self.comments if comment[0] <= plies),
        )

    def seated(self, seats: Mapping[str, str]) -> Record:
        """Change who plays one side or both."""
        return replace(self, seats={**self.seats, **seats})

    def move_number(self, index: int) -> int:
        """Number the move at an index of `moves`; both sides' moves of a turn share a number."""
        return (index + self.game.sides.index(self.start.turn)) // 2 + 1
