"""Why each move of a review has its grade."""

from __future__ import annotations

from core.engine.analysis.review import Review
from core.engine.analysis.wording import evaluation_text, whole_percent
from core.engine.record.grades import Grade
from core.engine.rules.explainer import Reason, joined
from core.engine.rules.position import DRAW, own_moves
from core.engine.text import sentences, tr


def explain(
    review: Review, ply: int, *, to_mover: bool = False, with_better: bool = True
) -> Reason:
    """Give the reason for a move's grade. Its marks fit the board after the move.

    `to_mover` addresses whoever made the move as "you". Without `with_better`, a better move is
    left for them to find.
    """
    return _Explanation(review, ply, to_mover).reason(with_better=with_better)


class _Explanation:
    def __init__(self, review: Review, ply: int, to_mover: bool) -> None:
        record = review.record
        self._review, self._game, self._explainer = review, record.game, record.game.explainer
        self._graded = review.moves[ply - 1]
        self._before, self._after = record.positions[ply - 1 : ply + 1]
        self._was, self._now = review.verdicts[ply - 1 : ply + 1]
        self._to_mover = to_mover

    def reason(self, *, with_better: bool) -> Reason:
        grade = self._graded.grade
        if grade.is_fault:
            return self._fault() if with_better else self._cost()
        if self._graded == self._review.first_danger:
            return self._danger()
        if grade is Grade.SLOWER_WIN and with_better:
            moves = own_moves(self._was.plies or 0)
            text = tr(
                "It still wins, but {move} is plainer, and wins within %n move.",
                "It still wins, but {move} is plainer, and wins within %n moves.",
                moves,
                move=self._better(),
            )
            if self._game.has_exact_lengths:
                text = tr(
                    "It still wins, but {move} wins sooner, within %n move.",
                    "It still wins, but {move} wins sooner, within %n moves.",
                    moves,
                    move=self._better(),
                )
            return Reason(text)
        if grade is Grade.FASTER_LOSS and with_better:
            text = tr("The game was lost already, but {move} lasts longer.", move=self._better())
            return Reason(text)
        line = (self._graded.move, *self._now.line)
        told = self._explainer.tell(self._before, line, self._now.winner).reason
        return joined(told, Reason(self._standing()))

    def _danger(self) -> Reason:
        danger = self._explainer.danger(self._before, self._graded.move, to_mover=self._to_mover)
        assert danger
        return joined(
            danger.reason, Reason(tr("{move} would have spoilt it.", move=self._better()))
        )

    def _fault(self) -> Reason:
        """Give the cost and the alternative. If neither can be seen, add the course's rule."""
        _, move, _, better = self._graded
        cost, alternative = self._cost(), self._alternative()
        reason = joined(cost, alternative)
        if idea := alternative.idea or cost.idea:
            return reason._replace(idea=idea)
        if danger := self._explainer.danger(self._before, move, to_mover=self._to_mover):
            return joined(danger.reason, cost if cost.marks else Reason(), alternative)
        if not better:
            return reason
        return joined(self._explainer.principle(self._before, move, better), reason)

    def _cost(self) -> Reason:
        """Say what a fault allowed or, if nothing is proved of that, what it seems to cost."""
        ply, now = self._graded.ply, self._now
        if now.winner == self._after.turn:
            lost = tr("The game was lost already.") if self._review.was_lost(ply) else ""
            return joined(
                self._explainer.allowed(self._after, now, to_mover=self._to_mover), Reason(lost)
            )
        if now.winner == DRAW:
            return Reason(tr("With best play, the game is now a draw."))
        if scores := self._review.scores(ply):
            if self._was.winner == self._before.turn:
                text = tr(
                    "The win may have slipped away. The chances now seem to be about {now}%.",
                    now=whole_percent(scores[1]),
                )
            else:
                text = tr(
                    "The chances seem to drop from about {before}% to about {now}%.",
                    before=whole_percent(scores[0]),
                    now=whole_percent(scores[1]),
                )
            return Reason(text)
        return Reason(tr("The win may have slipped away."))

    def _alternative(self) -> Reason:
        """Say what the player had, or else what would have been better."""
        graded, was = self._graded, self._was
        if was.winner == self._before.turn and was.line and was.line[0] != graded.move:
            return self._explainer.missed(self._before, was, to_mover=self._to_mover)
        if not graded.better or self._explainer.ignored_block(self._before, graded.move):
            return Reason()
        if graded.ply in self._review.estimated:
            text = tr("{move} looks better.", move=self._better())
            purpose = self._explainer.purpose(self._before, graded.better)
            return Reason(sentences(text, purpose.text), purpose.marks)
        if was.winner == DRAW:
            return Reason(tr("{move} would have kept the draw.", move=self._better()))
        return Reason(tr("{move} would have stopped that.", move=self._better()))

    def _standing(self) -> str:
        evaluation = self._review.evaluations[self._graded.ply]
        return "" if self._after.outcome else evaluation_text(self._game, evaluation)

    def _better(self) -> str:
        return self._game.name_move(self._graded.better or self._graded.move)
