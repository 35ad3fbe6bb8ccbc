"""What a game must be able to tell the coach."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeVar

from core.engine.budget import Budget
from core.engine.position import Move, Position
from core.engine.puzzle import Attempt, Puzzle
from core.engine.text import Phrase

P_contra = TypeVar("P_contra", bound=Position, contravariant=True)


class Verdict(NamedTuple):
    """What has been proved about a position.

    `winner` is a side, `DRAW`, or None when nothing is proved. The winner needs at most `plies`
    more plies; that is None when not known. `line` is play that bears the verdict out, and
    reaches the end of the game whenever `plies` is known.
    """

    winner: str | None = None
    plies: int | None = None
    line: tuple[Move, ...] = ()

    def preceded_by(self, move: Move) -> Verdict:
        """Return this verdict as seen one ply earlier, if `move` is played there."""
        plies = None if self.plies is None else self.plies + 1
        return Verdict(self.winner, plies, (move, *self.line))


class Hint(NamedTuple):
    """A suggested move and the reason for it. Unless `proved`, it is only a best guess."""

    move: Move
    reason: Phrase
    proved: bool


class ThreatKind(Enum):
    """What makes a cell worth watching."""

    WIN = auto()
    """The side wins by playing here."""
    FORK = auto()
    """The side makes two threats by playing here."""
    REACH = auto()
    """The side can walk here if nothing else moves."""
    GAP = auto()
    """The side can pass the opponent's line here."""
    THREAT = auto()
    """The side makes one threat by playing here."""
    PAIR = auto()
    """The side gets its second piece on an open line by playing here."""


class Threat(NamedTuple):
    """A cell that matters to `side`, and the line through it or the path to it, if any."""

    kind: ThreatKind
    side: str
    cell: int
    line: tuple[int, ...] = ()


class Assessment(NamedTuple):
    """What a review needs to know of one position.

    `forcing` says that the side to move has a forcing win. `escape` is a move that leaves the
    opponent none. Games without forcing wins give only the verdict.
    """

    verdict: Verdict
    forcing: bool = False
    escape: Move | None = None


class Analyst(Protocol[P_contra]):
    """One game's answers to the coach. No method names a winner without a proof."""

    def solve(self, position: P_contra, budget: Budget) -> Verdict:
        """Prove what can be proved within the budget."""

    def assess(self, position: P_contra, budget: Budget) -> Assessment:
        """Solve a position for a review."""

    def verdicts(self, position: P_contra, budget: Budget) -> Iterator[Mapping[Move, Verdict]]:
        """Yield a verdict for every legal move, counting that move, and again as more is proved."""

    def hint(self, position: P_contra, budget: Budget) -> Hint:
        """Suggest a move, or raise `IllegalMoveError` if the game is over."""

    def threats(self, position: P_contra) -> tuple[Threat, ...]:
        """List the cells that a player should be watching."""

    def judge(self, puzzle: Puzzle, position: P_contra, move: Move, budget: Budget) -> Attempt:
        """Say whether `move`, played in the course of a puzzle, is right, and answer it."""
