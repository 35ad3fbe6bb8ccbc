"""Draws the empty cube: four chequered planes, which are slabs in the 3D view."""

from __future__ import annotations

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from core.engine.qubic import SIZE, cell_at
from core.views.board.markers import draw_badge, draw_text, pen
from core.views.common.theme import current_colors, faded
from qubic_qt.geometry import RIM, Layout
from qubic_qt.labels import edge_labels, plane_labels

_SHADED = [
    cell_at(0, row, column) for row in range(SIZE) for column in range(SIZE) if (row + column) % 2
]
_BOLD_GRID = 24  # The least height of a cell, in pixels, that is ruled with bolder lines.
_HAIR = 0.7  # The distance between hairlines, in the screen's own pixels.


def paint_planes(painter: QPainter, layout: Layout) -> None:
    """Draw the planes and their labels."""
    colors = current_colors()
    if layout.depth:
        _paint_far_walls(painter, layout)
    shaded = [layout.outline(cell) for cell in _SHADED]
    for plane in range(SIZE):
        painter.save()
        painter.translate(layout.point(plane, 0, 0) - layout.point(0, 0, 0))
        if layout.depth:
            _paint_flanks(painter, layout)
        _paint_plane(painter, layout, shaded)
        painter.restore()
    for number, at, size in plane_labels(layout):
        draw_badge(painter, at, size, str(number), colors.accent, colors.on_accent)
    for number, at, size in edge_labels(layout):
        draw_text(painter, at, size, str(number), colors.muted)


def _paint_plane(painter: QPainter, layout: Layout, shaded: list[QPolygonF]) -> None:
    """Draw the first plane. The others are the same, but for their places."""
    colors, outline = current_colors(), layout.plane_outline(0)
    if layout.depth:
        _fill(painter, [layout.plane_outline(0, RIM)], QColor(colors.rim))
    _fill(painter, [outline], QColor(colors.cell))
    _fill(painter, shaded, QColor(colors.shaded_cell))
    grid = [QLineF(layout.point(0, at, 0), layout.point(0, at, SIZE)) for at in range(SIZE + 1)]
    grid += [QLineF(layout.point(0, 0, at), layout.point(0, SIZE, at)) for at in range(SIZE + 1)]
    if layout.depth:
        _rule(painter, grid, colors.rule, is_bold=layout.height >= _BOLD_GRID)
        _rule(painter, _edges(layout), colors.rule)
        return
    painter.translate(0.5, 0.5)
    painter.setPen(pen(colors.rule, 1))
    painter.drawLines(grid)
    painter.setPen(pen(colors.rule, 3 if layout.height >= _BOLD_GRID else 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(outline.boundingRect(), 2, 2)


def _paint_flanks(painter: QPainter, layout: Layout) -> None:
    """Give a plane its thickness, lit from the left."""
    colors, down = current_colors(), QPointF(0, layout.depth)
    for edge in _edges(layout):
        if edge.dx() < 0:  # The corners run clockwise, so this is a near edge.
            turned_right = (1 + edge.dy() / layout.height / (SIZE + 2 * RIM)) / 2
            shade = QColor(colors.rim).darker(round(105 + 30 * turned_right))
            _fill(painter, [_swept(edge, down)], shade)
            _rule(painter, [edge.translated(down)], colors.rule)


def _paint_far_walls(painter: QPainter, layout: Layout) -> None:
    """Hint at the two sides of the cube that are seen between the planes."""
    height = layout.point(SIZE - 1, 0, 0) - layout.point(0, 0, 0)
    for edge in _edges(layout):
        if edge.dx() > 0:
            turned_left = (1 + edge.dy() / layout.height / (SIZE + 2 * RIM)) / 2
            wall = faded(current_colors().accent, 0.03 + 0.07 * turned_left)
            _fill(painter, [_swept(edge, height)], wall)


def _edges(layout: Layout) -> list[QLineF]:
    return [QLineF(*ends) for ends in pairwise(layout.plane_outline(0, RIM).toList())]


def _swept(edge: QLineF, by: QPointF) -> QPolygonF:
    return QPolygonF([edge.p1(), edge.p2(), edge.p2() + by, edge.p1() + by])


def _fill(painter: QPainter, shapes: list[QPolygonF], color: QColor) -> None:
    """Fill large shapes. Lines will cover their slanted edges, so they need no slow smoothing."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    for shape in shapes:
        painter.drawConvexPolygon(shape)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def _rule(painter: QPainter, lines: list[QLineF], color: str, *, is_bold: bool = False) -> None:
    """Draw slanted lines as hairlines side by side, which is many times quicker than a wide pen."""
    ratio = painter.device().devicePixelRatioF()
    painter.setPen(QPen(QColor(color), 0))
    for number in range(round(ratio) + is_bold):
        painter.drawLines([_moved_aside(line, number * _HAIR / ratio) for line in lines])


def _moved_aside(line: QLineF, distance: float) -> QLineF:
    is_steep = abs(line.dy()) > abs(line.dx())
    return line.translated(distance, 0) if is_steep else line.translated(0, distance)
