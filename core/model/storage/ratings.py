"""The player's ratings: one for each side, and one for puzzles."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from core.engine import Game, Level
from core.engine.ladder import suited_level
from core.engine.rating import Rating
from core.library import ratings
from core.library.ratings import Rated, Result, latest
from core.model.storage.library import Library
from core.model.storage.progress import Progress


class Ratings(QObject):
    """A result is rated as it is written, so that it builds on those of every other window."""

    changed = Signal()

    def __init__(self, game: Game, library: Library, progress: Progress) -> None:
        super().__init__()
        self._game, self._library, self._progress = game, library, progress
        self._history: list[Rated] = []
        library.retry_due.connect(self.refresh)

    def refresh(self) -> None:
        """Read what every window has written."""
        stored = self._library.read(lambda db: ratings.history(db, self._game.key))
        self._history = self._history if stored is None else stored
        self.changed.emit()

    def history(self, track: str) -> list[Rated]:
        """List the results on a track, oldest first."""
        return [rated for rated in self._history if rated.track == track]

    def add(self, result: Result) -> None:
        """Rate a result."""
        self._library.write(lambda db: ratings.rate(db, self._game.key, result))
        self.refresh()

    def on_side(self, side: str) -> Rating:
        """Return the player's rating on a side."""
        counts = self._progress.counts
        return latest(self.history(side)) or ratings.before_any_game(self._game, side, counts)

    def matched_level(self, side: str) -> Level:
        """Pick the level that gives a close game when it plays a side."""
        own = self._game.opponent(side)
        scores = [rated.score for rated in self.history(own)]
        return suited_level(self._game, side, self.on_side(own).value, scores)
