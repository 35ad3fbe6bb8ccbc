"""Grades the moves of a game from what is proved, or else estimated, before and after each."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from core.engine.record.grades import Grade
from core.engine.record.record import Record
from core.engine.rules.analyst import Analyst, Assessment, Evaluation, Verdict
from core.engine.rules.budget import Budget
from core.engine.rules.position import DRAW, Move

_SECONDS = 4.0
_MOST_SECONDS_A_POSITION = 0.3
_MISTAKE, _BLUNDER = 0.2, 0.5  # The share of a point that a move must seem to throw away.
_HOPELESS = 0.2  # A side that can expect less has probably lost already.


class GradedMove(NamedTuple):
    """A move of a game, with `ply` counted from 1, and a better one if one is known."""

    ply: int
    move: Move
    grade: Grade
    better: Move | None


class Review(NamedTuple):
    """A game, what is proved or estimated of each of its positions, and its moves' grades."""

    record: Record
    verdicts: tuple[Verdict, ...]
    evaluations: tuple[Evaluation, ...]
    proved: tuple[GradedMove, ...]
    """Every move, graded by proofs alone."""
    estimated: dict[int, GradedMove]
    """By ply, an estimated grade for each move that has no proved one."""
    first_danger: GradedMove | None = None
    """Where the turning point was too deep to see: the loser's later move that overlooked the
    first sign of the end. Its `better` move would have spoilt that."""

    @classmethod
    def of(cls, record: Record, assessments: Sequence[Assessment]) -> Review:
        """Grade a game from an assessment of each of its positions."""
        known = _spread(record, assessments)
        verdicts = tuple(each.verdict for each in known)
        evaluations = tuple(
            Evaluation(each.verdict, None if each.verdict.winner else each.estimate)
            for each in known
        )
        review = cls(record, verdicts, evaluations, tuple(_proved_grades(record, known)), {})
        review = review._replace(estimated=review._estimate_grades(assessments))
        return review._replace(first_danger=review._find_first_danger(assessments))

    @property
    def moves(self) -> list[GradedMove]:
        """Each move with its proved grade or, failing that, its estimated one."""
        moves = [self.estimated.get(graded.ply, graded) for graded in self.proved]
        if self.first_danger:
            moves[self.first_danger.ply - 1] = self.first_danger
        return moves

    @property
    def turning_point(self) -> GradedMove | None:
        """The proved turning point, unless the game seems to have been lost before it."""
        proved = self.proved_turning_point
        is_proved = proved and proved.grade.is_fault and self._by_loser(proved)
        if proved and is_proved and not self.seemed_lost(proved.ply):
            return proved
        suspects = self._fatal_slide() or filter(self._by_loser, self.proved)
        estimated = (self.estimated[move.ply] for move in suspects if move.ply in self.estimated)
        faults = [move for move in estimated if move.grade.is_fault]
        return faults[-1] if faults else proved

    @property
    def proved_turning_point(self) -> GradedMove | None:
        """The move that decided the game, as far as is proved.

        That is the loser's last fault in a game not yet lost. If the loser had a win and no such
        fault followed, it is the move after which the loss is proved. Or else it is the last fault.
        """

        def weight(graded: GradedMove) -> tuple[bool, bool, int]:
            return self._by_loser(graded), not self.was_lost(graded.ply), graded.ply

        if slide := self._fatal_slide():
            return next((move for move in reversed(slide) if move.grade.is_fault), slide[-1])
        return max((move for move in self.proved if move.grade.is_fault), key=weight, default=None)

    def scores(self, ply: int) -> tuple[float, float] | None:
        """Return what the side that made a move could expect before it, and after."""
        side = self.record.positions[ply - 1].turn
        before, after = self.evaluations[ply - 1].score(side), self.evaluations[ply].score(side)
        return None if before is None or after is None else (before, after)

    def was_lost(self, ply: int) -> bool:
        """Say whether a move was made in a position already proved lost."""
        return self.verdicts[ply - 1].winner == self.record.positions[ply].turn

    def only_holds_out(self, ply: int) -> bool:
        """Say whether a move is graded best in a lost game, which is nothing to praise."""
        return self.was_lost(ply) and self.moves[ply - 1].grade is Grade.BEST

    def seemed_lost(self, ply: int) -> bool:
        """Say whether a move was made in a position proved or estimated to be lost."""
        scores = self.scores(ply)
        return scores is not None and scores[0] < _HOPELESS

    def _loss(self, graded: GradedMove) -> float:
        before, after = self.scores(graded.ply) or (0, 0)
        return before - after

    def _by_loser(self, graded: GradedMove) -> bool:
        side = self.record.positions[graded.ply - 1].turn
        return side != self.verdicts[-1].winner

    def _fatal_slide(self) -> list[GradedMove]:
        """List the loser's moves from its last proved win up to the loss that it never left."""
        game, winners = self.record.game, [verdict.winner for verdict in self.verdicts]
        winner = winners[-1]
        if winner not in game.sides or game.opponent(winner) not in winners:
            return []
        last_won = max(ply for ply, side in enumerate(winners) if side == game.opponent(winner))
        last_open = max(ply for ply, side in enumerate(winners) if side != winner)
        return list(filter(self._by_loser, self.proved[last_won : last_open + 1]))

    def _find_first_danger(self, assessments: Sequence[Assessment]) -> GradedMove | None:
        """Go back from the end, for as long as each of the loser's moves left a plain win."""
        game, positions, turn = self.record.game, self.record.positions, self.turning_point
        if self.verdicts[-1].winner not in game.sides:
            return None
        if turn and game.explainer.plain_win(positions[turn.ply - 1]):
            return None
        found = None
        for graded in reversed(list(filter(self._by_loser, self.moves))):
            position, escape = positions[graded.ply - 1], assessments[graded.ply - 1].escape
            if not game.explainer.danger(position, graded.move):
                break
            if graded == turn:
                return None
            if escape and (guard := game.explainer.guard(position)):
                is_guard = not game.explainer.danger(position, escape)
                found = graded._replace(better=escape if is_guard else guard)
        return found

    def _estimate_grades(self, assessments: Sequence[Assessment]) -> dict[int, GradedMove]:
        grades = {
            graded.ply: _grade_of(self._loss(graded))
            for graded in self.proved
            if graded.grade is Grade.UNKNOWN and self.scores(graded.ply)
        }
        # A win can slip away by steps too small to grade. The largest is then the mistake.
        slide = self._fatal_slide()
        if slide and not any(grades.get(step.ply, step.grade).is_fault for step in slide):
            grades[max(slide, key=self._loss).ply] = Grade.MISTAKE
        estimated = {}
        for ply, grade in grades.items():
            _, move, _, better = self.proved[ply - 1]
            guess = better or assessments[ply - 1].guess
            better = guess if grade.is_fault and guess != move else None
            estimated[ply] = GradedMove(ply, move, grade, better)
        return estimated


