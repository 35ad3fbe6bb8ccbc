"""The game's lines as an item model: a row for each turn, with variations under their turn."""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal

from core.engine import tr
from core.engine.record.node import Node
from core.engine.text import listed
from core.model.play.match_state import MatchChange
from core.model.play.read_only_match import ReadOnlyMatch
from core.views.common.dialogs import Index
from core.views.common.labels import tooltip
from core.views.common.words import ESTIMATED_GRADES, GRADES, MARK_TITLES, move_title

_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_LONGEST_TOOLTIP = 1000


class Column(IntEnum):
    """The turn's number, and each side's move."""

    NUMBER = 0
    FIRST = 1
    SECOND = 2


class Row(NamedTuple):
    """One turn of one line. The start has a row, numbered 0, while it has a comment."""

    number: int
    first: Node | None
    second: Node | None
    depth: int = 0
    """How many variations deep it lies."""
    opens_line: bool = False
    undone: bool = False

    @property
    def key(self) -> tuple[Node | None, int]:
        """What makes it the same row after its second move has come or gone."""
        return self.first or self.second, self.depth


class MoveTable(QAbstractTableModel):
    """Follows a match by inserting and removing only the rows that differ."""

    updated = Signal()
    """The rows are in step with the match again."""

    def __init__(self, match: ReadOnlyMatch) -> None:
        super().__init__(match)
        self.rows: list[Row] = []
        self.shows_undone = False
        """Whether the lines that were only taken back are listed."""
        self._match = match
        self._places: dict[Node, tuple[int, Column]] = {}
        self._visited: list[Node] = []
        match.changed.connect(self._follow)
        self._update()

    def set_shows_undone(self, shown: bool) -> None:
        """List or hide the lines that were only taken back."""
        self.shows_undone = shown
        self._update()

    def index_of(self, node: Node) -> QModelIndex:
        """Return a node's place, which is invalid if it is not listed."""
        return self.index(*self._places[node]) if node in self._places else QModelIndex()

    def node_at(self, index: Index) -> Node | None:
        """Return the node at a place, if there is one."""
        if not index.isValid() or index.column() == Column.NUMBER:
            return None
        row = self.rows[index.row()]
        return row.first if index.column() == Column.FIRST else row.second

    def choices_at(self, node: Node) -> list[Node]:
        """List the moves on show that lead on from a node."""
        return [child for child in node.children if self._is_listed(child)]

    def rowCount(self, parent: Index = _ROOT) -> int:
        """Count the turns of all lines."""
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        """Count the columns."""
        return 0 if parent.isValid() else len(Column)

    def flags(self, index: Index) -> Qt.ItemFlag:
        """Let only moves be selected."""
        return super().flags(index) if self.node_at(index) else Qt.ItemFlag.NoItemFlags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        """Name the sides."""
        if role != _Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        game = self._match.game
        return ["", *(str(game.side_titles[side]) for side in game.sides)][section]

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        """Give a turn's number, or describe a move with its mark, grade and comment."""
        if index.isValid() and index.column() == Column.NUMBER and role == _Role.DisplayRole:
            return str(self.rows[index.row()].number or "")
        node = self.node_at(index)
        if node and role == _Role.DisplayRole:
            return (
                self._match.game.name_move(node.move) + node.mark
                if node.move
                else tr("Start", "the position before any move")
            )
        if node and role == _Role.ToolTipRole:
            return self._tooltip(node)
        if node and role == _Role.AccessibleTextRole:
            return self._spoken(node, self.rows[index.row()])
        return None

    def _tooltip(self, node: Node) -> str:
        words = node.words
        if len(words) > _LONGEST_TOOLTIP:
            words = words[:_LONGEST_TOOLTIP] + "…"
        text = "\n".join(filter(None, [*self._judgements(node), words]))
        return tooltip(text)

    def _spoken(self, node: Node, row: Row) -> str:
        parts = [move_title(self._match.tree, node), *self._judgements(node)]
        if row.undone:
            parts.append(tr("taken back"))
        elif row.depth:
            parts.append(tr("variation, level {depth}", depth=row.depth))
        return listed([*parts, node.words])

    def _judgements(self, node: Node) -> Iterator[str]:
        if node.mark:
            yield str(MARK_TITLES[node.mark])
        if node.grade:
            yield tr("Review: {grade}", grade=GRADES[node.grade])
        elif node.estimated_grade:
            yield tr("Review, estimated: {grade}", grade=ESTIMATED_GRADES[node.estimated_grade])

    def _undone_on_show(self) -> list[Node]:
        return [node for node in self._match.shown.path() if node.undone]

    def _follow(self, change: MatchChange) -> None:
        """A note can bring a row into sight only at the start or in a line taken back."""
        may_add_row = any(
            not node.parent or any(step.undone for step in node.path()) for node in change.notes
        )
        if change.lines or may_add_row or self._undone_on_show() != self._visited:
            self._update()
            return
        for node in change.notes:
            self.dataChanged.emit(self.index_of(node), self.index_of(node))
        self.updated.emit()

    def _update(self) -> None:
        self._visited = self._undone_on_show()
        old, new = self.rows, self._all_rows()
        start = _shared(old, new)
        tail = _shared(old[start:][::-1], new[start:][::-1])
        self._places = {}
        if start + tail < len(old):
            self.beginRemoveRows(_ROOT, start, len(old) - tail - 1)
            self.rows = old[:start] + old[len(old) - tail :]
            self.endRemoveRows()
        if start + tail < len(new):
            self.beginInsertRows(_ROOT, start, len(new) - tail - 1)
            self.rows = self.rows[:start] + new[start : len(new) - tail] + self.rows[start:]
            self.endInsertRows()
        self.rows = new
        for number, row in enumerate(new):
            for node, column in (row.first, Column.FIRST), (row.second, Column.SECOND):
                if node:
                    self._places[node] = number, column
        if new:
            self.dataChanged.emit(self.index(0, 0), self.index(len(new) - 1, Column.SECOND))
        self.updated.emit()

    def _all_rows(self) -> list[Row]:
        root = self._match.tree.root
        rows = [Row(0, root, None)] if root.words else []
        if root.next:
            self._add_line(rows, root.next, 0, undone=False)
        else:
            self._add_variations(rows, root, 1, undone=False)
        return rows

    def _add_line(self, rows: list[Row], head: Node, depth: int, *, undone: bool) -> None:
        """List a line turn by turn, each followed by the variations that replace its moves."""
        tree = self._match.tree
        node: Node | None = head
        while node:
            is_first_side = node.position.turn == tree.game.sides[1]
            first, second = (node, node.next) if is_first_side else (None, node)
            rows.append(
                Row(tree.move_number(node.ply - 1), first, second, depth, node is head, undone)
            )
            for move in first, second:
                if move and move.parent and move is move.parent.next:
                    self._add_variations(rows, move.parent, depth + 1, undone=undone)
            last = second or node
            if not last.next:
                self._add_variations(rows, last, depth + 1, undone=undone)
            node = last.next

    def _add_variations(self, rows: list[Row], fork: Node, depth: int, *, undone: bool) -> None:
        for head in fork.variations:
            if self._is_listed(head):
                self._add_line(rows, head, depth, undone=undone or head.undone)

    def _is_listed(self, node: Node) -> bool:
        """A line that was taken back is hidden, unless the player is in it or has worked on it."""
        return self.shows_undone or node in self._visited or not node.is_discarded


def _shared(old: list[Row], new: list[Row]) -> int:
    """Count the rows with which two lists both begin."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((count for count, (a, b) in pairs if a.key != b.key), min(len(old), len(new)))
