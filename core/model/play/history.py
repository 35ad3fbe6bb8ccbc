"""Undo and redo: of moves, and of promoting and deleting lines."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from core.engine import Phrase
from core.engine.record.node import Node
from core.engine.rules.results import Ending
from core.model.play.match import Match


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
        self._standing = replace(match.state)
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
            match.state.has_ended = self._standing.has_ended
        match.rearrange(
            current, current if self._shown is self._current else tree.find(self._shown)
        )
        if self._standing.retry_seats and tree.finished and not match.state.retry_seats:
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


class History(QObject):
    """Undo takes back a person's last move or reverts their last edit, whichever came later.

    Moves that are taken back stay in the tree, so only edits need to be remembered here.
    """

    changed = Signal()

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._match = match
        self._done: list[LineEdit | Node] = []  # A node stands for a person's move.
        self._undone: list[LineEdit | None] = []  # None stands for moves taken back.
        self._displaced: dict[Node, Node] = {}
        self._reopened: dict[Node, Ending] = {}
        self._furthest = match.current  # Where redoing moves leads.
        match.loaded.connect(self._begin)
        match.line_displaced.connect(self._note_displaced)
        match.move_added.connect(self._note_move)
        match.shown_changed.connect(self._follow)
        match.players_changed.connect(self.changed)
        match.analysing_changed.connect(self._forget_redo)
        self._forget_redo()

    @property
    def undo_title(self) -> Phrase | None:
        """The edit that `undo` would revert, if that is what it would do."""
        return edit.title if (edit := self._last_edit()) else None

    @property
    def redo_title(self) -> Phrase | None:
        """The edit that `redo` would make again, if that is what it would do."""
        return edit.title if (edit := self._next_edit()) else None

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would change anything."""
        return bool(self._last_edit() or self._cut_short() or self._earlier_turn())

    @property
    def can_redo(self) -> bool:
        """Whether `redo` would change anything."""
        return bool(self._next_edit() or self._ending_to_redo() or self._ahead())

    def undo(self) -> None:
        """Revert an edit or an early end, or go back to a person's last turn, or else one move."""
        if edit := self._last_edit():
            del self._done[self._done.index(edit) :]
            self._undone.append(edit)
            edit.revert()
        elif ending := self._cut_short():
            self._reopen(ending)
        elif target := self._earlier_turn():
            self._undone.append(None)
            self.take_back_to(target)

    def redo(self) -> None:
        """Do again what one `undo` undid."""
        if edit := self._next_edit():
            later = self._undone[:-1]
            if self._match.tree.holds(edit.head):
                edit.repeat(edit.head)
            self._undone = later
            self.changed.emit()
        elif ending := self._ending_to_redo():
            self._match.conclude(ending)
        elif ahead := self._ahead():
            self._done.append(ahead[0])
            del self._undone[-1:]
            target = next(filter(self._is_turn, ahead), ahead[-1])
            if self._match.analysing:
                self._match.try_out(target)
            else:
                self._match.tree.take_up(target)
                self._match.rearrange(target, target)

    def take_back_to(self, target: Node) -> None:
        """Take back the moves after a node. They stay in the tree, out of sight."""
        match = self._match
        for node in reversed(self._active.path()[target.ply + 1 :]):
            # Where a line goes on, or analysis has gone back into the game, undo only steps back.
            if not node.next and not (match.analysing and match.is_in_game(node)):
                node.take_back()
                self._give_place_back(node)
        match.note_help()
        match.rearrange(match.current if match.analysing else target, target)

    def promote(self, node: Node) -> None:
        """Put the variation that holds a node in the place of the line that it leaves."""
        match, head = self._match, node.branch_point()
        if head and head.parent:
            edit = self._begin_edit(LineEdit(match, Phrase("Promote Line"), head, self.promote))
            head.parent.continue_with(head)
            is_main = not head.branch_point()
            if is_main:
                match.note_help()
            edit.finish(head.end() if is_main else match.current, node)

    def delete(self, node: Node) -> None:
        """Remove a move and all that follows from it."""
        match, parent = self._match, node.parent
        if parent:
            edit = self._begin_edit(LineEdit(match, Phrase("Delete Line"), node, self.delete))
            parent.remove(node)
            current = match.current
            if not match.tree.holds(current):
                current = match.tree.root.end()
                match.note_help()
            edit.finish(current, parent)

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

    def _cut_short(self) -> Ending | None:
        """Return how the line being played has ended, if not on the board."""
        node = self._match.current
        return None if self._match.analysing or node.next else node.ending

    def _ending_to_redo(self) -> Ending | None:
        match = self._match
        return None if match.analysing or match.tree.finished else self._reopened.get(match.current)

    def _reopen(self, ending: Ending) -> None:
        match, node = self._match, self._match.current
        self._reopened[node], node.ending = ending, None
        match.state.spent = 0
        match.rearrange(node, node)

    def _ahead(self) -> list[Node]:
        path = self._furthest.path()
        return path[self._active.ply + 1 :] if self._active in path else []

    def _note_displaced(self, node: Node, rival: Node) -> None:
        self._displaced[node] = rival

    def _give_place_back(self, node: Node) -> None:
        """Return the main line to the line that a move, now taken back, had taken it from."""
        fork, rival = node.parent, self._displaced.get(node)
        if fork and rival and rival in fork.variations and not (fork.next or rival.undone):
            fork.continue_with(rival)

    def _begin_edit(self, edit: LineEdit) -> LineEdit:
        self._done.append(edit)
        self._undone = []
        return edit

    def _last_edit(self) -> LineEdit | None:
        """Return the latest edit, unless a move made since is still there to be taken back."""
        takeable = self._active.path() if self._earlier_turn() else []
        for done in reversed(self._done):
            if isinstance(done, LineEdit):
                return done
            if done in takeable:
                break
        return None

    def _next_edit(self) -> LineEdit | None:
        return self._undone[-1] if self._undone else None

    def _begin(self) -> None:
        self._done, self._undone, self._displaced, self._reopened = [], [], {}, {}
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
            self._done.append(node)
        self._undone, self._furthest, self._reopened = [], node, {}
        self.changed.emit()

    def _follow(self) -> None:
        if self._active not in self._furthest.path() or not self._match.tree.holds(self._furthest):
            self._furthest = self._active
        self.changed.emit()
