"""What the coach says about a reviewed game."""

from __future__ import annotations

from collections.abc import Callable

from core.engine import Grade, GradedMove, Move, Review, tr
from core.model.cards import Card, Choice
from core.model.match import Match
from core.model.reviewer import Reviewer
from core.model.words import GRADES, move_title, verdict_text


class ReviewCards:
    """Words the review for the position being looked at, and lets a mistake be retried."""

    def __init__(self, match: Match, reviewer: Reviewer, show_win: Callable[[], object]) -> None:
        self._game, self._match, self._reviewer = match.game, match, reviewer
        self._show_win = show_win

    def better(self) -> Move | None:
        """Return what should have been played in place of the fault being looked at."""
        graded = self._graded()
        return graded.better if graded and graded.grade.is_fault else None

    def card(self) -> Card | None:
        """Return the card for the state that the review is in."""
        reviewer, review = self._reviewer, self._reviewer.review
        if reviewer.progress is not None:
            cancel = Choice(tr("Cancel"), reviewer.close)
            return Card(tr("Reviewing…"), choices=(cancel,), progress=reviewer.progress)
        if not review:
            return None
        if graded := self._graded():
            return self._move_card(review, graded)
        if reviewer.retrying and not self._match.browsing:
            back = Choice(tr("Back to review"), reviewer.return_home)
            close = Choice(tr("Close"), reviewer.close)
            return Card(tr("Another try"), tr("Find a better way from here."), (back, close))
        return self._summary(review)

    def _graded(self) -> GradedMove | None:
        return self._reviewer.graded(self._match.shown) if self._match.browsing else None

    def _summary(self, review: Review) -> Card:
        close = Choice(tr("Close"), self._reviewer.close)
        turn = review.turning_point
        if not turn:
            return Card(tr("Review"), tr("No move is proved to be a mistake."), (close,))
        text = tr("The turning point was {move}.", move=self._title(turn))
        first = Choice(tr("Show it"), lambda: self._reviewer.show(turn.ply), primary=True)
        if self._reviewer.line[turn.ply] is self._match.current:
            first = self._retry(turn)
        return Card(tr("Review"), f"{text} {self._advice(turn)}", (first, close))

    def _move_card(self, review: Review, graded: GradedMove) -> Card:
        verdict = review.verdicts[graded.ply]
        title = tr("{move}: {grade}", move=self._title(graded), grade=GRADES[graded.grade])
        words = [tr("The turning point.")] if graded == review.turning_point else []
        words.append(self._advice(graded))
        if verdict.winner:
            words.append(verdict_text(self._game, verdict))
        faults = [move.ply for move in review.moves if move.grade.is_fault and move != graded]
        choices, tone = [], "good" if graded.grade is Grade.BEST else ""
        if graded.grade.is_fault:
            choices, tone = [self._retry(graded)], "bad"
        if verdict.winner in self._game.sides and verdict.plies != 0:
            choices.append(Choice(tr("Show the win"), self._show_win))
        if faults:
            following = next((ply for ply in faults if ply > graded.ply), faults[0])
            choices.append(Choice(tr("Next mistake"), lambda: self._reviewer.show(following)))
        return Card(title, "\n".join(filter(None, words)), tuple(choices), tone=tone)

    def _title(self, graded: GradedMove) -> str:
        return move_title(self._match.tree, self._reviewer.line[graded.ply])

    def _advice(self, graded: GradedMove) -> str:
        if not graded.better:
            return ""
        move = self._game.name_move(graded.better)
        if graded.grade is Grade.UNKNOWN:
            return tr("{move} was a proved win.", move=move)
        return tr("Better was {move}.", move=move)

    def _retry(self, graded: GradedMove) -> Choice:
        node = self._reviewer.line[graded.ply]
        return Choice(tr("Retry"), lambda: self._match.retry(node), primary=True)
