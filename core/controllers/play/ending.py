"""Ending a game before it is played out."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.controllers.actions import Actions
from core.controllers.modes import ModeSwitch
from core.engine import DRAW, Verdict, tasks, tr
from core.engine.rules.results import AGREEMENT, RESIGNATION, Ending
from core.model.common.engine_client import EngineClient
from core.model.common.status import StatusModel
from core.model.friend.session import FriendSession
from core.model.play.match import Match
from core.views.common import messages
from core.views.common.menus import Section

_DRAW_SECONDS = 1


class EndingController(QObject):
    """Resign and Offer a Draw, whoever the opponent is."""

    def __init__(
        self,
        actions: Actions,
        modes: ModeSwitch,
        match: Match,
        friend: FriendSession,
        engine: EngineClient,
        status: StatusModel,
        dialog_parent: QWidget,
    ) -> None:
        super().__init__(actions)
        self._modes, self._match, self._friend = modes, match, friend
        self._engine, self._status, self._dialog_parent = engine, status, dialog_parent
        self._actions = [actions.add(Section.ENDING, "resign", tr("&Resign…"), self._resign)]
        if match.game.has_draws:
            text = tr("Offer a &Draw")
            self._actions.append(actions.add(Section.ENDING, "draw", text, self._offer_draw))
        modes.changed.connect(self._enable)
        for signal in match.current_changed, match.players_changed:
            signal.connect(lambda: engine.cancel(self))

    def _resign(self) -> None:
        match, tree = self._match, self._match.tree
        answers = {side: tr("{name} resigns", name=match.title_of(side)) for side in match.people}
        if len(answers) == 1:
            answers = {match.people[0]: tr("Resign")}
        question = tr("It ends as a loss, and is kept in My Games to review.")
        loser = messages.choose(self._dialog_parent, tr("Resign this game?"), question, answers)
        if not loser or match.tree is not tree or tree.finished:  # A friend moves on meanwhile.
            return
        if match.is_shared:
            self._friend.offer("resign")
        else:
            match.conclude(Ending(match.game.opponent(loser), RESIGNATION))

    def _offer_draw(self) -> None:
        match = self._match
        if match.is_shared:
            self._friend.offer("draw")
        elif len(match.people) == 1:
            position = match.current.position
            self._engine.submit(
                self, tasks.solve, position, receive=self._answer_as_level, seconds=_DRAW_SECONDS
            )
        else:
            first, second = map(match.title_of, match.game.sides)
            question = tr("Do {first} and {second} both agree?", first=first, second=second)
            what = tr("End this game in a draw?")
            if messages.confirm(self._dialog_parent, what, question, tr("&Agree"), is_safe=False):
                match.conclude(Ending(DRAW, AGREEMENT))

    def _answer_as_level(self, verdict: Verdict) -> None:
        """Take only a proved draw. Any other would be half a point for the asking."""
        if verdict.winner == DRAW:
            self._match.conclude(Ending(DRAW, AGREEMENT))
        else:
            text = tr("The computer plays on. It takes only a draw that it can prove.")
            self._status.flash(text, briefly=True)

    def _enable(self) -> None:
        match = self._match
        is_on = match.current.ply > 0 and not (match.tree.finished or match.analysing)
        is_heard = self._friend.is_connected or not match.is_shared
        for action in self._actions:
            action.setEnabled(self._modes.in_game and is_on and is_heard and bool(match.people))
