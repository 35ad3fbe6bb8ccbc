"""Adds the games of a file to the library, without listing any twice or making two into one."""

from __future__ import annotations

from collections.abc import Iterable
from sqlite3 import Connection

from core.engine import parse_game
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import GameTree
from core.storage import games


def add(connection: Connection, trees: Iterable[GameTree], taken: set[str]) -> tuple[int, set[str]]:
    """Add the games that the library lacks. The others gain any new notes.

    `taken` are the rows that earlier games of the same file have become or been found in, so that
    games which look alike and have no key stay as many as they are. Return how many were added,
    and the rows that these have taken.
    """
    added, rows = 0, set[str]()
    for tree in trees:
        text = format_tree(tree)
        if twin := _twin(connection, tree, text, taken, rows):
            key, known = twin
            if known != text:
                _add_notes(connection, key, known, text)
        else:
            key = games.ending_key(tree)
            key = key if key and not games.text_of(connection, key) else games.new_key()
            games.put(connection, key, tree, text)
            added += 1
        rows.add(key)
    return added, rows


def _twin(
    connection: Connection, tree: GameTree, text: str, *taken: set[str]
) -> tuple[str, str] | None:
    """Find the row that a game is: one with its tags and main line, and no other game's key."""
    found = []
    if games.text_of(connection, games.ending_key(tree)) == text:
        return games.ending_key(tree), text
    for key, known in games.alike(connection, tree):
        has_same_key = bool(tree.key) and games.has_own_key(known, tree.key)
        has_other_key = bool(tree.key) and games.has_own_key(known)
        if has_same_key or not (has_other_key or any(key in rows for rows in taken)):
            if known == text:
                return key, known
            found.append((not has_same_key, key, known))
    return min(found)[1:] if found else None


def _add_notes(connection: Connection, key: str, known: str, text: str) -> None:
    merged, other = (parse_game(file, limit=None).tree for file in (known, text))
    merged.root.absorb(other.root)
    merged.tags |= {tag: value for tag, value in other.tags.items() if tag not in merged.tags}
    games.put(connection, key, merged, format_tree(merged))
