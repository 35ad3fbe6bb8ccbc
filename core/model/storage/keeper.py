"""Stores every change to a match: in the autosave and, once it is over or sent, in the library."""

from __future__ import annotations

from datetime import date
from sqlite3 import Connection

from PySide6.QtCore import QObject, QTimer

from core.engine import tr
from core.engine.node import Node
from core.engine.source import fingerprint
from core.library import games
from core.library.by_message import game_id
from core.model.cards import Notices
from core.model.match import Match
from core.model.standing import LibraryEntry
from core.model.storage.autosave import RETRY_MS, Autosave
from core.model.storage.library import Library


class Keeper(QObject):
    """A game gets its key before the autosave is written, so a crash cannot keep it twice."""

    def __init__(
        self, match: Match, autosave: Autosave, library: Library, notices: Notices
    ) -> None:
        super().__init__(match)
        self._match, self._autosave, self._library = match, autosave, library
        self._notices = notices
        self._tree = match.tree
        self._end: Node | None = None  # Of the main line, while that is finished.
        self._taken_back: dict[Node, LibraryEntry | None] = {}
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.store)
        match.changed.connect(self.store)

    def store(self) -> None:
        """Write whatever is not stored yet."""
        match = self._match
        is_new = self._follow_result()
        is_sent = bool(game_id(match.tree)) and not match.blank
        if is_sent and not (match.standing.entry or match.standing.path):
            match.standing.entry = LibraryEntry(games.new_key())
        self._autosave.save()
        entry = match.standing.entry
        if entry and (match.tree.finished or is_sent or match.is_shared):
            is_missing = is_new and self._text_in_library() is None
            if (is_missing or entry.kept != fingerprint(match.text)) and not self._write(entry):
                self._retry.start()

    def put_aside(self) -> bool:
        """Keep the game as it stands in the library, and say whether that worked."""
        match = self._match
        match.set_date(date.today())
        entry = match.standing.entry or LibraryEntry(games.new_key())
        is_kept = self._write(entry)
        self._autosave.save()
        return is_kept

    def is_in_library(self) -> bool:
        """Whether the library holds the game just as it stands."""
        return fingerprint(self._text_in_library() or "") == fingerprint(self._match.text)

    def _text_in_library(self) -> str | None:
        entry = self._match.standing.entry
        return self._library.read(lambda db: games.text_of(db, entry.key)) if entry else None

    def _recognise(self) -> None:
        """Link a game from a file to its copy in the library, so that later notes reach both."""
        match = self._match
        if match.standing.path and not match.standing.entry:
            key = self._library.read(lambda db: games.key_of(db, match.tree, match.text))
            match.standing.entry = LibraryEntry(key, fingerprint(match.text)) if key else None

    def _follow_result(self) -> bool:
        """Give a game an entry when it ends, and say whether it has just ended or been loaded.

        Undo leaves that entry, finished, in the library.
        """
        match, standing = self._match, self._match.standing
        was_end, self._end = self._end, match.tree.root.end() if match.tree.finished else None
        if match.tree is not self._tree:
            self._tree, self._taken_back = match.tree, {}
            self._recognise()
        elif self._end and not was_end and self._end in self._taken_back:
            standing.entry = self._taken_back[self._end] or standing.entry
        elif self._end and not was_end:
            standing.entry = standing.entry or LibraryEntry(games.new_key())
            match.set_date(date.today())
        elif was_end and not self._end:
            self._taken_back[was_end], standing.entry = standing.entry, None
        return self._end is not was_end

    def _write(self, entry: LibraryEntry) -> bool:
        match = self._match
        mine = fingerprint(match.text)

        def put(connection: Connection) -> str:
            there = games.text_of(connection, entry.key)
            is_untouched = there is None or fingerprint(there) in (entry.kept, mine)
            key = entry.key if is_untouched else games.new_key()
            games.put(connection, key, match.tree, match.text)
            return key

        key = self._library.change(put)
        if key is None:
            return False
        if key != entry.key:
            text = tr("This game was changed elsewhere too, so My Games now has both.")
            self._notices.post(text)
        match.mark_kept(LibraryEntry(key, mine))
        return True
