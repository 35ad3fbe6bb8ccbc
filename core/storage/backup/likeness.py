"""Tells whether a game from a backup is here already, if perhaps further on."""

from __future__ import annotations

import re
from collections import defaultdict
from sqlite3 import Connection

from core.engine import GameError, parse_game
from core.engine.record.node import Node
from core.engine.record.tree import KEY_TAG, GameTree
from core.storage import games

_KEY = re.compile(rf'^\[{KEY_TAG} "(.*)"\]$', re.MULTILINE)


def tree_of(text: str | None) -> GameTree | None:
    """Read a row's game, if that can be done."""
    try:
        return parse_game(text, limit=None).tree if text else None
    except GameError:
        return None


def own_key(text: str) -> str:
    """Find a game's `GameTree.key` without reading its moves."""
    return found[1] if (found := _KEY.search(text)) else ""


def holds(later: GameTree | None, earlier: GameTree) -> bool:
    """Whether one game may be another played on, and has every move and comment of it."""
    if not later or (later.game, later.root.position) != (earlier.game, earlier.root.position):
        return False
    if earlier.finished and later.ending_id != earlier.ending_id:
        return False
    if earlier.key:
        is_same = later.key == earlier.key
    else:  # A game gets its key only when it ends, and its date then at the latest.
        is_same = later.date == earlier.date if earlier.date else later.seats == earlier.seats
    names = [(earlier.name(side), later.name(side)) for side in earlier.game.sides]
    has_same_people = all(not (old and new) or old == new for old, new in names)
    return is_same and (has_same_people or bool(earlier.key)) and _covers(later.root, earlier.root)


def _covers(later: Node, earlier: Node) -> bool:
    if earlier.mark and not later.mark:
        return False
    if not all(text in later.words for text in earlier.comments):
        return False
    for child in earlier.children:
        known = later.child(child.move)
        if not known or not _covers(known, child):
            return False
    return True


class Since:
    """The games of a library that a backup does not have as they are now.

    Only these can be what a game of the backup has become. The others stood beside it then.
    """

    def __init__(self, library: Connection, saved: Connection) -> None:
        self._library = library
        self._by_key: defaultdict[str, list[str]] = defaultdict(list)
        self._by_date: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        self._by_position: dict[tuple[str, str], dict[str, list[str]]] = {}
        for key, game, date, text in library.execute("SELECT key, game, date, text FROM games"):
            if (game_key := own_key(text)) and games.text_of(saved, key) != text:
                self._by_key[game_key].append(key)
                for group in {(game, date), (game, "")}:
                    self._by_date[group].append(key)

    def row_with(self, tree: GameTree) -> str | None:
        """Find the row that a game has become."""
        if tree.key:
            keys = self._by_key.get(tree.key, [])
        else:
            group = tree.game.key, re.sub("[/-]", ".", tree.date)
            keys = self._passing_through(group).get(str(tree.root.end().position), [])
        return next((key for key in keys if holds(self._tree(key), tree)), None)

    def _passing_through(self, group: tuple[str, str]) -> dict[str, list[str]]:
        """Read a day's games once, rather than for each game that is looked for."""
        if group not in self._by_position:
            rows = self._by_position[group] = defaultdict(list)
            for key in self._by_date.get(group, []):
                if tree := self._tree(key):
                    for position in {str(node.position) for node in tree.root.walk()}:
                        rows[position].append(key)
        return self._by_position[group]

    def _tree(self, key: str) -> GameTree | None:
        return tree_of(games.text_of(self._library, key))
