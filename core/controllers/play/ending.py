"""Ending a game before it is played out."""

from __future__ import annotations

from functools import partial

from core.controllers.controller import Context, Controller
from core.engine import DRAW, Verdict, tasks, tr
from core.engine.rules.results import AGREEMENT, RESIGNATION, Ending
from core.model.play.match_state import MatchChange
from core.views.common import messages
from core.views.common.menus import Section
from core.views.common.words import player_title

_DRAW_SECONDS = 1


class EndingController(Controller):
    """Resign and Offer a Draw, whoever the opponent is."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        add = partial(self.actions.add, Section.ENDING, enabled=self._may_end)
        if self.game.has_draws:
            add("draw", tr("Offer a &Draw"), self._offer_draw, image="draw").setIconText(
                tr("Draw", "button: offer a draw")
            )
        resign = add("resign", tr("Resi&gn…"), self._resign, image="flag")
        resign.setIconText(tr("Resign", "a narrow button"))
        self.match.changed.connect(self._drop_offer)

    def _resign(self) -> None:
        match, tree = self.match, self.match.tree
        answers = {
            side: tr("{name} resigns", name=player_title(match, side)) for side in match.people
        }
        if len(answers) == 1:
            answers = {match.people[0]: tr("Resign")}
        question = tr("It ends as a loss, and is kept in My Games to review.")
        loser = messages.choose(self.window, tr("Resign this game?"), question, answers)
        if not loser or match.tree is not tree or tree.finished:  # A friend moves on meanwhile.
            return
        if match.is_shared:
            self.session.friend.offer("resign")
        else:
            match.conclude(Ending(match.game.opponent(loser), RESIGNATION))

    def _offer_draw(self) -> None:
        match = self.match
        if match.is_shared:
            self.session.friend.offer("draw")
        elif len(match.people) == 1 and not match.is_by_message:
            position = match.current.position
            self.session.engine.submit(
                self, tasks.solve, position, receive=self._answer_as_level, seconds=_DRAW_SECONDS
            )
        else:
            first, second = (player_title(match, side) for side in match.game.sides)
            question = tr("Do {first} and {second} both agree?", first=first, second=second)
            if match.is_by_message:
                question = tr("Ask your friend in a chat or a mail first. Have they said yes?")
            what = tr("End this game in a draw?")
            if messages.confirm(self.window, what, question, tr("&Agree"), is_safe=False):
                match.conclude(Ending(DRAW, AGREEMENT))

    def _answer_as_level(self, verdict: Verdict) -> None:
        """Take only a proved draw. Any other would be half a point for the asking."""
        if verdict.winner == DRAW:
            self.match.conclude(Ending(DRAW, AGREEMENT))
        else:
            text = tr("The computer plays on. It takes only a draw that it can prove.")
            self.session.status.flash(text, briefly=True)

    def _drop_offer(self, change: MatchChange) -> None:
        if change.lines or change.players:
            self.session.engine.cancel(self)

    def _may_end(self) -> bool:
        match = self.match
        is_on = match.current.ply > 0 and not (match.tree.finished or match.analysing)
        is_heard = not self.session.friend.holds_up_play
        return self.modes.in_game and is_on and is_heard and bool(match.people)
