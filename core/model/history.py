"""Undo and redo: of moves, and of promoting and deleting lines."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from core.engine import Phrase
from core.engine.node import Node
from core.model.match import Match


class _Edit(NamedTuple):
    """A change to the lines that leave one node, and how things stood before it."""

    title: Phrase
    repeat: Callable[[Node], None]
    head: Node
    next: Node | None
    variations: list[Node]
    was_undone: bool
    current: Node
    shown: Node
    moves_play: bool = False
    """Whether it made another node the one being played."""


class History(QObject):
    """Undo takes back a person's last move or reverts their last edit, whichever came later.

    Moves that are taken back stay in the tree, so only edits need to be remembered here.
    """

    changed = Signal()

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._match = match
        self._done: list[_Edit | None] = []  # None stands for a move.
        self._undone: list[_Edit | None] = []
        self._furthest = match.current  # Where redoing moves leads.
        match.loaded.connect(self._begin)
        match.move_added.connect(self._note_move)
        match.shown_changed.connect(self._follow)
        match.players_changed.connect(self.changed)
        match.analysing_changed.connect(self._forget_redo)
        self._forget_redo()

    @property
    def undo_title(self) -> Phrase | None:
        """The edit that `undo` would revert, if that is what it would do."""
        return edit.title if (edit := _top(self._done)) else None

    @property
    def redo_title(self) -> Phrase | None:
        """The edit that `redo` would make again, if that is what it would do."""
        return edit.title if (edit := _top(self._undone)) else None

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would change anything."""
        return bool(_top(self._done) or self._earlier_turn())

    @property
    def can_redo(self) -> bool:
        """Whether `redo` would change anything."""
        return bool(_top(self._undone) or self._ahead())

    def undo(self) -> None:
        """Revert an edit, or go back to a person's last turn; with no person, by one move."""
        if edit := _top(self._done):
            self._undone.append(self._done.pop())
            self._revert(edit)
        elif target := self._earlier_turn():
            self._done, self._undone = self._done[:-1], [*self._undone, None]
            self._take_back_to(target)

    def redo(self) -> None:
        """Do again what one `undo` undid."""
        if edit := _top(self._undone):
            later = self._undone[:-1]
            if self._match.tree.holds(edit.head):
                edit.repeat(edit.head)
            self._undone = later
            self.changed.emit()
        elif ahead := self._ahead():
            self._done, self._undone = [*self._done, None], self._undone[:-1]
            target = next(filter(self._is_turn, ahead), ahead[-1])
            if self._match.analysing:
                self._match.try_out(target)
            else:
                self._match.tree.take_up(target)
                self._match.rearrange(target, target)

    def promote(self, node: Node) -> None:
        """Put the variation that holds a node in the place of the line that it leaves."""
        match, head = self._match, node.branch_point()
        if head and head.parent:
            edit = self._before(Phrase("Promote Line"), self.promote, head)
            head.parent.continue_with(head)
            is_main = not head.branch_point()
            match.standing.assisted |= is_main
            self._finish(edit, head.end() if is_main else match.current, node)

    def delete(self, node: Node) -> None:
        """Remove a move and all that follows from it."""
        match, parent = self._match, node.parent
        if parent:
            edit = self._before(Phrase("Delete Line"), self.delete, node)
            parent.remove(node)
            current = match.current
            if not match.tree.holds(current):
                current, match.standing.assisted = match.tree.root.end(), True
            self._finish(edit, current, parent)

    @property
    def _active(self) -> Node:
        """The node from which moves are taken back."""
        return self._match.shown if self._match.analysing else self._match.current

    def _is_turn(self, node: Node) -> bool:
        """Whether undo and redo stop at a node."""
        people = self._match.people
        return self._match.analysing or not people or node.position.turn in people

    def _earlier_turn(self) -> Node | None:
        return next(filter(self._is_turn, reversed(self._active.path()[:-1])), None)

    def _ahead(self) -> list[Node]:
        path = self._furthest.path()
        return path[self._active.ply + 1 :] if self._active in path else []

    def _take_back_to(self, target: Node) -> None:
        match = self._match
        for node in reversed(self._active.path()[target.ply + 1 :]):
            # Where a line goes on, or analysis has gone back into the game, undo only steps back.
            if not node.next and not (match.analysing and match.is_in_game(node)):
                node.take_back()
        match.standing.assisted = True
        match.rearrange(match.current if match.analysing else target, target)

    def _before(self, title: Phrase, repeat: Callable[[Node], None], head: Node) -> _Edit:
        match, parent = self._match, head.parent
        assert parent
        lines = parent.next, list(parent.variations)
        return _Edit(title, repeat, head, *lines, head.undone, match.current, match.shown)

    def _finish(self, edit: _Edit, current: Node, shown: Node) -> None:
        self._done.append(edit._replace(moves_play=current is not edit.current))
        self._undone = []
        self._match.rearrange(current, shown)

    def _revert(self, edit: _Edit) -> None:
        """Put the lines back as they were. Those that have been added since become variations."""
        parent, tree = edit.head.parent, self._match.tree
        assert parent
        children = parent.children
        parent.next, parent.variations = edit.next, edit.variations
        edit.head.undone = edit.was_undone
        if parent.next:
            parent.next.undone = False
        for child in children:
            if not (known := parent.child(child.move)):
                parent.variations.append(child)
            elif known is not child:
                known.absorb(child)
        current = edit.current if edit.moves_play else tree.current
        if current is not edit.current or any(node.undone for node in current.path()):
            tree.take_up(current)
        self._match.rearrange(current, current if edit.shown is edit.current else edit.shown)

    def _begin(self) -> None:
        self._done, self._undone = [], []
        self._forget_redo()

    def _forget_redo(self) -> None:
        """Let redo lead only along the moves that follow the active node, or were taken from it."""
        node = self._active.end()
        if node.variations and node.variations[0].undone:
            node = node.variations[0].end()
        self._furthest = node
        self.changed.emit()

    def _note_move(self, node: Node) -> None:
        match = self._match
        if match.analysing or match.game.opponent(node.position.turn) in match.people:
            self._done.append(None)
        self._undone, self._furthest = [], node
        self.changed.emit()

    def _follow(self) -> None:
        if self._active not in self._furthest.path() or not self._match.tree.holds(self._furthest):
            self._furthest = self._active
        self.changed.emit()


def _top(stack: list[_Edit | None]) -> _Edit | None:
    return stack[-1] if stack else None
