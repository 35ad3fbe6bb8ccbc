"""Builds the controllers of one game."""

from __future__ import annotations

from core.controllers.actions import Actions
from core.controllers.coach.coach import CoachController
from core.controllers.controller import Context, GameSwitch
from core.controllers.friend.by_message import MessageController
from core.controllers.friend.friend import FriendController
from core.controllers.friend.hosting import HostController
from core.controllers.friend.joining import JoinController
from core.controllers.library.files import FileController
from core.controllers.library.my_games import LibraryController
from core.controllers.modes import ModeSwitch
from core.controllers.play.board import BoardController
from core.controllers.play.ending import EndingController
from core.controllers.play.game_mode import GameMode
from core.controllers.play.moves import (
    NavigationController,
    NotesController,
    UndoController,
    VariationsController,
)
from core.controllers.play.new_game import NewGameController, RematchController
from core.controllers.play.players import PlayersController, UnbeatableNotice, WatchingController
from core.controllers.saving import Saver
from core.controllers.settings import SettingsController
from core.controllers.training.training import LessonController, PuzzleController
from core.controllers.window import (
    FocusController,
    HelpController,
    SwitchController,
    ViewController,
)
from core.model.common.status import Panel
from core.model.session import GameSession
from core.views.game_page import GamePage
from core.views.main_window import MainWindow

_COMMANDS = {
    Panel.PLAY: ("new", "undo", "hint"),
    Panel.FRIEND: ("undo", "draw", "resign"),
    Panel.COACHED_FRIEND: ("undo", "hint", "draw", "resign"),
    Panel.FINISHED: ("new", "undo", "explore"),
    Panel.EXPLORE: ("undo", "show_win"),
}
"""The buttons at the foot of each side panel."""


class GameControllers:
    """One line for each controller. Within a menu's section, commands stand in the order made."""

    def __init__(
        self, session: GameSession, window: MainWindow, views: GamePage, switch: GameSwitch
    ) -> None:
        self.actions = actions = Actions(views.menus, views)
        self.modes = ModeSwitch(GameMode(session, views.ui, actions), session)
        self.saver = Saver(session, window)
        context = Context(session, window, views, actions, self.modes, self.saver, switch)
        SwitchController(context)
        self.lessons = LessonController(context)
        puzzles = PuzzleController(context, self.lessons)
        library = LibraryController(context, puzzles)
        NewGameController(context)
        HostController(context)
        self.joining = JoinController(context)
        post = MessageController(context, FriendController(context))
        self.files = FileController(context, library, self.joining, post, puzzles)
        SettingsController(context)
        UndoController(context)
        NavigationController(context)
        NotesController(context)
        VariationsController(context)
        PlayersController(context)
        UnbeatableNotice(context, RematchController(context))
        EndingController(context)
        WatchingController(context)
        CoachController(context)
        ViewController(context)
        FocusController(context)
        HelpController(context)
        BoardController(context)
        for panel, names in _COMMANDS.items():
            views.side.add_commands(panel, *(actions[name] for name in names if name in actions))
        self.modes.changed.connect(actions.refresh)
