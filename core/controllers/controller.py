"""What every controller is given."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from PySide6.QtCore import QObject

from core.controllers.actions import Actions
from core.controllers.modes import ModeSwitch
from core.controllers.saving import Saver
from core.engine import Game
from core.model.common.status import Page
from core.model.session import GameSession
from core.storage.profiles import Profile
from core.views.common.menus import Section
from core.views.game_page import SIDE, GamePage
from core.views.main_window import MainWindow

if TYPE_CHECKING:
    from core.protocol.invitation import Invitation


class GameSwitch(Protocol):
    """How a controller hands over to another game or profile in the same window."""

    def show_game(self, game: Game) -> None:
        """Show a game where it was left."""

    def open_in(self, game: Game, source: Path | str) -> None:
        """Show a game, and open one of its files or texts."""

    def join_in(self, game: Game, invitation: Invitation) -> None:
        """Show a game, and use an invitation to it."""

    def game_begun_with(self, invitation: Invitation) -> Game | None:
        """Return the game in which an invitation is in use, be it open or left behind."""

    def use_profile(self, profile: Profile) -> bool:
        """Put all games away, and open those of a profile. Say whether the player let that be."""


class Context(NamedTuple):
    """One game's models and views, and the four things that its controllers share."""

    session: GameSession
    window: MainWindow
    views: GamePage
    actions: Actions
    modes: ModeSwitch
    saver: Saver
    switch: GameSwitch


class Controller(QObject):
    """Declares some commands, and turns them and the views' signals into changes to the models."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.actions)
        self.session, self.window, self.views = context.session, context.window, context.views
        self.actions, self.modes = context.actions, context.modes
        self.saver, self.switch = context.saver, context.switch
        self.game, self.match = self.session.game, self.session.match

    def add_page(
        self, page: Page, name: str, text: str, show: Callable[[], object], *keys: str
    ) -> None:
        """Put a tab last in the top bar. Its icon has its name."""
        action = self.actions.add(
            Section.BUTTONS,
            name,
            text,
            show,
            *keys,
            image=name,
            checked=lambda: self.modes.current.page is page,
        )
        self.views.top_bar.add_page(action)

    def show_side_panel(self) -> None:
        """Bring the side panel back, since there is something to see in it."""
        hidden = self.session.settings.hidden_panels
        if SIDE in hidden.value:
            hidden.set([name for name in hidden.value if name != SIDE])
