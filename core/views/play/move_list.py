"""The list of moves, and the drawing of its cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QTableView,
    QWidget,
)

from core.engine import Grade, tr
from core.engine.record.node import Node
from core.model.play.read_only_match import ReadOnlyMatch
from core.views.board.markers import pen
from core.views.common.art import icon
from core.views.common.dialogs import Index
from core.views.common.theme import current_colors, scaled
from core.views.common.words import FAULTS
from core.views.play.move_table import Column, MoveTable, Row

if TYPE_CHECKING:
    from PySide6.QtWidgets import QStyleOptionViewItem

_INDENT = 7
_DEEPEST_INDENT = 3
_PADDING = 6
_COMMENT_SIZE = 13
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class MovePainter(QStyledItemDelegate):
    """A variation is a shaded band with a rail for each level. The main line has neither."""

    def __init__(self, table: MoveTable, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._table, self._selection = table, view.selectionModel()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Draw a number or a move."""
        row, colors = self._table.rows[index.row()], current_colors()
        cell = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        font = QFont(option.font)
        font.setItalic(row.undone)
        if row.depth:
            font.setPointSizeF(font.pointSizeF() * 0.92)
            cell.setTop(cell.top() + (3 if row.opens_line else 0))
            painter.fillRect(cell, QColor(colors.window))
        painter.setFont(font)
        indent = _INDENT * min(row.depth, _DEEPEST_INDENT)
        if index.column() == Column.NUMBER:
            self._paint_rails(painter, cell, row)
            painter.setPen(QColor(colors.muted))
            inside = cell.adjusted(_PADDING + indent * 0.7, 0, 0, 0)
            painter.drawText(inside, _LEFT | Qt.TextFlag.TextDontClip, index.data())
        elif node := self._table.node_at(index):
            if self._selection.isSelected(index):
                painter.setPen(pen(colors.accent, 1))
                painter.setBrush(QColor(colors.tint))
                painter.drawRoundedRect(cell.adjusted(1.5, 1.5, -1.5, -1.5), 4, 4)
            painter.setPen(QColor(colors.muted if row.undone else colors.text))
            self._paint_move(painter, cell.adjusted(_PADDING + indent, 0, 0, 0), node, index.data())
        elif index.column() == Column.FIRST:
            painter.setPen(QColor(colors.muted))
            painter.drawText(cell.adjusted(_PADDING + indent, 0, 0, 0), _LEFT, "…")
        painter.restore()

    def _paint_rails(self, painter: QPainter, cell: QRectF, row: Row) -> None:
        colors = current_colors()
        levels = min(row.depth, _DEEPEST_INDENT)
        for level in range(levels):
            is_own = level == levels - 1 and not row.undone
            rail = QRectF(cell.left() + 2 + level * _INDENT * 0.7, cell.top(), 2, cell.height())
            painter.fillRect(rail, QColor(colors.accent if is_own else colors.grid))

    def _paint_move(self, painter: QPainter, area: QRectF, node: Node, text: str) -> None:
        """Draw the move with the player's mark, then a review's fault and a comment's sign."""
        metrics = QFontMetricsF(painter.font())
        painter.drawText(area, _LEFT, text)
        area.setLeft(area.left() + metrics.horizontalAdvance(text) + 4)
        if word := FAULTS.get(node.grade or node.estimated_grade or Grade.UNKNOWN):
            area.setLeft(
                self._paint_fault(painter, area, str(word), is_proved=bool(node.grade)) + 3
            )
        if node.words:
            left = min(area.left(), area.right() - _COMMENT_SIZE)
            bubble = icon("comment").pixmap(_COMMENT_SIZE)
            painter.drawPixmap(QPointF(left, area.center().y() - _COMMENT_SIZE / 2), bubble)

    def _paint_fault(self, painter: QPainter, area: QRectF, word: str, *, is_proved: bool) -> float:
        """Draw a solid label, or a dashed one for an estimate, and return where it ends."""
        colors, font = current_colors(), painter.font()
        font.setPointSizeF(font.pointSizeF() * 0.8)
        font.setItalic(not is_proved)
        #: {fault} is such as "mistake". The question mark says that it is only a guess.
        metrics, text = QFontMetricsF(font), word if is_proved else tr("{fault}?", fault=word)
        if metrics.horizontalAdvance(text) + _PADDING > area.width():
            text = "✗"
        box = QRectF(
            area.left(), 0, metrics.horizontalAdvance(text) + _PADDING, metrics.height() + 2
        )
        box.moveTop(area.center().y() - box.height() / 2)
        painter.setFont(font)
        painter.setPen(
            pen(colors.bad, 1, Qt.PenStyle.SolidLine if is_proved else Qt.PenStyle.DashLine)
        )
        painter.setBrush(QColor(colors.bad if is_proved else colors.surface))
        painter.drawRoundedRect(box, 4, 4)
        painter.setPen(QColor(colors.surface if is_proved else colors.bad))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        return box.right()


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

    def __init__(self, match: ReadOnlyMatch, table: MoveTable) -> None:
        super().__init__()
        self.table = table
        self._match = match
        self._following = False
        # To wrap a viewport that Qt has made, PySide would first load every kind of widget.
        self.setViewport(QWidget())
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
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        # With the real selection, each repaint of the header would ask about every row.
        header.setSelectionModel(QItemSelectionModel(table, header))
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        self.verticalHeader().hide()
        self._measure()
        table.updated.connect(self._select_shown)

    def sizeHint(self) -> QSize:
        """Ask for little, and take what is left."""
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        """Keep a few rows in sight. The header goes first."""
        return QSize(100, self._height_of(_FEWEST_ROWS))

    def changeEvent(self, event: QEvent) -> None:
        """Follow the size of text."""
        if event.type() == QEvent.Type.FontChange:
            self._measure()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Say what the list is for, while it is empty."""
        super().paintEvent(event)
        if not self.table.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(current_colors().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.viewport().rect(), flags, tr("The moves will be listed here.")
                )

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

    def _measure(self) -> None:
        metrics = self.fontMetrics()
        self.horizontalHeader().resizeSection(Column.NUMBER, metrics.horizontalAdvance("00") + 12)
        self.verticalHeader().setDefaultSectionSize(metrics.height() + scaled(8))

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
