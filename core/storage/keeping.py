"""Takes a window's game into the library. Each ending is one row, and only its notes change."""

from __future__ import annotations

from sqlite3 import Connection
from typing import NamedTuple

from core.engine import GameError, Phrase, parse_game
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import KEY_TAG, GameTree
from core.engine.source import fingerprint
from core.storage import games, progress, ratings


class LibraryEntry(NamedTuple):
    """A game's key in the library, and the fingerprint of what was last read or written there."""

    key: str
    kept: str = ""


class Kept(NamedTuple):
    """Where a game now is, and the text that it has there."""

    key: str
    text: str
    remark: Phrase | None = None


def keep(
    connection: Connection,
    tree: GameTree,
    text: str,
    entry: LibraryEntry,
    *,
    assisted: bool,
    uncounted: bool,
) -> Kept:
    """Store a game, which is `text` as a file. An `uncounted` result is counted with it, once."""
    there = games.text_of(connection, entry.key)
    is_ours = there is None or fingerprint(there) in (entry.kept, fingerprint(text))
    was_finished = games.is_finished(connection, entry.key)
    if is_ours and was_finished == tree.finished:
        games.put(connection, entry.key, tree, text)
        games.set_unaided(connection, entry.key, unaided=not (assisted or tree.finished))
        return Kept(entry.key, text)
    if not tree.finished:
        games.put(connection, key := games.new_key(), tree, text)
        return Kept(
            key, text, Phrase("This game was changed elsewhere too, so My Games now has both.")
        )
    if is_ours:  # It was kept unfinished, and has been finished since.
        games.remove(connection, [entry.key])
        games.set_unaided(connection, entry.key, unaided=False)
    for key in _places(connection, tree, entry, is_new=uncounted):
        if joined := _join(connection, key, tree, text):
            remark = Phrase("This game got notes elsewhere too, and now has them all.")
            return Kept(key, joined, remark if was_finished and entry.kept else None)
    key = games.ending_key(tree) or (entry.key if is_ours else games.new_key())
    if uncounted and not games.has_ended(connection, tree.key):
        if not assisted:
            ratings.rate_game(connection, tree.record(), key)
        progress.count_game(connection, tree.record(), assisted=assisted)
    games.put(connection, key, tree, text)
    return Kept(key, text)


def _places(
    connection: Connection, tree: GameTree, entry: LibraryEntry, *, is_new: bool
) -> list[str]:
    """List the rows that may hold an ending. Those of an earlier release have no key."""
    alike = [] if is_new else games.alike(connection, tree)
    twins = [
        k for k, text in alike if games.has_own_key(text, tree.key) or not games.has_own_key(text)
    ]
    return [entry.key, games.ending_key(tree), tree.key, *twins]


def _join(connection: Connection, key: str, tree: GameTree, text: str) -> str | None:
    """Add a game's notes to a row, if that has the same ending, and return the row's text."""
    try:
        earlier = parse_game(games.text_of(connection, key) or "", limit=None).tree
    except GameError:
        return None
    if earlier.ending_id != tree.ending_id:
        return None
    earlier.root.absorb(parse_game(text, limit=None).tree.root)
    if tree.key not in ("", key):
        earlier.tags.setdefault(KEY_TAG, tree.key)
    games.put(connection, key, earlier, joined := format_tree(earlier))
    return joined
