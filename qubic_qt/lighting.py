"""Lights a named idea in the cube: its plane, and the cells that make it."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPolygonF

from core.engine.qubic import SIZE, coordinates
from core.engine.rules.idea import Idea
from core.views.board.markers import pen
from core.views.common.theme import current_colors, faded
from qubic_qt.geometry import Layout

_CORNERS_IN_TURN = 0, SIZE - 1, SIZE**2 - 1, SIZE * (SIZE - 1)


def paint_idea(painter: QPainter, layout: Layout, idea: Idea) -> None:
    """In the 3D view, a plane that crosses the floors is also a sheet of glass between them."""
    color = current_colors().good
    floors = {coordinates(cell)[0] for cell in idea.area}
    if layout.depth and len(floors) > 1:
        painter.setPen(pen(faded(color, 0.55), layout.stroke * 0.6))
        painter.setBrush(faded(color, 0.1))
        painter.drawPolygon(QPolygonF([layout.centre(idea.area[at]) for at in _CORNERS_IN_TURN]))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(color, 0.3))
    for cell in idea.area or idea.cells:
        painter.drawPolygon(layout.outline(cell, 0.02))
    painter.setPen(pen(color, layout.stroke * 1.2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for cell in idea.cells:
        painter.drawPolygon(layout.outline(cell, 0.04))
