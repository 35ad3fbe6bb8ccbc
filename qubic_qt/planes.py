"""Draws the empty cube: panes of glass in the 3D view, and cards if flat or in high contrast."""

from __future__ import annotations

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPolygonF, QRadialGradient

from core.engine.qubic import SIZE
from core.views.board.markers import draw_badge, draw_text, pen
from core.views.common.theme import THEMES, current_colors, faded
from qubic_qt.geometry import RIM, Layout
from qubic_qt.labels import edge_labels, plane_labels

_WHITE = "#ffffff"


def paint_planes(painter: QPainter, layout: Layout) -> None:
    """Draw the planes and their labels."""
    colors = current_colors()
    is_glass = layout.depth and colors != THEMES["contrast"]
    if is_glass:
        _paint_glow(painter, layout)
        _paint_far_walls(painter, layout)
    for plane in reversed(range(SIZE)):
        (_paint_pane if is_glass else _paint_card)(painter, layout, plane)
    for number, at, size in plane_labels(layout):
        draw_badge(painter, at, size, str(number), colors.tint, colors.accent)
    for number, at, size in edge_labels(layout):
        draw_text(painter, at, size, str(number), colors.muted)


def _paint_card(painter: QPainter, layout: Layout, plane: int) -> None:
    colors = current_colors()
    painter.setPen(pen(colors.grid, 1.2))
    painter.setBrush(QColor(colors.surface))
    if layout.depth:
        painter.drawPolygon(layout.plane_outline(plane))
    else:
        painter.drawRoundedRect(layout.plane_outline(plane).boundingRect(), 4, 4)
    painter.setPen(pen(faded(colors.grid, 0.75), 1))
    _paint_grid(painter, layout, plane, 0)


def _paint_pane(painter: QPainter, layout: Layout, plane: int) -> None:
    colors, outline = current_colors(), layout.plane_outline(plane, RIM)
    is_dark = QColor(colors.window).lightness() < 128
    shine, bounds = 0.22 if is_dark else 1, outline.boundingRect()
    down = QPointF(0, layout.depth)

    flank = QLinearGradient(bounds.topLeft(), bounds.topRight())
    flank.setStops(_fading(colors.accent, 0.3, 0.5, 0.28, 0.6))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(flank)
    for start, end in pairwise(outline.toList()):
        if end.x() < start.x():  # The corners run clockwise, so this is a near edge.
            painter.drawPolygon(QPolygonF([start, end, end + down, start + down]))

    body = QLinearGradient(bounds.topLeft(), bounds.bottomRight())
    body.setStops(_fading(colors.first, 0.03, 0.06, 0.16, 0.2))
    sheen = QLinearGradient(bounds.topLeft(), bounds.bottomRight())
    sheen.setStops(_fading(_WHITE, *(shine * share for share in (1, 0.9, 0.4, 0.5, 0.15, 0.2))))
    _wash(painter, outline, body)
    _wash(painter, outline, sheen)

    painter.setPen(pen(faded(colors.accent, 0.42 if is_dark else 0.3), 1))
    _paint_grid(painter, layout, plane, RIM)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(faded(_WHITE, max(shine, 0.35)), 1))  # Any wider takes 20 times as long.
    painter.drawPolygon(layout.plane_outline(plane, RIM * 0.45))
    painter.setPen(pen(faded(colors.accent, 0.7 if is_dark else 0.5), 1))
    painter.drawPolygon(outline)


def _paint_grid(painter: QPainter, layout: Layout, plane: int, rim: float) -> None:
    ends = -rim, SIZE + rim
    for index in range(1, SIZE):
        painter.drawLine(*(layout.point(plane, index, end) for end in ends))
        painter.drawLine(*(layout.point(plane, end, index) for end in ends))


def _paint_far_walls(painter: QPainter, layout: Layout) -> None:
    """Hint at the two sides of the cube that are seen through the panes."""
    accent = current_colors().accent
    height = layout.point(SIZE - 1, 0, 0) - layout.point(0, 0, 0)
    for start, end in pairwise(layout.plane_outline(0, RIM).toList()):
        if end.x() > start.x():
            wall = QLinearGradient(QPointF(start.x(), 0), QPointF(end.x(), 0))
            toward_the_back = (0.03, 0.1) if end.y() < start.y() else (0.13, 0.04)
            wall.setStops(_fading(accent, *toward_the_back))
            _wash(painter, QPolygonF([start, end, end + height, start + height]), wall)


def _paint_glow(painter: QPainter, layout: Layout) -> None:
    """Stand the cube on a pool of its own light."""
    glow = QRadialGradient(0, 0, 1)
    glow.setStops(_fading(current_colors().accent, 0.3, 0.26, 0.12, 0))
    painter.save()
    painter.translate(layout.point(SIZE - 1, SIZE / 2, SIZE / 2) + QPointF(0, layout.height * 0.6))
    painter.scale(layout.reach(), layout.height * 2.7)
    painter.fillRect(QRectF(-1, -1, 2, 2), glow)
    painter.restore()


def _wash(painter: QPainter, shape: QPolygonF, tint: QLinearGradient) -> None:
    """Tint a large shape. Outlines will cover its slanted edges, so they need no slow smoothing."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tint)
    painter.drawPolygon(shape)
    painter.restore()


def _fading(color: str, *opacities: float) -> list[tuple[float, QColor]]:
    """Make a gradient's stops, evenly spaced."""
    last = len(opacities) - 1
    return [(index / last, faded(color, opacity)) for index, opacity in enumerate(opacities)]
