"""Builds the models of one window."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject

from core.engine import Game
from core.model.cards import Captions, Notices
from core.model.clock import Clock
from core.model.coach import Coach
from core.model.explorer import Explorer
from core.model.friend.session import Session
from core.model.game_list import GameList
from core.model.history import History
from core.model.match import Match
from core.model.mistakes import Mistakes
from core.model.moments import Moments
from core.model.move_table import MoveTable
from core.model.own_results import OwnResults
from core.model.players.computer import PlayerFactory
from core.model.recent_files import RecentFiles
from core.model.referee import Referee
from core.model.retry import Retry
from core.model.reviewer import Reviewer
from core.model.scene import Scene
from core.model.settings import Settings
from core.model.storage.autosave import Autosave
from core.model.storage.disk import DataFolder
from core.model.storage.keeper import Keeper
from core.model.storage.library import Library
from core.model.storage.outbox import Outbox
from core.model.storage.progress import Progress
from core.model.storage.ratings import Ratings
from core.model.storage.store import Store
from core.model.thinker import Thinker
from core.model.trainer import Trainer
from core.model.usual_game import UsualGame


class Models(QObject):
    """Only the shell holds this. Every other class is handed the models that it uses."""

    def __init__(self, game: Game, folder: Path | None, seed: int | None, parent: QObject) -> None:
        super().__init__(parent)
        self.notices = Notices(self)
        self.captions = Captions(self)
        self.scene = Scene(game, self)

        self.folder = DataFolder(folder, self)
        self.folder.noticed.connect(self.notices.post)
        self.folder.resolved.connect(self.notices.withdraw)
        self.settings = Settings(Store(self.folder, "settings.json", game.key))
        self.library = Library(self.folder)
        self.progress = Progress(game, self.library)
        self.ratings = Ratings(game, self.library, self.progress)
        self.games = GameList(game, self.library)
        self.recent = RecentFiles(self.settings.recent)
        self.usual = UsualGame(game, self.settings, self.ratings)

        self.thinker = Thinker(game, self, self.folder.path)
        self.match = Match(self.usual.tree(), PlayerFactory(game, self.thinker, seed), self)
        self.autosave = Autosave(self.match, self.folder)
        outbox = Outbox(game, self.folder)
        self.keeper = Keeper(
            self.match, self.autosave, self.library, outbox, self.progress, self.notices
        )
        self.keeper.counted.connect(self.progress.refresh)
        self.keeper.counted.connect(self.ratings.refresh)
        self.history = History(self.match)
        self.clock = Clock(self.match)
        self.clock.save_wanted.connect(self.autosave.save)
        self.referee = Referee(self.match, self.clock, self.settings.pace_ms)
        self.session = Session(self.match, self.referee, self.clock, self.history, self.keeper)
        self.moves = MoveTable(self.match)
        self.coach = Coach(game, self.thinker)
        self.reviewer = Reviewer(self.match, self.thinker)
        self.retry = Retry(self.match, self.reviewer, self.thinker)
        mistakes = Mistakes(game, self.library, self.thinker)
        self.trainer = Trainer(game, self.progress, self.ratings, mistakes)
        self.own_results = OwnResults(game, self.library, self.thinker)
        self.games.modelReset.connect(self.own_results.refresh)
        self.explorer = Explorer(game, self.coach, self.own_results, self.settings.explorer)
        self.moments = Moments(self.match, self.scene, self.clock)
