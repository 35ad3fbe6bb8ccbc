"""Builds the models of one window."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject

from core.engine import Game
from core.model.coach.coach import Coach
from core.model.coach.explorer import OwnResults
from core.model.coach.reviewer import Retry, Reviewer
from core.model.common.data_folder import DataFolder
from core.model.common.engine_client import EngineClient
from core.model.common.json_store import Store
from core.model.common.scene import Scene
from core.model.common.settings import RecentFiles, Settings
from core.model.common.status import Notices, StatusModel
from core.model.friend.session import FriendSession
from core.model.library.autosave import Autosave
from core.model.library.game_list import GameList
from core.model.library.library import Library
from core.model.library.persister import MatchPersister, Outbox
from core.model.library.progress import Progress, Ratings
from core.model.play.clock import Clock
from core.model.play.events import GameEvents
from core.model.play.history import History
from core.model.play.match import Match
from core.model.play.new_game import NewGameDefaults
from core.model.play.players import PlayerFactory
from core.model.play.referee import Referee
from core.model.training.mistakes import Mistakes
from core.model.training.trainer import Trainer
from core.views.coach.explorer import Explorer
from core.views.play.move_table import MoveTable


class GameSession(QObject):
    """Only the shell holds this. Every other class is handed the models that it uses."""

    def __init__(self, game: Game, folder: Path | None, seed: int | None, parent: QObject) -> None:
        super().__init__(parent)
        self.notices = Notices(self)
        self.status = StatusModel(self)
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
        self.defaults = NewGameDefaults(game, self.settings, self.ratings)

        self.engine = EngineClient(game, self, self.folder.path)
        self.match = Match(self.defaults.tree(), PlayerFactory(game, self.engine, seed), self)
        self.autosave = Autosave(self.match, self.folder)
        outbox = Outbox(game, self.folder)
        self.persister = MatchPersister(
            self.match, self.autosave, self.library, outbox, self.progress, self.notices
        )
        self.persister.counted.connect(self.progress.refresh)
        self.persister.counted.connect(self.ratings.refresh)
        self.history = History(self.match)
        self.clock = Clock(self.match)
        self.clock.save_wanted.connect(self.autosave.save)
        self.referee = Referee(self.match, self.clock, self.settings.pace_ms)
        self.friend = FriendSession(
            self.match, self.referee, self.clock, self.history, self.persister
        )
        self.moves = MoveTable(self.match)
        self.coach = Coach(game, self.engine)
        self.reviewer = Reviewer(self.match, self.engine)
        self.retry = Retry(self.match, self.reviewer, self.engine)
        mistakes = Mistakes(game, self.library, self.engine)
        self.trainer = Trainer(game, self.progress, self.ratings, mistakes)
        self.own_results = OwnResults(game, self.library, self.engine)
        self.games.modelReset.connect(self.own_results.refresh)
        self.explorer = Explorer(game, self.coach, self.own_results, self.settings.explorer)
        self.events = GameEvents(self.match, self.scene, self.clock)
