"""Draws the empty cube: four chequered planes, which are slabs in the 3D view."""

from __future__ import annotations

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
    """Draw the first plane in the place of each, and then the labels."""
    colors = current_colors()
    if layout.depth:
        _paint_far_walls(painter, layout)
    shaded = [layout.outline(cell) for cell in _SHADED]
    grid = _grid(layout)
    if layout.depth:
        ratio = painter.device().devicePixelRatioF()
        grid = _hairlines(grid, ratio, is_bold=layout.height >= _BOLD_GRID)
        underside = [edge.translated(0, layout.depth) for edge in layout.edges if _is_near(edge)]
        grid += _hairlines(layout.edges + underside, ratio)
    for plane in range(SIZE):
        painter.save()
        painter.translate(layout.point(plane, 0, 0) - layout.point(0, 0, 0))
        (_paint_slab if layout.depth else _paint_card)(painter, layout, shaded, grid)
        painter.restore()
    for number, at, size in plane_labels(layout):
        draw_badge(painter, at, size, str(number), colors.accent, colors.on_accent)
    for number, at, size in edge_labels(layout):
        draw_text(painter, at, size, str(number), colors.muted)


def _paint_card(
    painter: QPainter, layout: Layout, shaded: list[QPolygonF], grid: list[QLineF]
) -> None:
    colors = current_colors()
    _paint_cells(painter, layout, shaded)
    painter.translate(0.5, 0.5)
    painter.setPen(pen(colors.rule, 1))
    painter.drawLines(grid)
    painter.setPen(pen(colors.rule, 3 if layout.height >= _BOLD_GRID else 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(layout.plane_outline(0).boundingRect(), 2, 2)


def _paint_slab(
    painter: QPainter, layout: Layout, shaded: list[QPolygonF], grid: list[QLineF]
) -> None:
    """Draw a plane with its thickness, lit from the left."""
    colors = current_colors()
    for edge in filter(_is_near, layout.edges):
        shade = QColor(colors.rim).darker(round(105 + 30 * _descent(layout, edge)))
        _fill(painter, [_swept(edge, QPointF(0, layout.depth))], shade)
    _fill(painter, [layout.plane_outline(0, RIM)], QColor(colors.rim))
    _paint_cells(painter, layout, shaded)
    painter.setPen(QPen(QColor(colors.rule), 0))
    painter.drawLines(grid)


def _paint_cells(painter: QPainter, layout: Layout, shaded: list[QPolygonF]) -> None:
    colors = current_colors()
    _fill(painter, [layout.plane_outline(0)], QColor(colors.cell))
    _fill(painter, shaded, QColor(colors.shaded_cell))


def _paint_far_walls(painter: QPainter, layout: Layout) -> None:
    """Hint at the two sides of the cube that are seen between the planes."""
    height = layout.point(SIZE - 1, 0, 0) - layout.point(0, 0, 0)
    for edge in layout.edges:
        if not _is_near(edge):
            wall = faded(current_colors().accent, 0.03 + 0.07 * _descent(layout, edge))
            _fill(painter, [_swept(edge, height)], wall)


def _grid(layout: Layout) -> list[QLineF]:
    steps = range(SIZE + 1)
    rows = [QLineF(layout.point(0, at, 0), layout.point(0, at, SIZE)) for at in steps]
    return rows + [QLineF(layout.point(0, 0, at), layout.point(0, SIZE, at)) for at in steps]


def _is_near(edge: QLineF) -> bool:
    return edge.dx() < 0


def _descent(layout: Layout, edge: QLineF) -> float:
    """Say how an edge runs, from 0 for away from the player to 1 for toward."""
    return (1 + edge.dy() / layout.height / (SIZE + 2 * RIM)) / 2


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


def _hairlines(lines: list[QLineF], ratio: float, *, is_bold: bool = False) -> list[QLineF]:
    """Make up each line of hairlines side by side: a wide pen is many times slower on a slant."""
    offsets = [number * _HAIR / ratio for number in range(round(ratio) + is_bold)]
    return [_moved_aside(line, offset) for line in lines for offset in offsets]


def _moved_aside(line: QLineF, distance: float) -> QLineF:
    is_steep = abs(line.dy()) > abs(line.dx())
    return line.translated(distance, 0) if is_steep else line.translated(0, distance)
