"""What the coach says about a reviewed game, and while it is tried again."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from core.controllers.actions import Actions
from core.engine import Grade, GradedMove, Review, tr
from core.engine.analysis.reasons import explain
from core.engine.rules.explainer import Danger, Reason
from core.engine.text import sentences
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice
from core.model.session import GameSession
from core.views.common.words import grade_title, move_title, turn_text


class ReviewCards:
    """Words the review for the position being looked at."""

    def __init__(self, session: GameSession, actions: Actions) -> None:
        self._game, self._match, self._reviewer = session.game, session.match, session.reviewer
        self._actions = actions

    def marked(self, state: BoardState) -> BoardState:
        """Draw the reason for the move being looked at and, for a fault, the better move."""
        review, graded = self._reviewer.review, self._graded()
        if not review or not graded:
            return state
        better = graded.better if _can_be_bettered(review, graded) else None
        _, marks, idea = self._reason(review, graded)
        return replace(state, hint=better, threats=marks, idea=idea)

    def card(self) -> Card | None:
        """Return the card for the state that the review is in."""
        reviewer, review = self._reviewer, self._reviewer.review
        if reviewer.progress is not None:
            cancel = Choice(tr("Cancel"), reviewer.close)
            return Card(tr("Reviewing…"), "", (cancel,), progress=reviewer.progress)
        if not review:
            return None
        graded = self._graded()
        return self._move_card(review, graded) if graded else self._summary(review)

    def _graded(self) -> GradedMove | None:
        """Return the move being looked at, unless it is the latest and no mistake."""
        graded = self._reviewer.graded(self._match.shown)
        is_mistake = graded in self._reviewer.mistakes
        return graded if self._match.browsing or is_mistake else None

    def _summary(self, review: Review) -> Card:
        count = len(self._reviewer.mistakes)
        title = tr("%n mistake to look at", "%n mistakes to look at", count)
        if not count:
            title = tr("The coach found no mistake")
        text = self._cut_short(review) or self._lost_from_the_start(review)
        first = self._next_mistake(tr("Show the first"), after=0)
        return Card(
            title,
            text,
            (self._close(),),
            caption=tr("Review", "heading"),
            next_step=first if count else None,
        )

    def _cut_short(self, review: Review) -> str:
        """Say so if the side that resigned, agreed or lost on time had the game in hand."""
        ending, winner = review.record.ending, review.verdicts[-1].winner
        if not ending or winner not in self._game.sides or winner == ending.winner:
            return ""
        title = self._game.side_titles[winner]
        return tr("{side} could have forced a win when the game ended.", side=title)

    def _lost_from_the_start(self, review: Review) -> str:
        winner, *others = {verdict.winner for verdict in review.verdicts}
        if others or winner not in self._game.sides:
            return ""
        return tr(
            "{side} could force a win from the start, and never let it go.",
            side=self._game.side_titles[winner],
        )

    def _move_card(self, review: Review, graded: GradedMove) -> Card:
        verdict, is_estimate = review.verdicts[graded.ply], graded.ply in review.estimated
        mistakes, text = self._reviewer.mistakes, self._reason(review, graded).text
        caption = tr("Review", "heading")
        if graded == review.first_danger:
            caption = tr("The first danger in sight")
        elif mistakes == [graded]:
            caption = tr("The mistake that mattered") if graded == review.turning_point else caption
        elif graded in mistakes:
            number = mistakes.index(graded) + 1
            caption = tr("Mistake {number} of {count}", number=number, count=len(mistakes))
        if turn := turn_text(review, graded):
            text = sentences(turn, text, self._cut_short(review))
        has_win = verdict.winner in self._game.sides and verdict.plies != 0
        choices = [self._close()]
        if has_win:
            choices.insert(0, Choice(tr("Show the win"), self._actions.for_button("show_win")))
        onward = self._next_mistake(tr("Next mistake"), after=graded.ply)
        step = onward if mistakes else None
        if _can_be_bettered(review, graded) and not self._match.is_by_message:
            step = Choice(tr("Retry"), partial(self._match.retry, self._reviewer.line[graded.ply]))
            if mistakes not in ([], [graded]):
                choices.insert(0, onward)
        is_praised = graded.grade is Grade.BEST and not review.was_lost(graded.ply)
        tone = "bad" if graded.grade.is_fault else "good" if is_praised else ""
        if graded == review.first_danger:
            tone, is_estimate = "bad", False
        title = tr("{move}: {grade}", move=self._title(graded), grade=grade_title(review, graded))
        return Card(
            title,
            text,
            tuple(choices),
            tone="" if is_estimate else tone,
            caption=caption,
            next_step=step,
        )

    def _next_mistake(self, label: str, *, after: int) -> Choice:
        """Offer the mistake that follows a ply or, after the last, the first."""
        plies = [mistake.ply for mistake in self._reviewer.mistakes]
        following = next((ply for ply in plies if ply > after), min(plies, default=0))
        return Choice(label, partial(self._reviewer.show, following))

    def _reason(self, review: Review, graded: GradedMove) -> Reason:
        record = review.record
        is_own = record.humans == [record.positions[graded.ply - 1].turn]
        return explain(review, graded.ply, to_mover=is_own)

    def _title(self, graded: GradedMove) -> str:
        return move_title(self._match.tree, self._reviewer.line[graded.ply])

    def _close(self) -> Choice:
        return Choice(tr("Close"), self._reviewer.leave)


def _can_be_bettered(review: Review, graded: GradedMove) -> bool:
    return graded.grade is not Grade.BEST or graded == review.first_danger


class RetryCards:
    """Says whether the new move is right, and why, but does not give away a better one."""

    def __init__(self, session: GameSession, actions: Actions) -> None:
        self._match, self._reviewer, self._retry = session.match, session.reviewer, session.retry
        self._actions = actions

    @property
    def is_on(self) -> bool:
        """Whether the position on show is that of a retry, which may repeat the game's end."""
        is_trying = self._reviewer.retrying or self._retry.node
        return bool(self._reviewer.review and is_trying) and not self._match.browsing

    def marked(self, state: BoardState) -> BoardState:
        """Draw the reason. After the reply, only the opponent's lines and gaps still hold."""
        node, review = self._retry.node, self._retry.review
        if not node or not review:
            return state
        _, marks, idea = explain(review, 1, with_better=False)
        if node is not self._match.current:
            marks = tuple(mark for mark in marks if mark.side == node.position.turn)
        return replace(state, threats=marks, idea=idea)

    def card(self) -> Card:
        """Ask for a move, or judge the last."""
        node, review = self._retry.node, self._retry.review
        danger = self._danger_left()
        is_fault = bool(danger or (node and review and review.moves[0].grade.is_fault))
        choices: tuple[Choice, ...] = (
            Choice(tr("Show the win"), self._actions.for_button("show_win")),
            Choice(tr("Back to review"), self._retry.end),
        )
        again = Choice(tr("Try again"), partial(self._match.retry, node)) if node else None
        if again and not is_fault:
            choices, again = (again, *choices), None
        text = tr("Find a better move, and play it on the board.")
        card = Card(
            tr("Another try"), text, choices, caption=tr("Review", "heading"), next_step=again
        )
        if not node:
            return card
        if not review:
            return card._replace(text=tr("Checking your move…"))
        title, tone = self._judgement(review, danger)
        text = explain(review, 1, to_mover=True, with_better=False).text
        is_won = review.verdicts[1].winner not in (None, node.position.turn)
        if danger:
            text = danger.reason.text
        elif self._is_at_first_danger() and not is_fault:
            text = self._match.game.explainer.tell(
                review.record.start, review.record.moves, None
            ).reason.text
        elif self._retry.leaves_no_chain and not (is_fault or is_won):
            side = self._match.game.side_titles[node.position.turn]
            text += "\n" + tr("It leaves {side} no chain of threats that wins.", side=side)
        if (reply := self._match.current.move) and node is not self._match.current:
            move = self._match.game.name_move(reply)
            side = self._match.game.side_titles[node.position.turn]
            text += "\n" + tr("Then {side} played {move}.", side=side, move=move)
        return card._replace(title=title, text=text, tone=tone)

    def _is_at_first_danger(self) -> bool:
        """There a move is judged by what can be seen, though a computer would win in any case."""
        node, review = self._retry.node, self._reviewer.review
        first = review and review.first_danger
        return bool(node and first and node.parent is self._reviewer.line[first.ply - 1])

    def _danger_left(self) -> Danger | None:
        review = self._retry.review
        if not review or not self._is_at_first_danger():
            return None
        record = review.record
        return record.game.explainer.danger(record.start, record.moves[0], to_mover=True)

    def _judgement(self, review: Review, danger: Danger | None) -> tuple[str, str]:
        graded = review.moves[0]
        move = self._match.game.name_move(graded.move)
        if danger:
            return tr("{move} is not right", move=move), "bad"
        if self._is_at_first_danger() and not graded.grade.is_fault:
            return tr("{move} stops the danger", move=move), "good"
        if review.was_lost(1) and not graded.grade.is_fault:
            return tr("{move}: Lost in any case", move=move), ""
        if review.estimated:
            return tr("{move}: {grade}", move=move, grade=grade_title(review, graded)), ""
        if graded.grade.is_fault:
            return tr("{move} is not right", move=move), "bad"
        if graded.grade is Grade.SLOWER_WIN:
            return tr("{move} is right, but slower", move=move), "good"
        if graded.grade is Grade.BEST:
            return tr("{move} is right", move=move), "good"
        return tr("{move}: {grade}", move=move, grade=grade_title(review, graded)), ""
