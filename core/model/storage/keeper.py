"""Stores every change to a match: in the autosave and, once it is over or sent, in the library."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject, Signal

from core.engine import parse_game
from core.engine.notation.writer import format_tree
from core.engine.source import fingerprint
from core.engine.tree import GameTree
from core.library import games
from core.library.by_message import game_id
from core.library.keeping import Kept, LibraryEntry, keep
from core.model.cards import Notices
from core.model.match import Match
from core.model.standing import FirstWin, Standing
from core.model.storage.autosave import Autosave
from core.model.storage.autosave_file import format_autosave
from core.model.storage.library import Library
from core.model.storage.outbox import Outbox
from core.model.storage.progress import Progress


class Keeper(QObject):
    """A game, its rating and its count are one transaction, so they always agree."""

    counted = Signal()
    """A result may have been added to the ratings and the counts."""

    def __init__(
        self,
        match: Match,
        autosave: Autosave,
        library: Library,
        outbox: Outbox,
        progress: Progress,
        notices: Notices,
    ) -> None:
        super().__init__(match)
        self._match, self._autosave, self._library = match, autosave, library
        self._outbox, self._progress, self._notices = outbox, progress, notices
        self._tree = match.tree
        self.is_behind = False
        """Whether the outbox has a game, which must go first."""
        self._ending = match.tree.ending_id
        self._visit = games.new_key()  # Keeps each loading and ending apart in the outbox.
        self._waiting_text = ""  # The game as it was last put safely in the outbox.
        self._overtaken: set[str] = set()  # The games put aside that have gone on, or had help.
        match.changed.connect(self.store)
        library.retry_due.connect(self.catch_up)

    def store(self) -> None:
        """Write whatever is not stored yet."""
        match, standing = self._match, self._match.standing
        is_loaded, self._tree = match.tree is not self._tree, match.tree
        was_ending, self._ending = self._ending, match.tree.ending_id
        if is_loaded or was_ending not in ("", self._ending):
            self._visit, self._waiting_text = games.new_key(), ""
        if is_loaded:
            self._recognise()
        is_sent = bool(game_id(match.tree)) and not match.blank
        if is_sent and not (standing.entry or standing.path):
            match.enter_library()
        self._note_first_win()
        self._autosave.save()
        entry = standing.entry
        if entry and (match.tree.finished or is_sent or match.is_shared):
            is_stored = entry.kept == fingerprint(match.text) and not standing.uncounted
            if not is_stored or (is_loaded and self._is_missing(entry)):
                self._keep()
        elif entry and entry.key not in self._overtaken:
            is_as_kept = entry.kept == fingerprint(match.text) or match.text == self._waiting_text
            if standing.assisted or not is_as_kept:  # To open it again would be to undo.
                self._overtaken.add(entry.key)
                self._library.write(partial(games.set_unaided, key=entry.key, unaided=False))

    def catch_up(self) -> None:
        """Deliver the games that any window has left waiting for the library."""
        for path, (tree, standing, *_) in self._outbox.games():
            kept = self._write(tree, format_tree(tree), standing)
            self.is_behind = not kept
            if not kept:
                return
            self._outbox.remove(path)
            live = self._match.standing.entry
            if live and path == self._outbox.path_for(f"{self._visit} {live.key}"):
                self._note(kept, format_tree(tree))
        self.is_behind, self._waiting_text = False, ""

    def put_aside(self) -> bool:
        """Keep the game as it stands in the library, and say whether it is safe."""
        self._match.enter_library()
        assert self._match.standing.entry
        self._overtaken.discard(self._match.standing.entry.key)
        is_safe = self._keep()
        self._autosave.save()
        return is_safe

    def is_in_library(self) -> bool:
        """Whether the library holds the game just as it stands, or will once it can."""
        entry, text = self._match.standing.entry, self._match.text
        if not entry or text == self._waiting_text:
            return bool(entry)
        there = self._library.read(lambda db: games.text_of(db, entry.key) or "")
        return fingerprint(text) == (entry.kept if there is None else fingerprint(there))

    def _is_missing(self, entry: LibraryEntry) -> bool:
        return bool(self._library.read(lambda db: not games.text_of(db, entry.key)))

    def _recognise(self) -> None:
        """Link a game from a file to its copy in the library, so that later notes reach both."""
        match = self._match
        if match.standing.path and not match.standing.entry:
            key = self._library.read(lambda db: games.key_of(db, match.tree, match.text))
            match.standing.entry = LibraryEntry(key, fingerprint(match.text)) if key else None

    def _note_first_win(self) -> None:
        tree, standing = self._match.tree, self._match.standing
        if standing.uncounted and not (standing.assisted or standing.first_win):
            record = tree.record()
            if level := self._progress.newly_beaten(record):
                standing.first_win = FirstWin(tree.root.end(), record.result, level)

    def _keep(self) -> bool:
        """Write the game to the library or else the outbox, and say whether it is safe."""
        match, text = self._match, self._match.text
        assert match.standing.entry
        if not self.is_behind and (kept := self._write(match.tree, text, match.standing)):
            self._note(kept, text)
            return True
        self.is_behind = True
        if text != self._waiting_text:
            path = self._outbox.path_for(f"{self._visit} {match.standing.entry.key}")
            is_safe = self._outbox.put(path, format_autosave(match))
            self._waiting_text = text if is_safe else ""
        return text == self._waiting_text

    def _write(self, tree: GameTree, text: str, standing: Standing) -> Kept | None:
        entry, uncounted = standing.entry or LibraryEntry(games.new_key()), standing.uncounted
        assisted = standing.assisted or (entry.key in self._overtaken and not tree.finished)
        kept = self._library.change(
            lambda db: keep(db, tree, text, entry, assisted=assisted, uncounted=uncounted)
        )
        if kept and kept.remark:
            self._notices.post(str(kept.remark))
        if kept and uncounted:
            self.counted.emit()
        return kept

    def _note(self, kept: Kept, written: str) -> None:
        """Tell the match where its game is, and what the library knew of that ending already."""
        match, was_entry = self._match, self._match.standing.entry
        match.mark_kept(LibraryEntry(kept.key, fingerprint(kept.text)), written)
        if kept.text != written:
            match.rejoin(parse_game(kept.text, limit=None).tree)
        elif not was_entry or was_entry.key != kept.key or not was_entry.kept:
            self._autosave.save()
