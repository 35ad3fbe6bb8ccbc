"""What the coach says about a reviewed game, and while it is tried again."""

from __future__ import annotations

from dataclasses import replace

from core.controllers.actions import Actions
from core.engine import Grade, GradedMove, Phrase, Review, Threat, tr
from core.engine.analysis.reasons import explain
from core.engine.rules.explainer import Reason
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice
from core.model.session import GameSession
from core.views.common.words import ESTIMATED_GRADES, GRADES, move_title

LINES = 9


class ReviewCards:
    """Words the review for the position being looked at. Each card has the same four buttons."""

    def __init__(self, session: GameSession, actions: Actions) -> None:
        self._game, self._match, self._reviewer = session.game, session.match, session.reviewer
        self._actions = actions

    def marked(self, state: BoardState) -> BoardState:
        """Draw the reason for the move being looked at and, for a fault, the better move."""
        review, graded = self._reviewer.review, self._graded()
        if not review or not graded:
            return state
        better = graded.better if graded.grade is not Grade.BEST else None
        return replace(state, hint=better, threats=self._reason(review, graded).marks)

    def card(self) -> Card | None:
        """Return the card for the state that the review is in."""
        reviewer, review = self._reviewer, self._reviewer.review
        if reviewer.progress is not None:
            waiting = (
                Choice(text, None) for text in (tr("Retry"), tr("Show the win"), tr("Next mistake"))
            )
            choices = *waiting, Choice(tr("Cancel"), reviewer.close)
            return Card(tr("Reviewing…"), "", choices, progress=reviewer.progress, lines=LINES)
        if not review:
            return None
        graded = self._graded()
        card = self._move_card(review, graded) if graded else self._summary(review)
        return card._replace(lines=LINES)

    def _graded(self) -> GradedMove | None:
        """Return the move being looked at, unless it is the latest and no fault."""
        graded = self._reviewer.graded(self._match.shown)
        return graded if graded and (self._match.browsing or graded.grade.is_fault) else None

    def _summary(self, review: Review) -> Card:
        turn = review.turning_point
        words = [self._cut_short(review) or self._lost_from_the_start(review)]
        if not turn:
            words.append(tr("No move is proved or estimated to be a mistake."))
        elif review.was_lost(turn.ply):
            words.append(tr("The last fault was {move}.", move=self._title(turn)))
        elif turn.ply in review.estimated:
            words.append(tr("The turning point was probably {move}.", move=self._title(turn)))
        else:
            words.append(tr("The turning point was {move}.", move=self._title(turn)))
        text = " ".join(filter(None, words))
        if turn:
            text += "\n" + tr("Press Show why to see it, or Retry to find a better move.")
        show = Choice(
            tr("Show why"), (lambda: self._reviewer.show(turn.ply)) if turn else None, True
        )
        choices = self._retry(turn), Choice(tr("Show the win"), None), show, self._close()
        return Card(tr("Review"), text, choices)

    def _cut_short(self, review: Review) -> str:
        """Say so if the side that resigned, agreed or lost on time had the game in hand."""
        ending, winner = review.record.ending, review.verdicts[-1].winner
        if not ending or winner not in self._game.sides or winner == ending.winner:
            return ""
        title = self._game.side_titles[winner]
        return tr("{side} had a proved win when the game ended.", side=title)

    def _lost_from_the_start(self, review: Review) -> str:
        winner, *others = {verdict.winner for verdict in review.verdicts}
        if others or winner not in self._game.sides:
            return ""
        return tr(
            "{side} had a proved win from the start, and never let it go.",
            side=self._game.side_titles[winner],
        )

    def _move_card(self, review: Review, graded: GradedMove) -> Card:
        verdict, is_estimate = review.verdicts[graded.ply], graded.ply in review.estimated
        title = tr("{move}: {grade}", move=self._title(graded), grade=grade_title(review, graded))
        text = self._reason(review, graded).text
        if graded == review.turning_point and not review.was_lost(graded.ply):
            turn = tr("Probably the turning point.") if is_estimate else tr("The turning point.")
            text = f"{turn} {text}"
        faults = [move.ply for move in review.moves if move.grade.is_fault and move != graded]
        following = next((ply for ply in faults if ply > graded.ply), faults[0] if faults else 0)
        has_win = verdict.winner in self._game.sides and verdict.plies != 0
        choices = (
            self._retry(graded)._replace(primary=graded.grade.is_fault),
            Choice(tr("Show the win"), self._actions.for_button("show_win") if has_win else None),
            Choice(
                tr("Next mistake"), (lambda: self._reviewer.show(following)) if faults else None
            ),
            self._close(),
        )
        tone = "bad" if graded.grade.is_fault else "good" if graded.grade is Grade.BEST else ""
        return Card(title, text, choices, tone="" if is_estimate else tone)

    def _reason(self, review: Review, graded: GradedMove) -> Reason:
        record = review.record
        is_own = record.humans == [record.positions[graded.ply - 1].turn]
        return explain(review, graded.ply, to_mover=is_own)

    def _title(self, graded: GradedMove) -> str:
        return move_title(self._match.tree, self._reviewer.line[graded.ply])

    def _retry(self, graded: GradedMove | None) -> Choice:
        if not graded or graded.grade is Grade.BEST:
            return Choice(tr("Retry"), None)
        node = self._reviewer.line[graded.ply]
        return Choice(tr("Retry"), lambda: self._match.retry(node))

    def _close(self) -> Choice:
        return Choice(tr("Close"), self._reviewer.close)


def grade_title(review: Review, graded: GradedMove) -> Phrase:
    """Name a move's grade. An estimated one says so."""
    if graded.ply not in review.estimated:
        if graded.grade is Grade.BEST and review.was_lost(graded.ply):
            return Phrase("Best defence")
        return GRADES[graded.grade]
    if review.was_lost(graded.ply):
        return Phrase("Already lost")
    if review.seemed_lost(graded.ply) and not graded.grade.is_fault:
        return Phrase("Probably lost already")
    return ESTIMATED_GRADES[graded.grade]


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
        marks: tuple[Threat, ...] = explain(review, 1, with_better=False).marks
        if node is not self._match.current:
            marks = tuple(mark for mark in marks if mark.side == node.position.turn)
        return replace(state, threats=marks)

    def card(self) -> Card:
        """Ask for a move, or judge the last."""
        node, review = self._retry.node, self._retry.review
        is_fault = bool(node and review and review.moves[0].grade.is_fault)
        choices = (
            Choice(tr("Try again"), (lambda: self._match.retry(node)) if node else None, is_fault),
            Choice(tr("Show the win"), self._actions.for_button("show_win")),
            Choice(tr("Back to review"), self._retry.end),
            Choice(tr("Close"), self._reviewer.close),
        )
        card = Card(tr("Another try"), tr("Find a better way from here."), choices, lines=LINES)
        if not node:
            return card
        if not review:
            return card._replace(text=tr("Checking your move…"))
        title, tone = self._judgement(review)
        text = explain(review, 1, to_mover=True, with_better=False).text
        if self._retry.leaves_no_chain and not is_fault:
            side = self._match.game.side_titles[node.position.turn]
            text += "\n" + tr("It leaves {side} no chain of threats that wins.", side=side)
        if (reply := self._match.current.move) and node is not self._match.current:
            move = self._match.game.name_move(reply)
            text = tr("Before the reply, {move}: {reason}", move=move, reason=text)
        return card._replace(title=title, text=text, tone=tone)

    def _judgement(self, review: Review) -> tuple[str, str]:
        graded = review.moves[0]
        move = self._match.game.name_move(graded.move)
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
