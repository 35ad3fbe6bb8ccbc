"""The list of moves."""

from __future__ import annotations

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from core.engine import tr
from core.model.match import Match
from core.model.move_table import Column, Index, MoveTable
from core.views.panels.move_painter import MovePainter

_FEWEST_ROWS = 3
_Key = Qt.Key
_PLIES: dict[int, int] = {_Key.Key_Left: -1, _Key.Key_Right: 1}


class MoveList(QTableView):
    """Selects the move being looked at, and reports the one that the player picks."""

    picked = Signal(object)
    """The player wants to look at this `Node`."""
    stepped = Signal(int)
    """The player wants to go so many plies along the line."""
    indicated = Signal(tuple)
    """The mouse is on this one `Move`, or on none."""

    def __init__(self, match: Match, table: MoveTable) -> None:
        super().__init__()
        self.table = table
        self._match = match
        self._following = False
        self.setModel(table)
        self.setItemDelegate(MovePainter(table, self))
        self.setAccessibleName(tr("Moves"))
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(Column.NUMBER, QHeaderView.ResizeMode.Fixed)
        header.setMinimumSectionSize(0)
        header.resizeSection(Column.NUMBER, self.fontMetrics().horizontalAdvance("00") + 14)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        # With the real selection, each repaint of the header would ask about every row.
        header.setSelectionModel(QItemSelectionModel(table, header))
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 9)
        table.updated.connect(self._select_shown)
        match.shown_changed.connect(self._select_shown)

    def minimumSizeHint(self) -> QSize:
        """Keep a few rows in sight. The header goes first."""
        return QSize(100, self._height_of(_FEWEST_ROWS))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and Right follow the line. Up and Down go by rows, and so into variations."""
        key, rows = event.key(), self.table.rows
        page = max(1, self.viewport().height() // self.verticalHeader().defaultSectionSize())
        distances: dict[int, int] = {
            _Key.Key_Up: -1,
            _Key.Key_Down: 1,
            _Key.Key_PageUp: -page,
            _Key.Key_PageDown: page,
            _Key.Key_Home: -len(rows),
            _Key.Key_End: len(rows) + 1,
        }
        if key in _PLIES:
            self.stepped.emit(_PLIES[key])
        elif key in distances:
            self._move_by_rows(distances[key])
        else:
            event.ignore()

    def viewportEvent(self, event: QEvent) -> bool:
        """Report the move under the mouse."""
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseMove:
            node = self.table.node_at(self.indexAt(event.position().toPoint()))
            self.indicated.emit((node.move,) if node and node.move else ())
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.MouseButtonRelease):
            self.indicated.emit(())
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the selected move in sight when a card or a comment takes room."""
        super().resizeEvent(event)
        self.horizontalHeader().setVisible(self.height() >= self._height_of(_FEWEST_ROWS + 2))
        self.scrollTo(self.currentIndex())

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        """Report a move chosen with the mouse or a screen reader."""
        super().selectionChanged(selected, deselected)
        if not self._following and (indexes := selected.indexes()):
            self.picked.emit(self.table.node_at(indexes[0]))

    def rowsAboutToBeRemoved(self, parent: Index, start: int, end: int) -> None:
        """Let go of the selection, which Qt would move to a neighbour as if it were picked."""
        self._select(QModelIndex())
        super().rowsAboutToBeRemoved(parent, start, end)

    def _height_of(self, rows: int) -> int:
        return rows * self.verticalHeader().defaultSectionSize() + 2 * self.frameWidth()

    def _move_by_rows(self, distance: int) -> None:
        place, rows = self.table.index_of(self._match.shown), self.table.rows
        number = min(place.row() + distance, len(rows) - 1)
        if number < 0:
            self.picked.emit(self._match.tree.root)
        elif place.column() == Column.SECOND or place.row() + distance >= len(rows):
            self.picked.emit(rows[number].second or rows[number].first)
        else:
            self.picked.emit(rows[number].first or rows[number].second)

    def _select_shown(self) -> None:
        index = self.table.index_of(self._match.shown)
        if self.selectedIndexes() != [index]:
            self._select(index)
            self.scrollTo(index if index.isValid() else self.table.index(0, 0))

    def _select(self, index: QModelIndex) -> None:
        self._following = True
        self.selectionModel().setCurrentIndex(
            index, QItemSelectionModel.SelectionFlag.ClearAndSelect
        )
        self._following = False
