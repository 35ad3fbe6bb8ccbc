"""One line of a game: a start, moves, seats and notes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from core.engine.errors import GameError
from core.engine.rules.game import HUMAN, Game
from core.engine.rules.position import Move, Position, find_side
from core.engine.rules.results import Ending
from core.engine.text import tr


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
    """The tags that this app does not interpret, and those that name people."""
    ending: Ending | None = None
    """How a game that was not played out ended."""

    @classmethod
    def new(
        cls, game: Game, seats: Mapping[str, str] | None = None, start: Position | None = None
    ) -> Record:
        """Start a game. A side with no seat given is played by a human."""
        people = dict.fromkeys(game.sides, HUMAN)
        return cls(game=game, seats=people, positions=(start or game.start,)).seated(seats or {})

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
        outcome = self.position.outcome or self.ending
        return outcome.winner if outcome else "*"

    @property
    def humans(self) -> list[str]:
        """The sides that people play."""
        return [side for side in self.game.sides if self.seats[side] == HUMAN]

    def play(self, move: Move) -> Record:
        """Add a move, or raise `IllegalMoveError`."""
        positions = (*self.positions, self.position.play(move))
        return replace(self, moves=(*self.moves, move), positions=positions, ending=None)

    def truncated(self, plies: int) -> Record:
        """Keep only the first moves, and their comments. A negative count is a `GameError`."""
        if plies < 0:
            raise GameError(tr("A game cannot be cut to %n moves.", None, plies))
        return replace(
            self,
            moves=self.moves[:plies],
            positions=self.positions[: plies + 1],
            comments=tuple(comment for comment in self.comments if comment[0] <= plies),
            ending=self.ending if plies >= len(self.moves) else None,
        )

    def seated(self, seats: Mapping[str, str]) -> Record:
        """Change who plays one side or both. An unknown side is a `NotationError`."""
        known = HUMAN, *(level.name for level in self.game.levels)
        changed = dict(self.seats)
        for side, seat in seats.items():
            spelt = seat.lower() if seat not in known and seat.lower() in known else seat
            changed[find_side(self.game.sides, side)] = spelt
        return replace(self, seats=changed)

    def move_number(self, index: int) -> int:
        """Number the move at an index of `moves`; both sides' moves of a turn share a number."""
        return (index + self.game.sides.index(self.start.turn)) // 2 + 1
