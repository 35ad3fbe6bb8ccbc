"""Estimates, for the positions of which nothing is proved. They are never taken for verdicts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Protocol, runtime_checkable

from core.engine.analysis import Assessment, P_contra, Verdict
from core.engine.budget import Budget
from core.engine.game import Game
from core.engine.position import DRAW, Move, Position

Estimate = Mapping[str, float]
"""The chances of each side and of `DRAW`, which add up to 1."""


class Outlook(NamedTuple):
    """What is proved of a position or, if nothing is, what is estimated."""

    verdict: Verdict = Verdict()
    estimate: Estimate | None = None

    def score(self, side: str) -> float | None:
        """Return the points that a side can expect, a draw being half. None if nothing is known."""
        if winner := self.verdict.winner:
            return 0.5 if winner == DRAW else float(winner == side)
        return self.estimate[side] + self.estimate[DRAW] / 2 if self.estimate else None

    def preceded_by(self, move: Move) -> Outlook:
        """Return this outlook as seen one ply earlier, if `move` is played there."""
        return Outlook(self.verdict.preceded_by(move)) if self.verdict.winner else self


class Survey(NamedTuple):
    """The outlook of a position, and of each of its moves, counting that move."""

    position: Outlook
    moves: Mapping[Move, Outlook]


class Appraisal(NamedTuple):
    """An assessment and, if it proves nothing, an estimate and the move that looks best."""

    assessment: Assessment
    estimate: Estimate | None = None
    guess: Move | None = None


@runtime_checkable
class Estimator(Protocol[P_contra]):
    """What the analyst of a game also has, if it cannot prove everything."""

    def appraise(self, position: P_contra, budget: Budget) -> Appraisal:
        """Do as `assess`, with an estimate."""

    def surveys(self, position: P_contra, budget: Budget) -> Iterator[Survey]:
        """Do as `verdicts`, with estimates, and yield also as those sharpen."""


def appraise(game: Game, position: Position, budget: Budget) -> Appraisal:
    """Appraise a position of any game."""
    analyst = game.analyst
    if isinstance(analyst, Estimator):
        return analyst.appraise(position, budget)
    return Appraisal(analyst.assess(position, budget))


def surveys(game: Game, position: Position, budget: Budget) -> Iterator[Survey]:
    """Survey an unfinished position of any game."""
    analyst = game.analyst
    if isinstance(analyst, Estimator):
        yield from analyst.surveys(position, budget)
        return
    for verdicts in analyst.verdicts(position, budget):
        moves = {move: Outlook(verdict) for move, verdict in verdicts.items()}
        yield Survey(proved_by(moves, position.turn) or Outlook(), moves)


def best_first(moves: Mapping[Move, Outlook], side: str) -> list[Move]:
    """Sort a side's moves: by what it can expect, then quick wins and slow losses first."""

    def rank(move: Move) -> tuple[float, float]:
        score, plies = moves[move].score(side), moves[move].verdict.plies
        length = float("inf") if plies is None else plies
        return 0.5 if score is None else score, -length if score == 1 else length

    return sorted(moves, key=rank, reverse=True)


def proved_by(moves: Mapping[Move, Outlook], side: str) -> Outlook | None:
    """Return what the outlooks of all a side's moves prove of its position, if anything."""
    best = moves[best_first(moves, side)[0]]
    settled = all(outlook.verdict.winner for outlook in moves.values())
    return best if settled or best.verdict.winner == side else None
