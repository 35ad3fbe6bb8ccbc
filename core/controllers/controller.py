"""What every controller is given."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject

from core.controllers.actions import Actions
from core.controllers.modes import ModeSwitch
from core.controllers.saving import Saver
from core.engine import Game
from core.model.session import GameSession
from core.protocol.invitation import Invitation
from core.views.game_views import GameViews


class GameSwitch(Protocol):
    """How a controller hands over to another game in the same window."""

    def show_game(self, game: Game) -> None:
        """Show a game where it was left."""

    def open_in(self, game: Game, source: Path | str) -> None:
        """Show a game, and open one of its files or texts."""

    def join_in(self, game: Game, invitation: Invitation) -> None:
        """Show a game, and use an invitation to it."""


class Context(NamedTuple):
    """One game's models and views, and the four things that its controllers share."""

    session: GameSession
    views: GameViews
    actions: Actions
    modes: ModeSwitch
    saver: Saver
    switch: GameSwitch


class Controller(QObject):
    """Declares some commands, and turns them and the views' signals into changes to the models."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.actions)
        self.session, self.views, self.actions, self.modes, self.saver, self.switch = context
        self.game, self.match = self.session.game, self.session.match
        self.window = self.views.window
