"""Takes a window's game into the library. Each ending is one row, and only its notes change."""

from __future__ import annotations

from sqlite3 import Connection
from typing import NamedTuple

from core.engine.notation.reader import parse_tree
from core.engine.notation.writer import format_tree
from core.engine.source import fingerprint
from core.engine.tree import GameTree
from core.library import games, progress, ratings


class LibraryEntry(NamedTuple):
    """A game's key in the library, and the fingerprint of what was last read or written there."""

    key: str
    kept: str = ""


class Kept(NamedTuple):
    """Where a game now is, and the text that it has there."""

    key: str
    text: str
    is_split: bool = False
    """Whether it was changed elsewhere too, so that the library has both versions."""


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
    if not tree.finished or (was_finished and entry.kept):
        may_replace = is_ours and was_finished == tree.finished
        key = entry.key if may_replace else games.new_key()
        games.put(connection, key, tree, text)
        games.set_unaided(connection, key, unaided=not (assisted or tree.finished))
        return Kept(key, text, is_split=not may_replace)
    if is_ours and not was_finished:
        games.remove(connection, [entry.key])
        games.set_unaided(connection, entry.key, unaided=False)
    key = games.ending_key(tree) or (entry.key if is_ours else games.new_key())
    # A game that was kept with no key of its own has taken that of its row.
    if kept := _join_earlier(connection, tree, text, [entry.key, key, tree.key]):
        return kept
    if uncounted and not games.has_ended(connection, tree.key):
        if not assisted:
            ratings.rate_game(connection, tree.record(), key)
        progress.count_game(connection, tree.record(), assisted=assisted)
    games.put(connection, key, tree, text)
    return Kept(key, text)


def _join_earlier(
    connection: Connection, tree: GameTree, text: str, places: list[str]
) -> Kept | None:
    """Add a game's notes to the same ending, if that is there already."""
    for place in places:
        known = games.text_of(connection, place)
        if known == text:
            return Kept(place, text)
        earlier = parse_tree(known, limit=None).tree if known else None
        if earlier and earlier.ending_id == tree.ending_id:
            earlier.root.absorb(parse_tree(text, limit=None).tree.root)
            games.put(connection, place, earlier, joined := format_tree(earlier))
            return Kept(place, joined)
    return None
