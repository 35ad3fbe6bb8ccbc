"""Adds a backup's games to a library, without listing any twice or losing a version of one."""

from __future__ import annotations

from collections import defaultdict
from sqlite3 import Connection

from core.engine.record.notation.writer import format_tree
from core.engine.source import fingerprint
from core.storage import games
from core.storage.backup.likeness import Since, holds, own_key, tree_of


class GameMerger:
    """Finds or makes the library's row for each row of a backup."""

    def __init__(self, library: Connection, saved: Connection) -> None:
        self._library, self._saved = library, saved
        self._since = Since(library, saved)
        self._twins: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        """The rows that the backup has under no such key, by identity and `GameTree.key`."""
        for key, identity, text in library.execute("SELECT key, identity, text FROM games"):
            if games.text_of(saved, key) is None:
                self._twins[identity, own_key(text)].append(key)

    def merge(self) -> dict[str, str]:
        """Return the key that each game has in the library, by its key in the backup."""
        query = "SELECT key, identity, result != '*', text FROM games ORDER BY rowid"
        return {
            key: self._place(key, identity, text, is_finished=is_finished)
            for key, identity, is_finished, text in self._saved.execute(query)
        }

    def _place(self, key: str, identity: str, text: str, *, is_finished: bool) -> str:
        known = games.text_of(self._library, key)
        if known == text or (known and self._takes_in(key, text)):
            return key
        # A second version's key follows from its text, so that the next restore finds it.
        second_key = fingerprint(f"{key}\n{text}")
        if games.text_of(self._library, second_key) is not None:
            return second_key
        if twin := self._twin(identity, text):
            return twin
        if not is_finished and (later := self._later_row(text)):
            return later
        return self._add(key, key if known is None else second_key)

    def _twin(self, identity: str, text: str) -> str | None:
        """Find a game under another key, as when both computers have imported it.

        Each row is taken once, so games that merely look alike stay as many as they are.
        """
        keys = self._twins.get((identity, own_key(text)), [])
        twin = next((key for key in keys if games.text_of(self._library, key) == text), None)
        if not twin and own_key(text):
            twin = next((key for key in keys if self._takes_in(key, text)), None)
        elif not twin and keys and (tree := tree_of(text)):
            known = ((key, tree_of(games.text_of(self._library, key))) for key in keys)
            twin = next((key for key, other in known if holds(other, tree)), None)
        if twin:
            keys.remove(twin)
        return twin

    def _later_row(self, text: str) -> str | None:
        """With neither key nor date, an unfinished game could pass for the start of many."""
        tree = tree_of(text)
        return self._since.row_with(tree) if tree and (tree.key or tree.date) else None

    def _takes_in(self, key: str, text: str) -> bool:
        """Say whether a row is this game. One with the same ending gains any new notes."""
        known, other = tree_of(games.text_of(self._library, key)), tree_of(text)
        if not known or not other:
            return False
        if not known.finished or known.ending_id != other.ending_id:
            return holds(known, other)
        before = format_tree(known)
        known.root.absorb(other.root)
        known.tags |= {tag: value for tag, value in other.tags.items() if tag not in known.tags}
        if (merged := format_tree(known)) != before:
            games.put(self._library, key, known, merged)
        return True

    def _add(self, key: str, new_key: str) -> str:
        _, *row = self._saved.execute("SELECT * FROM games WHERE key = ?", [key]).fetchone()
        games.put_back(self._library, [(new_key, *row)])
        if new_key == key and games.is_unaided(self._saved, key):
            games.set_unaided(self._library, key, unaided=True)
        return new_key
