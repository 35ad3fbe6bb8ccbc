"""Keeps a finished game a fact, whatever is then done to its tree."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from core.engine.tree import KEY_TAG, GameTree
from core.library import games
from core.library.keeping import LibraryEntry
from core.model.standing import Standing


class _Facts(NamedTuple):
    seats: dict[str, str]
    tags: dict[str, str]
    entry: LibraryEntry | None = None


class Endings:
    """Undoing, deleting or promoting past an ending leaves it in the library as it was.

    The tree goes on towards another. If it comes back to the same, that has its facts again.
    """

    def __init__(self, tree: GameTree, standing: Standing) -> None:
        self._tree, self._standing = tree, standing
        self._facts: dict[str, _Facts] = {}
        self._ending = tree.ending_id
        self.settle()

    def follow(self) -> None:
        """Take note of a change to the tree's lines."""
        tree, standing, ending = self._tree, self._standing, self._tree.ending_id
        if ending == self._ending:
            return
        if self._ending:
            self._leave()
        self._ending = ending
        if facts := self._facts.get(ending):
            tree.seats, tree.tags = dict(facts.seats), dict(facts.tags)
            standing.entry = standing.entry or facts.entry
        elif ending:
            identify(tree)
            standing.entry = standing.entry or LibraryEntry(games.ending_key(tree))
            self.settle()

    def settle(self) -> None:
        """Take the players and tags as they stand for those of the present ending."""
        if self._ending:
            self._facts[self._ending] = _Facts(dict(self._tree.seats), dict(self._tree.tags))

    def _leave(self) -> None:
        tree, standing = self._tree, self._standing
        if standing.entry:
            # With no fingerprint, a return adds to what the library has, rather than replace it.
            entry = LibraryEntry(standing.entry.key)
            self._facts[self._ending] = self._facts[self._ending]._replace(entry=entry)
            tree.tags.setdefault(KEY_TAG, standing.entry.key)
        if standing.retry_seats:
            tree.reseat(standing.retry_seats)  # The retry has become the game.
        standing.entry, standing.retry_seats, standing.next_level = None, None, ""
        standing.assisted, standing.uncounted = True, False


def identify(tree: GameTree) -> None:
    """Give a game a date and a key, unless it has them."""
    if "Date" not in tree.tags:
        tree.set_date(date.today())
    tree.tags[KEY_TAG] = tree.key or games.new_key()
