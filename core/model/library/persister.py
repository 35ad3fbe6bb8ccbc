"""Stores every change to a match: in the autosave and, once it is over or sent, in the library."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core.engine import Game, GameError, parse_game
from core.engine.errors import NewerFormatError, UnreadableFileError
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import GameTree
from core.engine.source import fingerprint, read_bytes
from core.model.common.data_folder import DataFolder
from core.model.common.notices import Notices
from core.model.library.autosave import Autosave
from core.model.library.autosave_file import Restored, format_autosave, parse_autosave
from core.model.library.library import Library
from core.model.library.progress import Progress
from core.model.play.match import Match
from core.model.play.match_state import MatchState
from core.storage import games
from core.storage.keeping import Kept, LibraryEntry, keep


class Outbox:
    """The games that wait for the library.

    Each is a file like an autosave, so it outlasts its window, and any other can deliver it.
    """

    def __init__(self, game: Game, folder: DataFolder) -> None:
        self._game, self._folder, self._home = game, folder, folder.path / "waiting"
        self._unwritten: dict[Path, str] = {}

    def path_for(self, name: str) -> Path:
        """Return the place of the game that any text names."""
        return self._home / f"{fingerprint(name)}.{self._game.key}"

    def put(self, path: Path, autosave: str) -> bool:
        """Hold a game in place of its earlier state, and say whether it is safe on disk."""
        self._unwritten.pop(path, None)
        if not self._folder.write(path, autosave):
            self._unwritten[path] = autosave
        return path not in self._unwritten

    def games(self) -> list[tuple[Path, Restored]]:
        """List what waits, with a game's first ending before any other."""
        found = []
        for path in {*self._on_disk(), *self._unwritten}:
            try:
                data = self._unwritten.get(path, "").encode() or read_bytes(path, limit=None)
                found.append((path, parse_autosave(data, self._game)))
            except (UnreadableFileError, NewerFormatError) as error:
                if path.exists():  # Or another window has just delivered it.
                    self._folder.leave_alone(path, error.reason)
            except GameError as error:
                self._folder.set_aside(path, str(error))
        return sorted(found, key=lambda item: not item[1].state.uncounted)

    def remove(self, path: Path) -> None:
        """Forget a game that has been delivered."""
        self._unwritten.pop(path, None)
        self._folder.report(path, "")
        with suppress(OSError):
            path.unlink()

    def _on_disk(self) -> list[Path]:
        with suppress(OSError):
            return list(self._home.glob(f"*.{self._game.key}"))
        return []


