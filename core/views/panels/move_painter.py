"""Draws the cells of the move list."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate, QStyleOptionViewItem

from core.engine import Grade
from core.engine.node import Node
from core.model.move_table import Column, Index, MoveTable, Row
from core.model.words import GRADE_MARKS
from core.views.art import icon
from core.views.markers import pen
from core.views.theme import current_colors

_INDENT = 7
_DEEPEST_INDENT = 3
_PADDING = 6
_COMMENT_SIZE = 13
_PROVED, _ESTIMATED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine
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
        """Draw the move with the player's mark, then the review's grade and a comment's sign."""
        colors, metrics = current_colors(), QFontMetricsF(painter.font())
        painter.drawText(area, _LEFT, text)
        area.setLeft(area.left() + metrics.horizontalAdvance(text) + 4)
        grade = node.grade or node.estimated_grade
        if grade and (sign := GRADE_MARKS.get(grade)):
            # A frame tells the review's question marks from the player's own.
            mark, style = (str(sign), _PROVED) if node.grade else (f"~{sign}", _ESTIMATED)
            box = QRectF(area.left(), 0, metrics.horizontalAdvance(mark) + 6, metrics.height())
            box.moveTop(area.center().y() - box.height() / 2)
            painter.setPen(pen(colors.bad if grade.is_fault else colors.muted, 1, style))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            if grade is not Grade.BEST:
                painter.drawRoundedRect(box, 4, 4)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, mark)
            area.setLeft(box.right() + 3)
        if node.words:
            left = min(area.left(), area.right() - _COMMENT_SIZE)
            bubble = icon("comment").pixmap(_COMMENT_SIZE)
            painter.drawPixmap(QPointF(left, area.center().y() - _COMMENT_SIZE / 2), bubble)
