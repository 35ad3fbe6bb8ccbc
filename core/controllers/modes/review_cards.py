"""What the coach says about a reviewed game."""

from __future__ import annotations

from collections.abc import Callable

from core.engine import Grade, GradedMove, Move, Phrase, tr
from core.engine.report import Report
from core.model.cards import Card, Choice
from core.model.match import Match
from core.model.reviewer import Reviewer
from core.model.words import ESTIMATED_GRADES, GRADES, move_title, outlook_text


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
        reviewer, report = self._reviewer, self._reviewer.report
        if reviewer.progress is not None:
            cancel = Choice(tr("Cancel"), reviewer.close)
            return Card(tr("Reviewing…"), choices=(cancel,), progress=reviewer.progress)
        if not report:
            return None
        if graded := self._graded():
            return self._move_card(report, graded)
        if reviewer.retrying and not self._match.browsing:
            back = Choice(tr("Back to review"), reviewer.return_home)
            close = Choice(tr("Close"), reviewer.close)
            return Card(tr("Another try"), tr("Find a better way from here."), (back, close))
        return self._summary(report)

    def _graded(self) -> GradedMove | None:
        return self._reviewer.graded(self._match.shown) if self._match.browsing else None

    def _summary(self, report: Report) -> Card:
        close = Choice(tr("Close"), self._reviewer.close)
        turn = report.turning_point
        words = [self._lost_from_the_start(report)]
        if not turn:
            words.append(tr("No move is proved or estimated to be a mistake."))
            return Card(tr("Review"), " ".join(filter(None, words)), (close,))
        if words[0]:
            words.append(tr("The last fault was {move}.", move=self._title(turn)))
        elif turn.ply in report.estimated:
            words.append(tr("The turning point was probably {move}.", move=self._title(turn)))
        else:
            words.append(tr("The turning point was {move}.", move=self._title(turn)))
        words.append(self._advice(report, turn))
        first = Choice(tr("Show it"), lambda: self._reviewer.show(turn.ply), primary=True)
        if self._reviewer.line[turn.ply] is self._match.current:
            first = self._retry(turn)
        return Card(tr("Review"), " ".join(filter(None, words)), (first, close))

    def _lost_from_the_start(self, report: Report) -> str:
        winner, *others = {verdict.winner for verdict in report.review.verdicts}
        if others or winner not in self._game.sides:
            return ""
        return tr(
            "{side} had a proved win from the start, and never let it go.",
            side=self._game.side_titles[winner],
        )

    def _move_card(self, report: Report, graded: GradedMove) -> Card:
        outlook, is_estimate = report.outlooks[graded.ply], graded.ply in report.estimated
        grade = (ESTIMATED_GRADES if is_estimate else GRADES)[graded.grade]
        if is_estimate and report.was_lost(graded.ply):
            grade = Phrase("Already lost")
        elif is_estimate and report.seemed_lost(graded.ply):
            grade = Phrase("Probably lost already")
        title = tr("{move}: {grade}", move=self._title(graded), grade=grade)
        words = []
        if graded == report.turning_point and not report.was_lost(graded.ply):
            words.append(
                tr("Probably the turning point.") if is_estimate else tr("The turning point.")
            )
        words.append(self._advice(report, graded))
        if outlook.verdict.winner or outlook.estimate:
            words.append(outlook_text(self._game, outlook))
        faults = [move.ply for move in report.moves if move.grade.is_fault and move != graded]
        choices, tone = [], "good" if graded.grade is Grade.BEST else ""
        if graded.grade.is_fault:
            choices, tone = [self._retry(graded)], "bad"
        if outlook.verdict.winner in self._game.sides and outlook.verdict.plies != 0:
            choices.append(Choice(tr("Show the win"), self._show_win))
        if faults:
            following = next((ply for ply in faults if ply > graded.ply), faults[0])
            choices.append(Choice(tr("Next mistake"), lambda: self._reviewer.show(following)))
        text = "\n".join(filter(None, words))
        return Card(title, text, tuple(choices), tone="" if is_estimate else tone)

    def _title(self, graded: GradedMove) -> str:
        return move_title(self._match.tree, self._reviewer.line[graded.ply])

    def _advice(self, report: Report, graded: GradedMove) -> str:
        proved = report.review.moves[graded.ply - 1]
        if proved.better and proved.grade is Grade.UNKNOWN:
            return tr("{move} was a proved win.", move=self._game.name_move(proved.better))
        if proved.better:
            return tr("Better was {move}.", move=self._game.name_move(proved.better))
        if graded.better:
            return tr("{move} looks better.", move=self._game.name_move(graded.better))
        return ""

    def _retry(self, graded: GradedMove) -> Choice:
        node = self._reviewer.line[graded.ply]
        return Choice(tr("Retry"), lambda: self._match.retry(node), primary=True)
