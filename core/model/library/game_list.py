"""The library's games of one kind."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from core.engine import Game
from core.engine.record.tree import GameTree
from core.model.library.library import Library
from core.storage import games, importing
from core.storage.games import Entry, Filter


class GameList(QObject):
    """Holds a summary of each game that passes the filter. A game's text is read when wanted."""

    changed = Signal()

    def __init__(self, game: Game, library: Library) -> None:
        super().__init__()
        self.game = game
        self.entries: list[Entry] = []
        self.filter = Filter()
        self.is_readable = True
        self.library = library
        self._deleted: list[list[tuple[object, ...]]] = []
        library.retry_due.connect(self._resume)

    @property
    def can_undo(self) -> bool:
        """Whether there is a deletion to undo."""
        return bool(self._deleted)

    def show(self, wanted: Filter) -> None:
        """Read the library afresh, with a filter."""
        found = self.library.read(lambda db: games.entries(db, self.game.key, wanted))
        self.entries, self.filter = found or [], wanted
        self.is_readable = found is not None
        self.changed.emit()

    def texts(self, keys: Sequence[str]) -> list[str] | None:
        """Return the files of some games, but for any that have gone. None means a failure."""
        return self.library.read(lambda db: [t for key in keys if (t := games.text_of(db, key))])

    def all_texts(self) -> list[str] | None:
        """Return the file of every game, whatever the filter, oldest first."""
        return self.library.read(
            lambda db: [text for _, text in games.texts(db, self.game.key)][::-1]
        )

    def has_ended(self, game_key: str) -> bool:
        """Whether a game has been finished, in whichever window or profile."""
        return bool(game_key and self.library.read(lambda db: games.has_ended(db, game_key)))

    def is_unaided(self, key: str) -> bool:
        """Whether a game was left in the library before it had had any help."""
        return bool(self.library.read(lambda db: games.is_unaided(db, key)))

    def add(self, trees: Sequence[GameTree], taken: set[str] | None = None) -> int | None:
        """Add the games that the library lacks, and count them. None means that this failed.

        The batches of one import share `taken`, which gains the rows that their games are in.
        """
        taken = set() if taken is None else taken
        done = self.library.change(lambda db: importing.add(db, trees, taken))
        taken.update(done[1] if done else ())
        return done[0] if done else None

    def delete(self, keys: Sequence[str]) -> bool:
        """Delete games, in a way that can be undone while the app runs. Say if that worked."""
        if rows := self.library.change(lambda db: games.remove(db, keys)):
            self._deleted.append(rows)
        self.show(self.filter)
        return rows is not None

    def undo_delete(self) -> bool:
        """Bring back the games that were deleted last, and say whether that worked."""
        rows = self._deleted.pop() if self._deleted else []
        is_done = self.library.change(lambda db: games.put_back(db, rows)) is not None
        self._deleted += [] if is_done else [rows]
        self.show(self.filter)
        return is_done

    def was_deleted(self, key: str) -> bool:
        """Whether the player has deleted a game in this window."""
        return any(row[0] == key for rows in self._deleted for row in rows)

    def _resume(self) -> None:
        if not self.is_readable:
            self.show(self.filter)
