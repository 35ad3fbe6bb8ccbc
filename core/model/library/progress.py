"""The player's results, solved puzzles, finished lessons and ratings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import cache
from sqlite3 import Connection

from PySide6.QtCore import QObject, Signal

from core.engine import Game, Level, Position, Puzzle, Record
from core.engine.analysis.ratings import Rating, suited_level
from core.model.common.data_folder import DataFolder
from core.model.common.settings import read_json
from core.model.library.library import Library
from core.storage import progress, ratings
from core.storage.progress import Tally
from core.storage.ratings import Rated, Result, latest


class Progress(QObject):
    """A change holds at once in this window, even if the library has to catch up with it."""

    changed = Signal()
    """The results or the solved puzzles may have changed."""

    def __init__(self, game: Game, library: Library) -> None:
        super().__init__()
        self.counts = Counter[str]()
        self._game, self._library = game, library
        self._solved, self._hinted = set[str](), set[str]()
        library.retry_due.connect(self.refresh)

    def migrate(self, folder: DataFolder) -> None:
        """Take in the `progress.json` of release 1.0, which stays where it is."""
        if stored := read_json(folder, folder.path / "progress.json"):
            self._library.write(lambda connection: progress.migrate(connection, stored))
        self.refresh()

    def refresh(self) -> None:
        """Read what every window has written."""
        if stored := self._library.read(lambda db: progress.read(db, self._game.key)):
            counts, solved, hinted = stored
            if self._library.is_behind:
                counts, solved = counts | self.counts, solved | self._solved
                hinted |= self._hinted
            self.counts, self._solved, self._hinted = counts, solved, hinted
        self.changed.emit()

    def is_solved(self, puzzle: Puzzle) -> bool:
        """Whether a puzzle has ever been solved."""
        return _written(puzzle.position) in self._solved

    def mark_solved(self, puzzle: Puzzle) -> None:
        """Remember a solved puzzle by its position, which outlasts any renumbering."""
        self._solved.add(position := _written(puzzle.position))
        self._write(lambda db: progress.add_solved(db, self._game.key, [position]))

    def is_hinted(self, puzzle: Puzzle) -> bool:
        """Whether the next try at a puzzle has had a hint."""
        return _written(puzzle.position) in self._hinted

    def set_hinted(self, puzzle: Puzzle, hinted: bool) -> None:
        """Hold a hint against a puzzle, or stop doing so."""
        if hinted != self.is_hinted(puzzle):
            self._hinted ^= {position := _written(puzzle.position)}
            self._write(lambda db: progress.set_hinted(db, self._game.key, position, hinted))

    def tally(self, level: str, side: str, *, assisted: bool) -> Tally:
        """Return the results of playing a side against a level."""
        return progress.tally(self.counts, level, side, assisted=assisted)

    def newly_beaten(self, record: Record) -> str | None:
        """Name the level, if a game that is yet to be counted is its first defeat by that side."""
        if record.humans != [record.result]:
            return None
        level = record.seats[self._game.opponent(record.result)]
        return None if self.tally(level, record.result, assisted=False).wins else level

    def has_finished(self, lesson: str) -> bool:
        """Whether a lesson has ever been finished."""
        return f"lesson {lesson}" in self.counts

    def mark_finished(self, lesson: str) -> None:
        """Remember a finished lesson by its name."""
        self.counts[name := f"lesson {lesson}"] += 1
        self._write(lambda db: progress.add_one(db, self._game.key, name))

    def _write(self, work: Callable[[Connection], object]) -> None:
        self._library.write(work)
        self.refresh()


@cache
def _written(position: Position) -> str:
    """Write a puzzle's position once, for the whole set is counted at every change of the board."""
    return str(position)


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
