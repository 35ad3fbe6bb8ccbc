"""A teacher's sets of puzzles, as a profile keeps them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import count
from sqlite3 import Connection
from unicodedata import normalize

from PySide6.QtCore import QObject, Signal

from core.engine import Game, GameError, Position, Puzzle, tr
from core.engine.record.puzzle_set import (
    LONGEST_NAME,
    Entry,
    PuzzleSet,
    clean_line,
    clean_name,
    require_room,
)
from core.model.library.library import Library
from core.storage import puzzle_sets


class PuzzleSets(QObject):
    """A set is known by its name. A change that cannot be made raises `GameError`."""

    changed = Signal()

    def __init__(self, game: Game, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self.all: list[PuzzleSet] = []
        """Oldest first."""
        self._game, self._library = game, library
        self._solved: set[tuple[str, Puzzle]] = set()
        library.retry_due.connect(self.refresh)

    def refresh(self) -> None:
        """Read what every window has written."""
        if stored := self._library.read(lambda db: puzzle_sets.read(db, self._game)):
            self.all, solved = stored
            self._solved = solved | self._solved if self._library.is_behind else solved
        self.changed.emit()

    def named(self, name: str) -> PuzzleSet | None:
        """Find a set by its name, however that is spaced or capitalised."""
        return next((each for each in self.all if _key(each.name) == _key(name)), None)

    def solved(self, puzzle_set: PuzzleSet) -> list[bool]:
        """Say of each puzzle of a set whether it has been solved."""
        return [(puzzle_set.name, entry.puzzle) in self._solved for entry in puzzle_set.entries]

    def line_of(self, name: str, puzzle: Puzzle) -> str:
        """Return the line that a set has for a puzzle's position, if any."""
        entries = found.entries if (found := self.named(name)) else ()
        return next((line for held, line in entries if held.position == puzzle.position), "")

    def add(self, name: str, puzzle: Puzzle, line: str) -> str:
        """Put a puzzle in a set, which may be new, and return the set's name."""
        self.refresh()
        name, entries = self.named(name) or (clean_name(name), ())
        require_room(len({puzzle.position, *(entry.puzzle.position for entry in entries)}))
        return self._add(name, [Entry(puzzle, clean_line(line))])

    def take_in(self, offered: PuzzleSet) -> str:
        """Keep a set from a file, unless it is here already, and return the name that it has here.

        One that has only grown is added to. Any other whose name is taken gets a number.
        """
        self.refresh()
        namesake, wanted = self.named(offered.name), _contents(offered)
        if namesake and _contents(namesake) >= wanted:
            return namesake.name
        if same := next((each for each in self.all if _contents(each) == wanted), None):
            return same.name
        if namesake and _contents(namesake) < wanted:
            return self._add(namesake.name, offered.entries)
        return self._add(
            self._numbered(offered.name) if namesake else offered.name, offered.entries
        )

    def rename(self, name: str, new_name: str) -> str:
        """Give a set another name, and return that as it is kept."""
        self.refresh()
        new_name, other = clean_name(new_name), self.named(new_name)
        if other and other.name != name:
            raise GameError(tr("There is already a set called “{name}”.", name=other.name))
        self._change(lambda db: puzzle_sets.rename(db, self._game, name, new_name))
        return new_name

    def remove(self, name: str, entries: Sequence[Entry]) -> None:
        """Take puzzles out of a set, which goes with its last."""
        self._change(lambda db: puzzle_sets.remove(db, self._game, name, entries))

    def mark_solved(self, name: str, puzzle: Puzzle) -> None:
        """Remember a solved puzzle for its set alone, so that no rating is touched."""
        self._solved.add((name, puzzle))
        self._library.write(lambda db: puzzle_sets.mark_solved(db, self._game, name, puzzle))
        self.refresh()

    def _add(self, name: str, entries: Sequence[Entry]) -> str:
        self._change(lambda db: puzzle_sets.add(db, self._game, name, entries))
        return name

    def _numbered(self, name: str) -> str:
        endings = (f" ({number})" for number in count(2))
        names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
        return next(numbered for numbered in names if not self.named(numbered))

    def _change(self, work: Callable[[Connection], None]) -> None:
        def do(connection: Connection) -> bool:
            work(connection)
            return True

        if not self._library.change(do):
            reason = self._library.trouble
            raise GameError(tr("Your sets cannot be changed just now. {reason}", reason=reason))
        self.refresh()


def _key(name: str) -> str:
    return " ".join(normalize("NFC", name).casefold().split())


def _contents(puzzle_set: PuzzleSet) -> set[tuple[Position, str]]:
    return {(puzzle.position, line) for puzzle, line in puzzle_set.entries}
