"""Keeps a finished game a fact, whatever is then done to its tree."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from core.engine.record.node import Node
from core.engine.record.tree import KEY_TAG, GameTree
from core.model.play.match_state import MatchState
from core.storage import games
from core.storage.by_message import game_id
from core.storage.keeping import LibraryEntry


class _Facts(NamedTuple):
    seats: dict[str, str]
    tags: dict[str, str]
    end: Node
    entry: LibraryEntry | None = None


class Endings:
    """Undoing, deleting or promoting past an ending leaves it in the library as it was.

    The tree goes on towards another. If it comes back to the same, that has its facts again.
    """

    def __init__(self, tree: GameTree, state: MatchState) -> None:
        self._tree, self._standing = tree, state
        self._facts: dict[str, _Facts] = {}
        self._ending = tree.ending_id
        self.settle()

    def follow(self) -> None:
        """Take note of a change to the tree's lines."""
        tree, state, ending = self._tree, self._standing, self._tree.ending_id
        if ending == self._ending:
            return
        if self._ending:
            self._leave()
        self._ending = ending
        if facts := self._facts.get(ending):
            tree.seats, tree.tags = dict(facts.seats), dict(facts.tags)
            entry = facts.entry
            if entry and facts.end is not tree.root.end():
                # Its moves were deleted and played again, so the library has notes that these lack.
                entry = LibraryEntry(entry.key)
            state.entry = state.entry or entry
            self.settle()
        elif ending:
            identify(tree, state)
            state.entry = state.entry or LibraryEntry(games.ending_key(tree))
            self.settle()

    def settle(self) -> None:
        """Take the players and tags as they stand for those of the present ending."""
        if self._ending:
            tree = self._tree
            self._facts[self._ending] = _Facts(dict(tree.seats), dict(tree.tags), tree.root.end())

    def _leave(self) -> None:
        tree, state = self._tree, self._standing
        if state.entry:
            self._facts[self._ending] = self._facts[self._ending]._replace(entry=state.entry)
            tree.tags.setdefault(KEY_TAG, state.entry.key)
        if state.retry_seats:
            tree.reseat(state.retry_seats)  # The retry has become the game.
        state.entry, state.retry_seats, state.next_seats = None, None, {}
        state.assisted, state.uncounted = True, False


def identify(tree: GameTree, state: MatchState) -> None:
    """Give a game a date and a key. One that goes on from a copy of another is a new game."""
    if not tree.date:
        tree.set_date(date.today())
    is_known = state.entry or state.has_ended or state.pairing or game_id(tree)
    if not (tree.key and is_known):
        tree.tags[KEY_TAG] = games.new_key()
