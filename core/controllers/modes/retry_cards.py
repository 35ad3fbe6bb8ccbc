"""What the coach says while a reviewed game is tried again."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from core.controllers.modes.review_cards import LINES, grade_title
from core.engine import Grade, Review, Threat, tr
from core.engine.reasons import explain
from core.model.cards import Card, Choice
from core.model.match import Match
from core.model.retry import Retry
from core.model.reviewer import Reviewer
from core.model.scene import Picture


class RetryCards:
    """Says whether the new move is right, and why, but does not give away a better one."""

    def __init__(
        self, match: Match, reviewer: Reviewer, retry: Retry, show_win: Callable[[], object]
    ) -> None:
        self._match, self._reviewer, self._retry, self._show_win = match, reviewer, retry, show_win

    @property
    def is_on(self) -> bool:
        """Whether the position on show is that of a retry, which may repeat the game's end."""
        is_trying = self._reviewer.retrying or self._retry.node
        return bool(self._reviewer.review and is_trying) and not self._match.browsing

    def marked(self, picture: Picture) -> Picture:
        """Draw the reason. After the reply, only the opponent's lines and gaps still hold."""
        node, review = self._retry.node, self._retry.review
        if not node or not review:
            return picture
        marks: tuple[Threat, ...] = explain(review, 1, with_better=False).marks
        if node is not self._match.current:
            marks = tuple(mark for mark in marks if mark.side == node.position.turn)
        return replace(picture, threats=marks)

    def card(self) -> Card:
        """Ask for a move, or judge the last."""
        node, review = self._retry.node, self._retry.review
        is_fault = bool(node and review and review.moves[0].grade.is_fault)
        choices = (
            Choice(tr("Try again"), (lambda: self._match.retry(node)) if node else None, is_fault),
            Choice(tr("Show the win"), None if self._match.current.outcome else self._show_win),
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
