"""All the state behind one window, wired together."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject

from core.engine import HUMAN, Game, GameError, Level, Position, Record, tasks
from core.model import _settings
from core.model._autosave import Autosave
from core.model._coach import Coach
from core.model._disk import DataFolder
from core.model._game_model import GameModel
from core.model._opponent import Opponent
from core.model._progress import Progress
from core.model._reviewer import Reviewer
from core.model._scene import Scene
from core.model._store import Store
from core.model._thinker import Thinker


class Session(QObject):
    """Owns the game, the thinking process and the stored files. Nothing is read until `load`."""

    def __init__(self, game: Game, folder: Path | None = None, seed: int | None = None) -> None:
        super().__init__()
        self.game = game
        self.folder = DataFolder(folder, self)
        self.settings = Store(self.folder, "settings.json", game.key)
        self._results = Store(self.folder, "progress.json", game.key)
        self.progress = Progress(game, self._results)
        self.model = GameModel(Record.new(game), self)
        # First to hear of a change, so that a move is on disk before it is on screen.
        self.autosave = Autosave(self.model, self.folder)
        self.scene = Scene(game, self)
        self.thinker = Thinker(game, self)
        self.opponent = Opponent(self.model, self.thinker, seed)
        self.coach = Coach(self.thinker)
        self.reviewer = Reviewer(self.model, self.thinker)
        self.model.played.connect(self._count_result)

    def load(self) -> None:
        """Read the settings and progress."""
        self.settings.load()
        self._results.load()

    def new_game(self) -> None:
        """Set out the game that the player last chose."""
        self.model.load(Record.new(self.game, self.usual_seats(), self.usual_start()))

    def warm_up(self) -> None:
        """Start the thinking process ahead of need."""
        self.thinker.submit(self, tasks.warm_up, receive=lambda _: None, seconds=1)

    def close(self, *, keep_game: bool) -> None:
        """End the thinking process. With `keep_game`, the next launch brings the game back."""
        self.opponent.set_suspended(True)
        self.thinker.close()
        self.autosave.close(keep=keep_game)

    def usual_level(self) -> Level:
        """Return the level that the player last chose."""
        try:
            return self.game.level(self.settings.get(_settings.LEVEL))
        except GameError:
            return self.game.levels[(len(self.game.levels) - 1) // 2]

    def usual_seats(self) -> dict[str, str]:
        """Return the seats that the player last chose."""
        known = [HUMAN, *(level.name for level in self.game.levels)]
        stored = self.settings.get(_settings.SEATS)
        defaults = zip(self.game.sides, (HUMAN, self.usual_level().name), strict=True)
        return {
            side: stored[side] if stored.get(side) in known else seat for side, seat in defaults
        }

    def usual_start(self) -> Position:
        """Return the start that the player last chose."""
        try:
            return self.game.parse_position(self.settings.get(_settings.START))
        except GameError:
            return self.game.start

    def _count_result(self) -> None:
        if self.model.record.position.outcome and not self.autosave.counted:
            self.autosave.counted = True
            self.progress.count(self.model.record, assisted=self.model.assisted)
