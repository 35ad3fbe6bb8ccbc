"""Ending a game before it is played out."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.controllers.commands import Commands
from core.controllers.modes.switch import ModeSwitch
from core.engine import DRAW, Verdict, tasks, tr
from core.engine.ending import AGREEMENT, RESIGNATION, Ending
from core.model.cards import Captions
from core.model.friend.session import Session
from core.model.match import Match
from core.model.thinker import Thinker
from core.views.dialogs import messages
from core.views.menus import Section

_DRAW_SECONDS = 1


class EndingController(QObject):
    """Resign and Offer a Draw, whoever the opponent is."""

    def __init__(
        self,
        commands: Commands,
        modes: ModeSwitch,
        match: Match,
        session: Session,
        thinker: Thinker,
        captions: Captions,
        dialog_parent: QWidget,
    ) -> None:
        super().__init__(commands)
        self._modes, self._match, self._session = modes, match, session
        self._thinker, self._captions, self._dialog_parent = thinker, captions, dialog_parent
        self._actions = [commands.add(Section.ENDING, "resign", tr("&Resign…"), self._resign)]
        if match.game.has_draws:
            text = tr("Offer a &Draw")
            self._actions.append(commands.add(Section.ENDING, "draw", text, self._offer_draw))
        modes.changed.connect(self._enable)
        for signal in match.current_changed, match.players_changed:
            signal.connect(lambda: thinker.cancel(self))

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
            self._session.offer("resign")
        else:
            match.conclude(Ending(match.game.opponent(loser), RESIGNATION))

    def _offer_draw(self) -> None:
        match = self._match
        if match.is_shared:
            self._session.offer("draw")
        elif len(match.people) == 1:
            position = match.current.position
            self._thinker.submit(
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
            self._captions.flash(text, briefly=True)

    def _enable(self) -> None:
        match = self._match
        is_on = match.current.ply > 0 and not (match.tree.finished or match.analysing)
        is_heard = self._session.is_connected or not match.is_shared
        for action in self._actions:
            action.setEnabled(self._modes.in_game and is_on and is_heard and bool(match.people))
