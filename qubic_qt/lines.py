"""Draws the cube's lines: those through a cell, those at stake, and one that has won."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter

from core.engine.qubic import coordinates, lines_through
from core.views.board.markers import pen
from core.views.common.theme import current_colors, faded
from qubic_qt.geometry import Layout
from qubic_qt.pieces import side_color

Line = tuple[int, ...]

_THROUGH_A_PLANE = 0.45
_STYLES = Qt.PenStyle.SolidLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashLine
_BEAM = (7, 0.1), (4.6, 0.22), (2.6, 1)  # Widths in strokes, and their opacities.


def paint_lines_through(
    painter: QPainter, layout: Layout, pieces: Mapping[int, str], cell: int
) -> None:
    """Draw each line in the colour of the side that can still win it, or faded if blocked."""
    colors = current_colors()
    for line in lines_through(cell):
        sides = {pieces[at] for at in line if at in pieces}
        if len(sides) > 1:
            _stroke(painter, layout, line, faded(colors.muted, 0.2), 0.5)
            continue
        color = side_color(sides.pop()) if sides else colors.accent
        _stroke(painter, layout, line, faded(color, 0.6), 0.9)
        if not layout.depth and not layout.stretches(line):
            painter.setPen(pen(faded(color, 0.6), layout.stroke * 0.9))
            painter.drawLines(layout.dashes(line))
        painter.setPen(pen(faded(color, 0.9), layout.stroke * 3))
        painter.drawPoints([layout.centre(at) for at in line])


def paint_lines_at_stake(painter: QPainter, layout: Layout, colors: Mapping[Line, str]) -> None:
    """Light some lines. The first of a colour has filled cells, and the next has dotted frames."""
    drawn: list[str] = []
    for line, color in colors.items():
        rank = drawn.count(color) % len(_STYLES)
        drawn.append(color)
        frame = pen(color, layout.stroke * 1.1, _STYLES[rank]) if rank else Qt.PenStyle.NoPen
        painter.setPen(frame)
        painter.setBrush(faded(color, 0.06 if rank else 0.3))
        for cell in line:
            painter.drawPolygon(layout.outline(cell, 0.07 if rank else 0.03))
        _stroke(painter, layout, line, QColor(color), 1.4, _STYLES[rank])


def paint_win(painter: QPainter, layout: Layout, line: Line, color: str, progress: float) -> None:
    """Send a beam along a line as far as `progress`, lighting each cell as it comes."""
    cells = sorted(line)
    for index, cell in enumerate(cells):
        light = min(max(progress * len(cells) - index, 0), 1)
        painter.setPen(pen(faded(color, light), layout.stroke))
        painter.setBrush(faded(color, 0.18 * light))
        painter.drawPolygon(layout.outline(cell, 0.03))
    start = layout.centre(cells[0])
    reach = QLineF(start, layout.centre(cells[-1])).length() * progress
    core = (0.9, QColor(color).lighter(185))
    layers = [*((width, faded(color, share)) for width, share in _BEAM), core]
    if coordinates(cells[0])[0] == coordinates(cells[-1])[0]:
        layers = [core]  # The pieces touch, and a wide beam would blur them into one.
    for weight, shade in layers:
        _stroke(painter, layout, line, shade, weight, reach=reach if progress < 1 else None)


def _stroke(
    painter: QPainter,
    layout: Layout,
    line: Line,
    color: QColor,
    weight: float,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
    *,
    reach: float | None = None,
) -> None:
    """Draw a line, or its first `reach` pixels. It is fainter behind a plane."""
    start, ink = layout.centre(min(line)), pen(color, layout.stroke * weight, style)
    if layout.depth:
        ink.setCapStyle(Qt.PenCapStyle.FlatCap)  # Or the stretches would overlap.
    painter.setPen(ink)
    for course, is_behind in layout.stretches(line):
        painter.setOpacity(_THROUGH_A_PLANE if is_behind else 1)
        if reach is None:
            painter.drawLine(course)
        elif (left := reach - QLineF(start, course.p1()).length()) > 0:
            painter.drawLine(course.p1(), course.pointAt(min(left / course.length(), 1)))
    painter.setOpacity(1)