class MatchPersister(QObject):
    """A game, its rating and its count are one transaction, so they always agree."""

    counted = Signal()
    """A result may have been added to the ratings and the counts."""

    def __init__(
        self,
        match: Match,
        autosave: Autosave,
        library: Library,
        progress: Progress,
        notices: Notices,
        partners: Callable[[GameTree], list[Library]],
    ) -> None:
        """`partners` finds the libraries of the other profiles that play in a game."""
        super().__init__(match)
        self._match, self._autosave, self._library = match, autosave, library
        self._progress, self._notices, self._partners = progress, notices, partners
        self._outbox = Outbox(match.game, library.folder)
        self._tree = match.tree
        self.is_behind = False
        """Whether the outbox has a game, which must go first."""
        self._ending = match.tree.ending_id
        self._visit = games.new_key()  # Keeps each loading and ending apart in the outbox.
        self._waiting_text = ""  # The game as it was last put safely in the outbox.
        self._overtaken = set[str]()  # The library's unfinished games that went on, or had help.
        match.store = self._store
        library.retry_due.connect(self.catch_up)

    def catch_up(self) -> None:
        """Deliver the games that any window has left waiting for the library."""
        for path, (tree, state, *_) in self._outbox.games():
            kept = self._write(tree, format_tree(tree), state)
            self.is_behind = not kept
            if not kept:
                return
            self._outbox.remove(path)
            live = self._match.state.entry
            if live and path == self._outbox.path_for(f"{self._visit} {live.key}"):
                self._note(kept, format_tree(tree))
        self.is_behind, self._waiting_text = False, ""

    def keep_for_later(self) -> bool:
        """Keep the game as it stands in the library, and say whether it is safe."""
        self._match.enter_library()
        assert self._match.state.entry
        self._overtaken.discard(self._match.state.entry.key)
        is_safe = self._keep()
        self._autosave.save()
        return is_safe

    def is_in_library(self) -> bool:
        """Whether the library holds the game just as it stands, or will once it can."""
        entry, text = self._match.state.entry, self._match.text
        if not entry or text == self._waiting_text:
            return bool(entry)
        there = self._library.read(lambda db: games.text_of(db, entry.key) or "")
        return fingerprint(text) == (entry.kept if there is None else fingerprint(there))

    def _store(self) -> None:
        """Write whatever is not stored yet."""
        match = self._match
        is_loaded, self._tree = match.tree is not self._tree, match.tree
        was_ending, self._ending = self._ending, match.tree.ending_id
        if is_loaded or was_ending not in ("", self._ending):
            self._visit, self._waiting_text = games.new_key(), ""
        if is_loaded:
            self._recognise()
        is_sent = bool(match.tree.game_id) and not match.blank
        if is_sent and not (match.state.entry or match.state.path):
            match.enter_library()
        self._note_first_win()
        self._autosave.save()
        state, entry = match.state, match.state.entry
        if entry and (match.tree.finished or is_sent or match.is_shared):
            is_stored = entry.kept == fingerprint(match.text) and not state.uncounted
            if not is_stored or (is_loaded and self._is_missing(entry)):
                self._keep()
        elif entry and entry.key not in self._overtaken:
            is_as_kept = entry.kept == fingerprint(match.text) or match.text == self._waiting_text
            if state.assisted or not is_as_kept:  # To open it again would be to undo.
                self._overtaken.add(entry.key)
                self._library.write(partial(games.set_unaided, key=entry.key, unaided=False))

    def _is_missing(self, entry: LibraryEntry) -> bool:
        return bool(self._library.read(lambda db: not games.text_of(db, entry.key)))

    def _recognise(self) -> None:
        """Link a game from a file to its copy in the library, so that later notes reach both."""
        match = self._match
        if match.state.path and not match.state.entry:
            key = self._library.read(lambda db: games.key_of(db, match.tree, match.text))
            if key:
                match.set_entry(LibraryEntry(key, fingerprint(match.text)))

    def _note_first_win(self) -> None:
        tree, state = self._match.tree, self._match.state
        if state.uncounted and not (state.assisted or state.first_win):
            record = tree.record()
            if level := self._progress.newly_beaten(record):
                self._match.mark_first_win(record.result, level)

    def _keep(self) -> bool:
        """Write the game to the library or else the outbox, and say whether it is safe."""
        match, text = self._match, self._match.text
        assert match.state.entry
        self._copy_to_partners(match.state.entry)
        if not self.is_behind and (kept := self._write(match.tree, text, match.state)):
            self._note(kept, text)
            return True
        self.is_behind = True
        if text != self._waiting_text:
            path = self._outbox.path_for(f"{self._visit} {match.state.entry.key}")
            is_safe = self._outbox.put(path, format_autosave(match))
            self._waiting_text = text if is_safe else ""
        return text == self._waiting_text

    def _copy_to_partners(self, entry: LibraryEntry) -> None:
        """Give another profile that plays here the game too. Later notes are each one's own."""
        match, tree = self._match, self._match.tree
        is_elsewhere = match.state.pairing or tree.game_id
        has_only_notes = tree.finished and entry.kept and not match.state.uncounted
        if is_elsewhere or has_only_notes:
            return
        work = partial(
            keep, tree=tree, text=match.text, entry=entry, assisted=True, uncounted=False
        )
        for partner in self._partners(tree):
            if not partner.change(work):
                outbox = Outbox(match.game, partner.folder)
                outbox.put(outbox.path_for(f"{self._visit} {entry.key}"), format_autosave(match))

    def _write(self, tree: GameTree, text: str, state: MatchState) -> Kept | None:
        entry, uncounted = state.entry or LibraryEntry(games.new_key()), state.uncounted
        assisted = state.assisted or (entry.key in self._overtaken and not tree.finished)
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
        match, was_entry = self._match, self._match.state.entry
        match.mark_kept(LibraryEntry(kept.key, fingerprint(kept.text)), written)
        if kept.text != written:
            match.rejoin(parse_game(kept.text, limit=None).tree)
        elif not was_entry or was_entry.key != kept.key or not was_entry.kept:
            self._autosave.save()
