"""Undo and redo: of moves, and of promoting and deleting lines."""

from __future__ import annotations

from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from core.engine.record.node import Node
from core.engine.rules.results import Ending
from core.model.play.match import Match
from core.model.play.match_state import EditKind, LineEdit, MatchChange
from core.storage import by_message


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
        self._reopened: dict[Node, Ending] = {}
        self._furthest = match.current  # Where redoing moves leads.
        match.changed.connect(self._follow)
        self._forget_redo()

    @property
    def edit_to_undo(self) -> LineEdit | None:
        """The latest edit, unless a move made since is still there to be taken back."""
        takeable = self._active.path() if self._earlier_turn() else []
        for done in reversed(self._done):
            if isinstance(done, LineEdit):
                return done
            if done in takeable:
                break
        return None

    @property
    def edit_to_redo(self) -> LineEdit | None:
        """The edit that `redo` would make again, if that is what it would do."""
        return self._undone[-1] if self._undone else None

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would change anything."""
        return bool(self.edit_to_undo or self._cut_short() or self._earlier_turn())

    @property
    def can_redo(self) -> bool:
        """Whether `redo` would change anything."""
        return bool(self.edit_to_redo or self._ending_to_redo() or self._ahead())

    @property
    def undoes_what_was_sent(self) -> bool:
        """Whether `undo` would take back a part of a game by message that the friend may have."""
        match, tree = self._match, self._match.tree
        is_in_game = match.current is tree.root.end() and not (match.analysing or self.edit_to_undo)
        return is_in_game and bool(by_message.own_side(tree)) and not by_message.needs_sending(tree)

    def undo(self) -> None:
        """Revert an edit or an early end, or go back to a person's last turn, or else one move."""
        match = self._match
        if edit := self.edit_to_undo:
            del self._done[self._done.index(edit) :]
            self._undone.append(edit)
            match.revert(edit)
        elif ending := self._cut_short():
            self._reopened[match.current] = ending
            match.reopen()
        elif target := self._earlier_turn():
            self._undone.append(None)
            match.take_back_to(target)

    def redo(self) -> None:
        """Do again what one `undo` undid."""
        match = self._match
        if edit := self.edit_to_redo:
            later = self._undone[:-1]
            if match.tree.holds(edit.head):
                (match.promote if edit.kind is EditKind.PROMOTE else match.delete)(edit.head)
            self._undone = later
            self.changed.emit()
        elif ending := self._ending_to_redo():
            match.conclude(ending)
        elif ahead := self._ahead():
            self._done.append(ahead[0])
            del self._undone[-1:]
            match.bring_back(next(filter(self._is_turn, ahead), ahead[-1]))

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

    def _ahead(self) -> list[Node]:
        path = self._furthest.path()
        ahead = path[self._active.ply + 1 :] if self._active in path else []
        if self._match.is_by_message and not self._match.analysing:
            return self._really_played(ahead)
        return ahead

    def _really_played(self, ahead: list[Node]) -> list[Node]:
        """Stop before a friend's move that no message has brought, such as one from Explore."""
        tree = self._match.tree
        sent = max((node.ply for node in ahead if by_message.is_sent(tree, node)), default=0)
        own = by_message.own_side(tree)
        return list(takewhile(lambda node: node.ply <= sent or node.position.turn != own, ahead))

    def _follow(self, change: MatchChange) -> None:
        match = self._match
        if change.loaded:
            self._done, self._undone, self._reopened = [], [], {}
        if change.loaded or change.analysing:
            self._forget_redo()
        elif self._active not in self._furthest.path() or not match.tree.holds(self._furthest):
            self._furthest = self._active
        if change.edit:
            self._done.append(change.edit)
            self._undone = []
        if node := change.move:
            if match.analysing or match.game.opponent(node.position.turn) in match.people:
                self._done.append(node)
            self._undone, self._furthest, self._reopened = [], node, {}
        self.changed.emit()

    def _forget_redo(self) -> None:
        """Let redo lead only along the moves that follow the active node, or were taken from it."""
        node = self._active.end()
        if node.variations and node.variations[0].undone:
            node = node.variations[0].end()
        self._furthest = node
