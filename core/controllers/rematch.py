"""Playing the same opponent again."""

from __future__ import annotations

from PySide6.QtCore import QObject

from core.controllers.commands import Commands
from core.controllers.saving import Saver
from core.engine import tr
from core.engine.score import score_for_rematch
from core.engine.time_control import time_control_in
from core.library import by_message
from core.model.friend.session import Session
from core.model.match import Match
from core.model.standing import Standing
from core.model.usual_game import UsualGame
from core.views.game_app import GameApp, is_usual_start
from core.views.menus import Section


class RematchController(QObject):
    """The sides are swapped. The start, the clock, the names and the score go along."""

    def __init__(
        self,
        commands: Commands,
        app: GameApp,
        match: Match,
        session: Session,
        usual: UsualGame,
        saver: Saver,
    ) -> None:
        super().__init__(commands)
        self._app, self._match, self._session = app, match, session
        self._usual, self._saver = usual, saver
        self._rematch = commands.add(Section.ENDING, "rematch", tr("R&ematch"), self.start)
        for signal in match.lines_changed, session.changed:
            signal.connect(self._enable)

    def start(self) -> None:
        """Begin the rematch, or offer it to a friend."""
        if self._match.standing.pairing:
            self._session.offer("rematch")
        elif self._saver.may_discard():
            seats, chosen = self._match.tree.seats, self._match.standing.next_seats
            choices = self._usual.choices_for(seats)
            is_same = all(chosen[side] in (seats[side], choices[side]) for side in chosen)
            self._begin(choices | chosen, keep_score=is_same)

    def swap_sides(self) -> None:
        """Start again with the sides exchanged, finished or not."""
        match, root = self._match, self._match.tree.root
        only_the_opening_move = sum(1 for _ in root.walk()) <= 2 and not root.annotated
        if only_the_opening_move or self._saver.may_discard():
            self._begin(match.seats, keep_score=False)
            self._usual.remember_choices(match.seats)

    def _begin(self, choices: dict[str, str], *, keep_score: bool) -> None:
        match, game, tree = self._match, self._match.game, self._match.tree
        swapped = {game.opponent(side): choice for side, choice in choices.items()}
        names = {game.opponent(side): tree.name(side) for side in game.sides}
        start = tree.root.position
        standing = Standing(assisted=not is_usual_start(self._app, start))
        if keep_score:
            standing.score = score_for_rematch(game, match.standing.score, tree.record().result)
        new = self._usual.new_tree(swapped, start, names, time_control_in(tree.tags))
        if by_message.game_id(tree):
            by_message.mark(new)
        match.load(new, standing)

    def _enable(self) -> None:
        match = self._match
        is_heard = self._session.is_connected or not match.standing.pairing
        self._rematch.setEnabled(match.tree.finished and is_heard)
