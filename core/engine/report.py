"""A review, with estimates wherever it has no proof."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from core.engine.budget import Budget
from core.engine.grades import Grade
from core.engine.outlook import Appraisal, Outlook, appraise
from core.engine.record import Record
from core.engine.review import GradedMove, Review, fatal_slide, seconds_a_position

# The share of a point that a move must seem to throw away.
_MISTAKE = 0.2
_BLUNDER = 0.5
_HOPELESS = 0.2  # A side that can expect less has probably lost already.


class Report(NamedTuple):
    """A review, the outlook of each position, and an estimated grade for each unknown one."""

    review: Review
    outlooks: tuple[Outlook, ...]
    estimated: dict[int, GradedMove]
    """By ply."""

    @classmethod
    def of(cls, record: Record, appraisals: Sequence[Appraisal]) -> Report:
        """Grade a game from an appraisal of each of its positions."""
        review = Review.of(record, [appraisal.assessment for appraisal in appraisals])
        outlooks = tuple(
            Outlook(verdict, None if verdict.winner else appraisal.estimate)
            for verdict, appraisal in zip(review.verdicts, appraisals, strict=True)
        )
        report = cls(review, outlooks, {})
        grades = {
            graded.ply: _grade_of(report._loss(graded))
            for graded in review.moves
            if graded.grade is Grade.UNKNOWN and report.scores(graded.ply)
        }
        # A win can slip away by steps too small to grade. The largest is then the mistake.
        slide = fatal_slide(review)
        if slide and not any(grades.get(step.ply, step.grade).is_fault for step in slide):
            grades[max(slide, key=report._loss).ply] = Grade.MISTAKE
        for ply, grade in grades.items():
            _, move, _, better = review.moves[ply - 1]
            guess = better or appraisals[ply - 1].guess
            better = guess if grade.is_fault and guess != move else None
            report.estimated[ply] = GradedMove(ply, move, grade, better)
        return report

    @property
    def moves(self) -> list[GradedMove]:
        """Each move with its proved grade or, failing that, its estimated one."""
        return [self.estimated.get(graded.ply, graded) for graded in self.review.moves]

    @property
    def turning_point(self) -> GradedMove | None:
        """The proved turning point, unless the game seems to have been lost before it."""
        proved = self.review.turning_point
        is_proved = proved and proved.grade.is_fault and self._by_loser(proved)
        if proved and is_proved and not self.seemed_lost(proved.ply):
            return proved
        suspects = fatal_slide(self.review) or filter(self._by_loser, self.review.moves)
        estimated = (self.estimated[move.ply] for move in suspects if move.ply in self.estimated)
        faults = [move for move in estimated if move.grade.is_fault]
        return faults[-1] if faults else proved

    def scores(self, ply: int) -> tuple[float, float] | None:
        """Return what the side that made a move could expect before it, and after."""
        side = self.review.record.positions[ply - 1].turn
        before, after = self.outlooks[ply - 1].score(side), self.outlooks[ply].score(side)
        return None if before is None or after is None else (before, after)

    def was_lost(self, ply: int) -> bool:
        """Say whether a move was made in a position already proved lost."""
        return self.review.verdicts[ply - 1].winner == self.review.record.positions[ply].turn

    def seemed_lost(self, ply: int) -> bool:
        """Say whether a move was made in a position proved or estimated to be lost."""
        scores = self.scores(ply)
        return scores is not None and scores[0] < _HOPELESS

    def _loss(self, graded: GradedMove) -> float:
        before, after = self.scores(graded.ply) or (0, 0)
        return before - after

    def _by_loser(self, graded: GradedMove) -> bool:
        side = self.review.record.positions[graded.ply - 1].turn
        return side != self.review.verdicts[-1].winner


def report_game(record: Record, progress: Callable[[int], None]) -> Report:
    """Do as `review_game`, with estimates."""
    appraisals = []
    for position in record.positions:
        appraisals.append(appraise(record.game, position, Budget(seconds_a_position(record))))
        progress(len(appraisals))
    return Report.of(record, appraisals)


def _grade_of(loss: float) -> Grade:
    if loss >= _BLUNDER:
        return Grade.BLUNDER
    return Grade.MISTAKE if loss >= _MISTAKE else Grade.BEST
