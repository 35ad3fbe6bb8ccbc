"""Starting another game."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.controllers.commands import Commands, StandardKey
from core.controllers.modes.set_up import SetUpMode
from core.controllers.modes.switch import ModeSwitch
from core.controllers.saving import Saver
from core.engine import HUMAN, Position, tr
from core.model.match import Match
from core.model.settings import Settings
from core.model.standing import Standing
from core.model.usual_game import UsualGame
from core.views.dialogs.new_game import ask_for_game
from core.views.game_app import GameApp
from core.views.menus import Section


class NewGameController(QObject):
    """New and Set Up a Position."""

    def __init__(
        self,
        commands: Commands,
        app: GameApp,
        modes: ModeSwitch,
        match: Match,
        usual: UsualGame,
        settings: Settings,
        saver: Saver,
        dialog_parent: QWidget,
    ) -> None:
        super().__init__(commands)
        self._app, self._modes, self._match = app, modes, match
        self._usual, self._settings = usual, settings
        self._saver, self._dialog_parent = saver, dialog_parent
        new = commands.add(
            Section.FILES, "new", tr("&New…"), self.ask, StandardKey.New, image="new"
        )
        commands.menus.add_button(Section.FILES, new)
        text = tr("&Set Up a Position")
        commands.add(Section.SET_UP, "set_up", text, self._set_up, "Ctrl+Shift+N")

    def ask(self) -> None:
        """Let the player choose a new game."""
        if self._saver.may_discard() and (
            chosen := ask_for_game(self._dialog_parent, self._app, self._usual)
        ):
            tree = self._usual.new_tree(*chosen)
            self._settings.start.set(str(chosen.start))
            self._settings.clock.set(str(chosen.control or ""))
            self._usual.remember_choices(chosen.choices)
            self._usual.remember_names(tree)
            self._match.load(tree)

    def _set_up(self) -> None:
        self._modes.enter(SetUpMode(self._app, self._match.shown.position, self._use_position))

    def _use_position(self, position: Position, analyse: bool) -> None:
        if self._saver.may_discard():
            level = self._usual.opponent()
            seats = {position.turn: HUMAN, self._app.game.opponent(position.turn): level}
            tree = self._usual.new_tree(seats, position)
            self._match.load(tree, Standing(assisted=True), saved=False)
            if analyse:
                self._match.set_analysing(True)
                self._settings.verdicts.set(True)
