"""Builds the models of one game, as one profile plays it."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSignalBlocker, Signal

from core.engine import Game
from core.model.coach.coach import Coach
from core.model.coach.explorer import Explorer, OwnResults
from core.model.coach.reviewer import Retry, Reviewer
from core.model.common.engine_client import EngineClient
from core.model.common.notices import Notices
from core.model.common.scene import Scene
from core.model.common.settings import RecentFiles, Settings
from core.model.common.status import StatusModel
from core.model.friend.session import FriendSession
from core.model.household import UserData
from core.model.library.autosave import Autosave
from core.model.library.game_list import GameList
from core.model.library.persister import MatchPersister
from core.model.library.progress import Progress, Ratings
from core.model.play.clock import Clock
from core.model.play.events import GameEvents
from core.model.play.history import History
from core.model.play.match import Match
from core.model.play.match_state import MatchChange
from core.model.play.new_game import NewGameDefaults
from core.model.play.players import PlayerFactory
from core.model.play.referee import Referee

if TYPE_CHECKING:
    from core.model.training.puzzle_sets import PuzzleSets
    from core.model.training.trainer import Trainer


class GameSession(QObject):
    """Every model of one game. It needs no window."""

    changed = Signal()
    """Something that the window shows has changed, and every model is in step with it."""
    came_to_front = Signal()

    def __init__(self, game: Game, data: UserData, seed: int | None = None) -> None:
        """With a `seed`, the levels repeat themselves."""
        super().__init__(data)
        self.game, self.data = game, data
        self.is_in_front = True
        """Whether the window shows this game, and not the other."""
        self.settings = settings = Settings(data.household.settings_file, data.settings_file, game)
        self.notices = Notices(self, shared=data.notices)
        self.status = StatusModel(self)
        self.scene = Scene(game, self)
        self.engine = engine = EngineClient(game, self, data.household.folder.path)

        self.progress = Progress(game, data.library)
        self.ratings = Ratings(game, data.library, self.progress)
        self.games = GameList(game, data.library)
        self.recent = RecentFiles(settings.recent)

        self.defaults = NewGameDefaults(game, settings, data.names, self.ratings.matched_level)
        self.match = match = Match(self.defaults.tree(), PlayerFactory(game, engine, seed), self)
        self.history = History(match)
        self.clock = Clock(match)
        self.referee = Referee(match, self.clock, settings.pace_ms)
        self.events = GameEvents(match, self.scene, self.clock)
        self.autosave = Autosave(match, data.folder)
        self.persister = MatchPersister(
            match, self.autosave, data.library, self.progress, data.notices, data.partners_in
        )
        self.friend = FriendSession(
            match, self.referee, self.clock, self.persister, data.household.farewells
        )

        self.coach = Coach(game, engine)
        self.reviewer = Reviewer(match, engine)
        self.retry = Retry(match, self.reviewer, engine)
        results = OwnResults(game, data.library, engine)
        self.explorer = Explorer(self.coach, results)

        for model in self.progress, self.ratings, self.games:
            model.setParent(self)
        self.persister.counted.connect(self.progress.refresh)
        self.persister.counted.connect(self.ratings.refresh)
        self.games.changed.connect(results.refresh)
        self.autosave.noticed.connect(self.notices.post)
        match.changed.connect(self._drop_notices)
        match.settled.connect(self.changed)
        for signal in (
            data.household.changed,
            *(file.changed for file in {data.household.settings_file, data.settings_file}),
            self.ratings.changed,
            self.history.changed,
            self.referee.changed,
            self.friend.changed,
            self.coach.changed,
            self.reviewer.changed,
            self.retry.changed,
        ):
            signal.connect(self._pass_on)

    @cached_property
    def trainer(self) -> Trainer:
        """Deals the puzzles. It is imported and built when they are first wanted."""
        from core.model.training.trainer import Trainer

        return Trainer(self.game, self.progress, self.ratings)

    @cached_property
    def puzzle_sets(self) -> PuzzleSets:
        """A teacher's sets. They too are imported and read when they are first wanted."""
        from core.model.training.puzzle_sets import PuzzleSets

        sets = PuzzleSets(self.game, self.data.library, self)
        sets.changed.connect(self._pass_on)
        return sets

    def begin(self) -> None:
        """Set out the game that the player last chose. The computer waits for `settle`."""
        with QSignalBlocker(self):  # There is nothing to show until the game is loaded.
            self.referee.set_suspended("starting", True)
            self.progress.migrate(self.data.folder)
            self.persister.catch_up()
            self.ratings.refresh()  # The first opponent depends on all three.
        self.match.load(self.defaults.tree())

    def settle(self) -> None:
        """Do what can wait until the game is on show."""
        self.engine.start()
        self.referee.set_suspended("starting", False)
        self.data.library.check()
        self.explorer.results.refresh()

    def set_in_front(self, is_in_front: bool) -> None:
        """Say whether the game is on show. While it is not, its computers and clocks wait."""
        self.is_in_front = is_in_front
        self.referee.set_suspended("hidden", not is_in_front)
        if is_in_front:
            self.came_to_front.emit()

    def stop(self, *, keep_game: bool) -> None:
        """End all play and thinking for good. `keep_game` says whether the game will come back."""
        self.referee.set_suspended("stopped", True)
        self.friend.close(keep_game=keep_game)
        self.engine.close()
        self.match.store()  # The last write may have failed, or its file be gone.

    def _drop_notices(self, change: MatchChange) -> None:
        """A notice about a game does not outlive it."""
        if change.loaded or change.ended:
            self.notices.withdraw_own()

    def _pass_on(self) -> None:
        if not self.match.is_changing:
            self.changed.emit()
