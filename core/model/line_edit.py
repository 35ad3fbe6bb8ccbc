"""What it takes to revert the promotion or deletion of a line."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from core.engine import Phrase
from core.engine.node import Node
from core.model.match import Match


class LineEdit:
    """Notes how things stand just before a change to the lines that leave one node."""

    def __init__(
        self, match: Match, title: Phrase, head: Node, repeat: Callable[[Node], None]
    ) -> None:
        """`head` is the first move of the line, and `repeat` makes the change again."""
        assert head.parent
        self.title, self.head, self.repeat = title, head, repeat
        self._match, self._fork = match, head.parent
        self._next, self._variations = self._fork.next, list(self._fork.variations)
        self._undone = [node for node in self._variations if node.undone]
        self._current, self._shown = match.current, match.shown
        self._standing = replace(match.standing)
        self._moves_play = False

    def finish(self, current: Node, shown: Node) -> None:
        """Announce the change, with the nodes to be played and looked at."""
        self._moves_play = current is not self._current
        self._match.rearrange(current, shown)

    def revert(self) -> None:
        """Put the lines back as they were. Those that have been added since become variations."""
        match, tree = self._match, self._match.tree
        current = self._current if self._moves_play else match.current
        self._restore_lines()
        current = tree.find(current)
        tree.take_up(current)
        if self._moves_play:
            match.standing.has_ended = self._standing.has_ended
        match.rearrange(
            current, current if self._shown is self._current else tree.find(self._shown)
        )
        if self._standing.retry_seats and tree.finished and not match.standing.retry_seats:
            match.seat(self._standing.retry_seats)

    def _restore_lines(self) -> None:
        fork = self._fork
        children = fork.children
        fork.next, fork.variations = self._next, list(self._variations)
        for child in fork.children:
            child.undone = child in self._undone
        for child in children:
            if not (known := fork.child(child.move)):
                fork.variations.append(child)
            elif known is not child:
                known.absorb(child)
