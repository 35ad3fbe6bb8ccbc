"""What a game must be able to tell the coach."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeVar

from core.engine.rules.budget import Budget
from core.engine.rules.idea import Idea
from core.engine.rules.position import DRAW, Move, Position
from core.engine.rules.puzzle import Attempt, Posed, Puzzle, Refusal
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
    nudge: Phrase
    """What to look for, in words that do not give the move away."""
    idea: Idea | None = None


class ThreatKind(Enum):
    """What makes a cell worth watching."""

    WIN = auto()
    """The side wins by playing here."""
    FORK = auto()
    """The side makes two threats by playing here."""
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


Estimate = Mapping[str, float]
"""The chances of each side and of `DRAW`, which add up to 1."""


class Evaluation(NamedTuple):
    """What is proved of a position or, if nothing is, what is estimated."""

    verdict: Verdict = Verdict()
    estimate: Estimate | None = None

    def score(self, side: str) -> float | None:
        """Return the points that a side can expect, a draw being half. None if nothing is known."""
        if winner := self.verdict.winner:
            return 0.5 if winner == DRAW else float(winner == side)
        return self.estimate[side] + self.estimate[DRAW] / 2 if self.estimate else None

    def preceded_by(self, move: Move) -> Evaluation:
        """Return this evaluation as seen one ply earlier, if `move` is played there."""
        return Evaluation(self.verdict.preceded_by(move)) if self.verdict.winner else self


class MoveEvaluations(NamedTuple):
    """The evaluation of a position, and of each of its moves, counting that move."""

    position: Evaluation
    moves: Mapping[Move, Evaluation]


def best_first(moves: Mapping[Move, Evaluation], side: str) -> list[Move]:
    """Sort a side's moves: by what it can expect, then quick wins and slow losses first."""

    def rank(move: Move) -> tuple[float, float]:
        score, plies = moves[move].score(side), moves[move].verdict.plies
        length = float("inf") if plies is None else plies
        return 0.5 if score is None else score, -length if score == 1 else length

    return sorted(moves, key=rank, reverse=True)


def proved_by(moves: Mapping[Move, Evaluation], side: str) -> Evaluation | None:
    """Return what the evaluations of all a side's moves prove of its position, if anything."""
    best = moves[best_first(moves, side)[0]]
    settled = all(evaluation.verdict.winner for evaluation in moves.values())
    return best if settled or best.verdict.winner == side else None


class Assessment(NamedTuple):
    """What a review needs to know of one position. A solved game gives only the verdict."""

    verdict: Verdict
    forcing: bool = False
    """Whether the side to move has a forcing win."""
    escape: Move | None = None
    """A move that leaves the opponent no forcing win."""
    estimate: Estimate | None = None
    guess: Move | None = None
    """The move that looks best, where nothing is proved."""


class Analyst(Protocol[P_contra]):
    """One game's answers to the coach. No method names a winner without a proof."""

    def solve(self, position: P_contra, budget: Budget) -> Verdict:
        """Prove what can be proved within the budget."""

    def assess(self, position: P_contra, budget: Budget) -> Assessment:
        """Solve a position for a review and, if that proves nothing, estimate it."""

    def evaluate_moves(self, position: P_contra, budget: Budget) -> Iterator[MoveEvaluations]:
        """Evaluate every legal move of an unfinished position, and again as more is known."""

    def hint(self, position: P_contra, budget: Budget) -> Hint:
        """Suggest a move, or raise `IllegalMoveError` if the game is over."""

    def threats(self, position: P_contra) -> tuple[Threat, ...]:
        """List the cells that a player should be watching."""

    def judge(self, puzzle: Puzzle, position: P_contra, move: Move, budget: Budget) -> Attempt:
        """Say whether `move`, played in the course of a puzzle, is right, and answer it."""

    def pose(self, position: P_contra, budget: Budget) -> Posed | Refusal:
        """Make a puzzle of an unfinished position, or raise `BudgetExhaustedError`.

        The answer never depends on what is remembered, so another computer gives the same.
        """
