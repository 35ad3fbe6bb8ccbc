"""Builds the controllers of one window."""

from __future__ import annotations

from core.controllers.board import BoardController
from core.controllers.by_message import MessageController
from core.controllers.clipboard import ClipboardController
from core.controllers.coach import CoachController
from core.controllers.commands import Commands
from core.controllers.ending import EndingController
from core.controllers.explorer import ExplorerController
from core.controllers.files import FileController
from core.controllers.friend import FriendController
from core.controllers.help import add_help
from core.controllers.lessons import LessonController
from core.controllers.library import LibraryController
from core.controllers.lines import LinesController
from core.controllers.modes.friend_cards import FriendCards
from core.controllers.modes.game import GameMode
from core.controllers.modes.switch import ModeSwitch
from core.controllers.navigation import NavigationController
from core.controllers.new_game import NewGameController
from core.controllers.notes import NotesController
from core.controllers.opening import Opener
from core.controllers.players import PlayersController
from core.controllers.puzzles import PuzzleController
from core.controllers.rematch import RematchController
from core.controllers.results import ResultsController
from core.controllers.review import ReviewController
from core.controllers.saving import Saver
from core.controllers.unbeatable import UnbeatableNotice
from core.controllers.undo import UndoController
from core.controllers.view import ViewController
from core.controllers.watching import WatchingController
from core.shell.models import Models
from core.shell.views import Views
from core.views.game_app import GameApp


class Controllers:
    """One line for each feature. Within a menu's section, commands stand in the order made."""

    def __init__(self, app: GameApp, models: Models, views: Views) -> None:
        match, scene, captions, notices = (
            models.match,
            models.scene,
            models.captions,
            models.notices,
        )
        coach, thinker, referee = models.coach, models.thinker, models.referee
        settings, progress, usual = models.settings, models.progress, models.usual
        window, board, side = views.window, views.board, views.window.side.toggleViewAction()
        session = models.session

        cards = FriendCards(match, session)
        game = GameMode(
            app,
            match,
            referee,
            coach,
            models.reviewer,
            models.retry,
            settings,
            models.ratings,
            cards,
        )
        self.modes = modes = ModeSwitch(game, scene, captions)
        self.commands = commands = Commands(window.menus, window)
        self.saver = saver = Saver(
            match, models.keeper, models.games, models.recent, captions, window
        )
        self.friend = friend = FriendController(
            commands, app, modes, match, session, usual, settings, saver, notices, window
        )
        post = MessageController(
            commands, modes, match, models.library, usual, saver, friend, captions, notices, window
        )
        self.opener = opener = Opener(
            match, saver, models.recent, notices, post.take_answer, window
        )

        new = NewGameController(commands, app, modes, match, usual, settings, saver, window)
        files = FileController(commands, opener, saver, models.recent, scene, board)
        library = LibraryController(commands, app, match, models.games, saver, window)
        UndoController(commands, modes, match, models.history, referee, session)
        clipboard = ClipboardController(commands, opener, match, scene, captions)
        steps = NavigationController(commands, modes, match, scene, coach)
        lines = LinesController(commands, modes, match, models.history, captions, views.moves)
        notes = NotesController(commands, modes, match, captions, views.comment)
        PlayersController(commands, match, usual, settings, notices, views.players)
        EndingController(commands, modes, match, session, thinker, captions, window)
        rematch = RematchController(commands, app, match, session, usual, saver)
        WatchingController(commands, modes, match, referee, settings.pace_ms, window.blocked)
        advice = CoachController(commands, modes, match, coach, thinker, settings, views.hint)
        ExplorerController(
            commands, modes, scene, settings.explorer, captions, views.explorer, side
        )
        review = ReviewController(commands, modes, match, models.reviewer, captions, views.graph)
        self.lessons = LessonController(commands, app, modes, match, progress, settings, notices)
        puzzles = PuzzleController(commands, modes, coach, thinker, models.trainer)
        results = ResultsController(commands, app.game, progress, models.ratings, window)
        ViewController(commands, app, settings, board, side)
        add_help(commands, app, window)
        BoardController(app, modes, scene, captions, board, advice.hint)
        UnbeatableNotice(app, modes, match, settings.announce_proofs, notices, rematch.swap_sides)

        for action in *steps.buttons, lines.analyse, notes.comment:
            views.game_panel.add_button(action)
        game.new_game_wanted.connect(new.ask)
        game.rematch_wanted.connect(rematch.start)
        cards.invitation_wanted.connect(friend.show_invitation)
        cards.join_wanted.connect(friend.join)
        cards.leave_wanted.connect(friend.may_leave)
        cards.copy_wanted.connect(post.copy)
        cards.paste_wanted.connect(clipboard.paste.trigger)
        session.heard.connect(coach.drop_hint)  # It would hide an offer.
        game.review_wanted.connect(review.start)
        game.win_wanted.connect(advice.show_win)
        self.lessons.puzzles_wanted.connect(puzzles.start)
        results.game_wanted.connect(library.open)
        opener.import_wanted.connect(library.import_from)
        window.dropped.connect(files.open_soon)
        views.moves.stepped.connect(steps.step)
        views.theme.changed.connect(commands.reload_icons)
        steps.escaped.connect(board.focus)
        modes.switched.connect(board.focus)
