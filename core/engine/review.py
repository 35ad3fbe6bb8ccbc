"""Grades the moves of a game from what is proved before and after each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.engine.analysis import Assessment, Verdict
from core.engine.budget import Budget
from core.engine.grades import Grade, grade_comment, parse_grade_comment
from core.engine.position import DRAW, Move
from core.engine.record import Record

_SECONDS = 8.0
_MOST_SECONDS_A_POSITION = 0.6


class GradedMove(NamedTuple):
    """A move of a game, with `ply` counted from 1, and a better one if one is known."""

    ply: int
    move: Move
    grade: Grade
    better: Move | None


class Review(NamedTuple):
    """A game, the verdict on each of its positions, and the grade of each of its moves."""

    record: Record
    verdicts: tuple[Verdict, ...]
    moves: tuple[GradedMove, ...]

    @classmethod
    def of(cls, record: Record, assessments: Sequence[Assessment]) -> Review:
        """Grade a game from an assessment of each of its positions."""
        known = _spread(record, assessments)
        moves = []
        for index, move in enumerate(record.moves):
            position, before = record.positions[index], known[index]
            grade, better = _grade(position.turn, move, before, known[index + 1])
            block = record.game.teacher.ignored_block(position, move)
            if block and before.verdict.winner != position.turn:
                grade, better = Grade.BLUNDER, block
            moves.append(GradedMove(index + 1, move, grade, better))
        return cls(record, tuple(assessment.verdict for assessment in known), tuple(moves))

    @property
    def turning_point(self) -> GradedMove | None:
        """The move that decided the game, as far as is proved.

        That is the loser's last fault in a game not yet lost. If the loser had a win and no such
        fault followed, it is the move after which the loss is proved. Or else it is the last fault.
        """

        def weight(graded: GradedMove) -> tuple[bool, bool, int]:
            side = self.record.positions[graded.ply - 1].turn
            lost_already = self.verdicts[graded.ply - 1].winner == self.record.game.opponent(side)
            return side != self.verdicts[-1].winner, not lost_already, graded.ply

        if slide := fatal_slide(self):
            return next((move for move in reversed(slide) if move.grade.is_fault), slide[-1])
        return max((move for move in self.moves if move.grade.is_fault), key=weight, default=None)

    def annotate(self, record: Record) -> Record:
        """Put the grades in the comments of `record`, in place of an earlier review's."""
        game = record.game
        comments = [note for note in record.comments if not parse_grade_comment(game, note[1])]
        for ply, _, grade, better in self.moves:
            if grade is not Grade.UNKNOWN:
                comments.append((ply, grade_comment(game, grade, better)))
        return replace(record, comments=tuple(sorted(comments, key=lambda comment: comment[0])))


def fatal_slide(review: Review) -> list[GradedMove]:
    """List the loser's moves from its last proved win up to the loss that it never got out of."""
    game, winners = review.record.game, [verdict.winner for verdict in review.verdicts]
    winner = winners[-1]
    if winner not in game.sides or game.opponent(winner) not in winners:
        return []
    last_won = max(ply for ply, side in enumerate(winners) if side == game.opponent(winner))
    last_open = max(ply for ply, side in enumerate(winners) if side != winner)
    return [
        graded
        for graded in review.moves[last_won : last_open + 1]
        if review.record.positions[graded.ply - 1].turn != winner
    ]


def seconds_a_position(record: Record) -> float:
    """Share a review's time among the positions of a game."""
    return min(_MOST_SECONDS_A_POSITION, _SECONDS / len(record.positions))


def review_game(record: Record, progress: Callable[[int], None] = lambda done: None) -> Review:
    """Review a game, in under ten seconds for a usual one. `progress` counts positions."""
    assessments = []
    for position in record.positions:
        assessments.append(record.game.analyst.assess(position, Budget(seconds_a_position(record))))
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
