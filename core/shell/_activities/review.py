"""What the coach says about a reviewed game."""

from __future__ import annotations

from core.engine import HUMAN, Grade, GradedMove, Move, Review, tr
from core.model._session import Session
from core.shell._actions import Actions
from core.shell._card import Card, Choice
from core.shell._words import GRADES, move_title, verdict_text


class ReviewCards:
    """Words the review for the position being looked at, and lets a mistake be retried."""

    def __init__(self, session: Session, do: Actions) -> None:
        self._do, self._game = do, session.game
        self._model, self._reviewer = session.model, session.reviewer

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
        if not reviewer.on_course:
            back = Choice(tr("Back to review"), lambda: self._restore(review))
            close = Choice(tr("Close"), reviewer.close)
            card = Card(tr("Another try"), tr("Find a better way from here."), (back, close))
            return None if self._model.record.position.outcome else card
        if graded := self._graded():
            return self._move_card(review, graded)
        return self._summary(review)

    def _graded(self) -> GradedMove | None:
        grades, ply = self._reviewer.grades, self._model.ply
        return grades[ply - 1] if self._model.browsing and 0 < ply <= len(grades) else None

    def _summary(self, review: Review) -> Card:
        close = Choice(tr("Close"), self._reviewer.close)
        turn = review.turning_point
        if not turn:
            return Card(tr("Review"), tr("No move is proved to be a mistake."), (close,))
        text = tr("The turning point was {move}.", move=move_title(review.record, turn.ply))
        show = Choice(tr("Show it"), lambda: self._model.browse(turn.ply), primary=True)
        retry = Choice(tr("Retry"), lambda: self._retry(turn))
        first = show if turn.ply < len(self._model.record.moves) else retry
        return Card(tr("Review"), f"{text} {self._advice(turn)}", (first, close))

    def _move_card(self, review: Review, graded: GradedMove) -> Card:
        verdict = review.verdicts[graded.ply]
        title = tr(
            "{move}: {grade}",
            move=move_title(review.record, graded.ply),
            grade=GRADES[graded.grade],
        )
        words = [tr("The turning point.") * (graded == review.turning_point), self._advice(graded)]
        if verdict.winner:
            words.append(verdict_text(self._game, verdict))
        faults = [move.ply for move in review.moves if move.grade.is_fault and move != graded]
        choices = []
        if graded.grade.is_fault:
            choices.append(Choice(tr("Retry"), lambda: self._retry(graded), primary=True))
        if verdict.winner in self._game.sides:
            choices.append(Choice(tr("Show the win"), self._do.show_win.trigger))
        if faults:
            following = next((ply for ply in faults if ply > graded.ply), faults[0])
            choices.append(Choice(tr("Next mistake"), lambda: self._model.browse(following)))
        tone = "bad" if graded.grade.is_fault else "good" * (graded.grade is Grade.BEST)
        return Card(title, "\n".join(filter(None, words)), tuple(choices), tone=tone)

    def _advice(self, graded: GradedMove) -> str:
        if not graded.better:
            return ""
        move = self._game.name_move(graded.better)
        if graded.grade is Grade.UNKNOWN:
            return tr("{move} was a proved win.", move=move)
        return tr("Better was {move}.", move=move)

    def _retry(self, graded: GradedMove) -> None:
        """Go back to just before a move, with the player on the side that made it."""
        model = self._model
        side = model.record.positions[graded.ply - 1].turn
        model.branch(graded.ply - 1)
        if (seat := model.record.seats[side]) != HUMAN:
            model.seat({side: HUMAN, self._game.opponent(side): seat})

    def _restore(self, review: Review) -> None:
        self._model.switch_to(review.annotate(review.record))
