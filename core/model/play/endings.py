"""The part of a match that keeps a finished game a fact, whatever is then done to its tree."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from core.engine.record.node import Node
from core.engine.record.tree import KEY_TAG, GameTree
from core.model.play.match_state import MatchState
from core.storage import games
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

    def __init__(self, tree: GameTree) -> None:
        self._tree = tree
        self._facts: dict[str, _Facts] = {}
        self._ending = tree.ending_id
        self.settle()

    def follow(self, state: MatchState) -> MatchState:
        """Take note of a change to the tree's lines, and return the state that goes with it."""
        tree, ending = self._tree, self._tree.ending_id
        if ending == self._ending:
            return state
        if self._ending:
            state = self._leave(state)
        self._ending, entry = ending, None
        if facts := self._facts.get(ending):
            tree.seats, tree.tags, entry = dict(facts.seats), dict(facts.tags), facts.entry
            if entry and facts.end is not tree.root.end():
                # Its moves were deleted and played again, so the library has notes that these lack.
                entry = LibraryEntry(entry.key)
        elif ending:
            identify(tree, state)
            entry = LibraryEntry(games.ending_key(tree))
        self.settle()
        return replace(state, entry=state.entry or entry)

    def settle(self) -> None:
        """Take the players and tags as they stand for those of the present ending."""
        if self._ending:
            tree = self._tree
            self._facts[self._ending] = _Facts(dict(tree.seats), dict(tree.tags), tree.root.end())

    def _leave(self, state: MatchState) -> MatchState:
        if state.entry:
            self._facts[self._ending] = self._facts[self._ending]._replace(entry=state.entry)
            self._tree.tags.setdefault(KEY_TAG, state.entry.key)
        if state.retry_seats:
            self._tree.reseat(state.retry_seats)  # The retry has become the game.
        return replace(
            state, entry=None, retry_seats=None, next_seats={}, assisted=True, uncounted=False
        )


def identify(tree: GameTree, state: MatchState) -> None:
    """Give a game a date and a key. One that goes on from a copy of another is a new game."""
    if not tree.date:
        tree.set_date(date.today())
    is_known = state.entry or state.has_ended or state.pairing or tree.game_id
    if not (tree.key and is_known):
        tree.tags[KEY_TAG] = games.new_key()
