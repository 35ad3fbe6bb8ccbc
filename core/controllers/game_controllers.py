"""Builds the controllers of one game."""

from __future__ import annotations

from core.controllers.actions import Actions
from core.controllers.coach.coach import CoachController, ExplorerController
from core.controllers.controller import Context, GameSwitch
from core.controllers.friend.by_message import MessageController
from core.controllers.friend.friend import FriendController
from core.controllers.library.files import FileController
from core.controllers.library.my_games import LibraryController
from core.controllers.modes import ModeSwitch
from core.controllers.play.board import BoardController
from core.controllers.play.ending import EndingController
from core.controllers.play.game_mode import GameMode
from core.controllers.play.moves import (
    LinesController,
    NavigationController,
    NotesController,
    UndoController,
)
from core.controllers.play.new_game import NewGameController, RematchController
from core.controllers.play.players import PlayersController, UnbeatableNotice, WatchingController
from core.controllers.saving import Saver
from core.controllers.training.lessons import LessonController
from core.controllers.training.puzzles import PuzzleController
from core.controllers.window import HelpController, ViewController
from core.model.session import GameSession
from core.views.game_views import GameViews


class GameControllers:
    """One line for each controller. Within a menu's section, commands stand in the order made."""

    def __init__(self, session: GameSession, views: GameViews, switch: GameSwitch) -> None:
        self.actions = actions = Actions(views.page.menus, views.window)
        self.modes = ModeSwitch(GameMode(session, views.ui, actions), session)
        self.saver = Saver(session, views.window)
        context = Context(session, views, actions, self.modes, self.saver, switch)

        NewGameController(context)
        library = LibraryController(context)
        self.friend = FriendController(context)
        self.files = FileController(context, library, MessageController(context, self.friend))
        UndoController(context)
        NavigationController(context)
        LinesController(context)
        NotesController(context)
        PlayersController(context)
        EndingController(context)
        UnbeatableNotice(context, RematchController(context))
        WatchingController(context)
        CoachController(context)
        ExplorerController(context)
        self.lessons = LessonController(context)
        PuzzleController(context, library)
        ViewController(context)
        HelpController(context)
        BoardController(context)

        for name in "first", "back", "forward", "last", "analyse", "comment":
            views.game_panel.add_button(actions[name])
        self.modes.changed.connect(actions.refresh)
