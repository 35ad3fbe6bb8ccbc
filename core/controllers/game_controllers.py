"""Builds the controllers of one window."""

from __future__ import annotations

from core.controllers.actions import Actions
from core.controllers.coach.coach import CoachController, ExplorerController, ReviewController
from core.controllers.friend.by_message import MessageController
from core.controllers.friend.cards import FriendCards
from core.controllers.friend.friend import FriendController
from core.controllers.library.files import ClipboardController, FileController, Opener
from core.controllers.library.my_games import LibraryController
from core.controllers.library.saving import Saver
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
from core.controllers.training.lessons import LessonController
from core.controllers.training.puzzles import PuzzleController, ResultsController
from core.controllers.window import ViewController, add_help
from core.model.session import GameSession
from core.views.game_ui import GameUi
from core.views.game_views import GameViews


class GameControllers:
    """One line for each feature. Within a menu's section, commands stand in the order made."""

    def __init__(self, ui: GameUi, models: GameSession, views: GameViews) -> None:
        match, scene, status, notices = (
            models.match,
            models.scene,
            models.status,
            models.notices,
        )
        coach, engine, referee = models.coach, models.engine, models.referee
        settings, progress, defaults = models.settings, models.progress, models.defaults
        window, board, side = views.window, views.board, views.window.side.toggleViewAction()
        friend = models.friend

        cards = FriendCards(match, friend)
        game = GameMode(
            ui,
            match,
            referee,
            coach,
            models.reviewer,
            models.retry,
            settings,
            models.ratings,
            cards,
        )
        self.modes = modes = ModeSwitch(game, scene, status)
        self.actions = actions = Actions(window.menus, window)
        self.saver = saver = Saver(
            match, models.persister, models.games, models.recent, status, window
        )
        self.friend = inviter = FriendController(
            actions, ui, modes, match, friend, defaults, settings, saver, notices, window
        )
        post = MessageController(
            actions, modes, match, models.library, defaults, saver, inviter, status, notices, window
        )
        self.opener = opener = Opener(
            match, saver, models.recent, notices, post.take_answer, window
        )

        new = NewGameController(actions, ui, modes, match, defaults, settings, saver, window)
        files = FileController(actions, opener, saver, models.recent, scene, board)
        library = LibraryController(actions, ui, match, models.games, saver, window)
        UndoController(actions, modes, match, models.history, referee, friend)
        clipboard = ClipboardController(actions, opener, match, scene, status)
        steps = NavigationController(actions, modes, match, scene, coach)
        lines = LinesController(actions, modes, match, models.history, status, views.moves)
        notes = NotesController(actions, modes, match, status, views.comment)
        PlayersController(actions, match, defaults, settings, notices, views.players)
        EndingController(actions, modes, match, friend, engine, status, window)
        rematch = RematchController(actions, ui, match, friend, defaults, saver)
        WatchingController(actions, modes, match, referee, settings.pace_ms, window.blocked)
        advice = CoachController(actions, modes, match, coach, engine, settings, views.hint)
        ExplorerController(actions, modes, scene, settings.explorer, status, views.explorer, side)
        review = ReviewController(actions, modes, match, models.reviewer, status, views.graph)
        self.lessons = LessonController(actions, ui, modes, match, progress, settings, notices)
        puzzles = PuzzleController(actions, modes, coach, engine, models.trainer)
        results = ResultsController(actions, ui.game, progress, models.ratings, window)
        ViewController(actions, ui, settings, board, side)
        add_help(actions, ui, window)
        BoardController(ui, modes, scene, status, board, advice.hint)
        UnbeatableNotice(ui, modes, match, settings.announce_proofs, notices, rematch.swap_sides)

        for action in *steps.buttons, lines.analyse, notes.comment:
            views.game_panel.add_button(action)
        game.new_game_wanted.connect(new.ask)
        game.rematch_wanted.connect(rematch.start)
        cards.invitation_wanted.connect(inviter.show_invitation)
        cards.join_wanted.connect(inviter.join)
        cards.leave_wanted.connect(inviter.may_leave)
        cards.copy_wanted.connect(post.copy)
        cards.paste_wanted.connect(clipboard.paste.trigger)
        friend.heard.connect(coach.drop_hint)  # It would hide an offer.
        game.review_wanted.connect(review.start)
        game.win_wanted.connect(advice.show_win)
        self.lessons.puzzles_wanted.connect(puzzles.start)
        results.game_wanted.connect(library.open)
        opener.import_wanted.connect(library.import_from)
        window.dropped.connect(files.open_soon)
        views.moves.stepped.connect(steps.step)
        views.theme.changed.connect(actions.reload_icons)
        steps.escaped.connect(board.focus)
        modes.switched.connect(board.focus)
