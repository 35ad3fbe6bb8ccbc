"""The player's results, solved puzzles and finished lessons."""

from __future__ import annotations

from collections import Counter
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from core.engine import DRAW, Game, Position, Puzzle, Record
from core.library import progress
from core.model.storage.disk import DataFolder
from core.model.storage.library import Library
from core.model.storage.store import read_json


class Tally(NamedTuple):
    """The player's wins, losses and draws."""

    wins: int
    losses: int
    draws: int


class Progress(QObject):
    """Counts games against each level, with assisted ones apart."""

    changed = Signal()
    """The results or the solved puzzles may have changed."""

    def __init__(self, game: Game, library: Library) -> None:
        super().__init__()
        self._game, self._library = game, library
        self._counts, self._solved = Counter[str](), set[str]()
        # What could not be written yet. It only ever adds, so it undoes no other window's work.
        self._more_counts, self._more_solved = Counter[str](), set[str]()

    def migrate(self, folder: DataFolder) -> None:
        """Take in the `progress.json` of release 1.0, which stays where it is."""
        if stored := read_json(folder, folder.path / "progress.json"):
            self._library.write(lambda connection: progress.migrate(connection, stored))
        self.refresh()

    def refresh(self) -> None:
        """Write what is waiting, and read what every window has written."""
        key, library = self._game.key, self._library
        more = self._more_counts, self._more_solved
        if any(more) and library.write(lambda connection: progress.add(connection, key, *more)):
            self._more_counts, self._more_solved = Counter(), set()
        if stored := library.read(lambda c: (progress.counts(c, key), progress.solved(c, key))):
            self._counts, self._solved = stored
        self.changed.emit()

    def is_solved(self, puzzle: Puzzle) -> bool:
        """Whether a puzzle has ever been solved."""
        position = _written(puzzle.position)
        return position in self._solved or position in self._more_solved

    def mark_solved(self, puzzle: Puzzle) -> None:
        """Remember a solved puzzle by its position, which outlasts any renumbering."""
        self._more_solved.add(_written(puzzle.position))
        self.refresh()

    def tally(self, level: str, side: str, *, assisted: bool) -> Tally:
        """Return the results of playing a side against a level."""
        counts = self._counts + self._more_counts
        return Tally(*(counts[_name(level, side, assisted, field)] for field in Tally._fields))

    def newly_beaten(self, record: Record) -> str | None:
        """Name the level, if a game that is yet to be counted is its first defeat by that side."""
        if record.humans != [record.result]:
            return None
        level = record.seats[self._game.opponent(record.result)]
        return None if self.tally(level, record.result, assisted=False).wins else level

    def count(self, record: Record, *, assisted: bool) -> None:
        """Add a finished game, if it was between a human and a level."""
        if len(record.humans) == 1:
            side = record.humans[0]
            field = {side: "wins", DRAW: "draws"}.get(record.result, "losses")
            name = _name(record.seats[self._game.opponent(side)], side, assisted, field)
            self._more_counts[name] += 1
            self.refresh()

    def has_finished(self, lesson: str) -> bool:
        """Whether a lesson has ever been finished."""
        return f"lesson {lesson}" in self._counts + self._more_counts

    def mark_finished(self, lesson: str) -> None:
        """Remember a finished lesson by its name."""
        self._more_counts[f"lesson {lesson}"] += 1
        self.refresh()


@cache
def _written(position: Position) -> str:
    """Write a puzzle's position once, for the whole set is counted at every change of the board."""
    return str(position)


def _name(level: str, side: str, assisted: bool, field: str) -> str:
    return f"{level} {side} {'assisted' if assisted else 'unaided'} {field}"