def seconds_a_position(record: Record) -> float:
    """Share a review's time among the positions of a game."""
    return min(_MOST_SECONDS_A_POSITION, _SECONDS / len(record.positions))


def review_game(
    record: Record,
    progress: Callable[[int], None] = lambda done: None,
    analyst: Analyst[Any] | None = None,
) -> Review:
    """Review a game from its end, so that each proof can use the later ones.

    `progress` counts positions.
    """
    analyst, assessments = analyst or record.game.analyst, list[Assessment]()
    for position in reversed(record.positions):
        assessments.insert(0, analyst.assess(position, Budget(seconds_a_position(record))))
        progress(len(assessments))
    return Review.of(record, assessments)


def _spread(record: Record, assessments: Sequence[Assessment]) -> list[Assessment]:
    """Carry proofs along the game: back over a winner's move, and on over a loser's."""
    known = list(assessments)
    for index in reversed(range(len(record.moves))):
        after = known[index + 1].verdict
        if not known[index].verdict.winner and after.winner == record.positions[index].turn:
            known[index] = known[index]._replace(verdict=after.preceded_by(record.moves[index]))
    for index, position in enumerate(record.positions[1:]):
        if not known[index + 1].verdict.winner and known[index].verdict.winner == position.turn:
            known[index + 1] = known[index + 1]._replace(verdict=Verdict(position.turn))
    return known


def _proved_grades(record: Record, known: Sequence[Assessment]) -> Iterator[GradedMove]:
    for index, move in enumerate(record.moves):
        position, before = record.positions[index], known[index]
        grade, better = _grade(position.turn, move, before, known[index + 1])
        block = record.game.explainer.ignored_block(position, move)
        if block and before.verdict.winner != position.turn:
            grade, better = Grade.BLUNDER, block
        yield GradedMove(index + 1, move, grade, better)


def _grade(
    side: str, move: Move, before: Assessment, after: Assessment
) -> tuple[Grade, Move | None]:
    was, now = before.verdict, after.verdict
    best = was.line[0] if was.line and was.line[0] != move else None
    lost = now.winner not in (side, DRAW, None)
    if was.winner == side:
        if lost:
            return Grade.BLUNDER, best
        if now.winner == side:
            slower = was.plies is not None and (now.plies is None or now.plies >= was.plies)
            return (Grade.SLOWER_WIN, best) if slower and best else (Grade.BEST, None)
        missed = now.winner == DRAW or was.plies is not None
        return Grade.MISSED_WIN if missed else Grade.UNKNOWN, best
    if after.forcing and before.escape:
        if was.winner not in (DRAW, None):
            return Grade.FASTER_LOSS, before.escape
        return Grade.BLUNDER, best if was.winner == DRAW else before.escape
    if was.winner == DRAW and now.winner:
        return (Grade.MISTAKE, best) if lost else (Grade.BEST, None)
    if was.plies is not None and now.plies is not None:
        return (Grade.FASTER_LOSS, best) if now.plies + 1 < was.plies else (Grade.BEST, None)
    return Grade.UNKNOWN, None


def _grade_of(loss: float) -> Grade:
    if loss >= _BLUNDER:
        return Grade.BLUNDER
    return Grade.MISTAKE if loss >= _MISTAKE else Grade.BEST
