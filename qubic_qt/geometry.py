"""Where the four planes are drawn. Both layouts are affine, so every line stays straight."""

from __future__ import annotations

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF, QTransform

from core.engine.qubic import CELL_COUNT, SIZE, cell_at, coordinates

_MARGIN = 10
_PLANE_LABEL = 26


class Angle(NamedTuple):
    """How far the cube is turned, in degrees, and how steeply it is seen, relative to the usual."""

    turn: float = 19.5  # Here no line passes through the middle of a cell that is not on it.
    tilt: float = 1


class Layout:
    """Maps (column, row) in the first plane to the screen; each further plane is one `step` on."""

    def __init__(self, plane: QTransform, step: QPointF, depth: float = 0) -> None:
        self._plane, self._step = plane, step
        self.depth = depth
        """The thickness of a piece, in pixels."""
        self.cell_shape = QTransform(plane.m11(), plane.m12(), plane.m21(), plane.m22(), 0, 0)
        """Maps a cell's own square, from -0.5 to 0.5, around the origin."""
        self.width = math.hypot(plane.m11(), plane.m21())
        self.height = math.hypot(plane.m12(), plane.m22())
        places = map(coordinates, range(CELL_COUNT))
        self._centres = [self.point(at, row + 0.5, column + 0.5) for at, row, column in places]

    def point(self, plane: int, row: float, column: float) -> QPointF:
        """Place a point of a plane, counted in cells from its first corner."""
        return self._plane.map(QPointF(column, row)) + self._step * plane

    def centre(self, cell: int) -> QPointF:
        """Place the middle of a cell."""
        return self._centres[cell]

    def outline(self, cell: int, inset: float = 0) -> QPolygonF:
        """Place the edge of a cell, drawn in by a share of its side."""
        half = 0.5 - inset
        square = QPolygonF(QRectF(-half, -half, 2 * half, 2 * half))
        return self.cell_shape.map(square).translated(self.centre(cell))

    def plane_outline(self, plane: int, rim: float = 0) -> QPolygonF:
        """Place the edge of a plane, with a rim measured in cells."""
        square = QPolygonF(QRectF(-rim, -rim, SIZE + 2 * rim, SIZE + 2 * rim))
        return self._plane.map(square).translated(self._step * plane)

    def cell_at(self, point: QPointF) -> int | None:
        """Find the cell under a point. Planes never overlap, so there is one at most."""
        inverse = self._plane.inverted()[0]
        for plane in range(SIZE):
            inside = inverse.map(point - self._step * plane)
            if 0 <= inside.x() < SIZE and 0 <= inside.y() < SIZE:
                return cell_at(plane, int(inside.y()), int(inside.x()))
        return None


def flat(area: QRectF) -> Layout:
    """Lay square planes in a column or in a row, whichever makes them larger."""
    area = area.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    pitch, label = SIZE + 0.5, 0.6
    length = 3 * pitch + SIZE + label
    upright = min((area.width() - _PLANE_LABEL) / (SIZE + label), area.height() / length)
    across = min(area.width() / length, (area.height() - _PLANE_LABEL) / (SIZE + label))
    side = max(1, int(max(upright, across)))
    gap = round(pitch * side)
    step = QPointF(0, gap) if upright >= across else QPointF(gap, 0)
    corner = area.center() - step * 1.5 - QPointF(side, side) * (SIZE / 2)
    if upright >= across:
        corner += QPointF((_PLANE_LABEL - label * side) / 2, label * side / 2)
    else:
        corner += QPointF(-label * side / 2, (label * side - _PLANE_LABEL) / 2)
    return Layout(QTransform(side, 0, 0, side, round(corner.x()), round(corner.y())), step)


def isometric(area: QRectF, angle: Angle) -> Layout:
    """Stack slanted planes with no perspective, far enough apart that no cell is ever hidden."""
    area = area.adjusted(_MARGIN + _PLANE_LABEL, _MARGIN + 6, -_MARGIN - 16, -_MARGIN - 8)
    sine, cosine = math.sin(math.radians(angle.turn)), math.cos(math.radians(angle.turn))
    span = (SIZE + 0.3) * (abs(sine) + abs(cosine))
    pitch = (SIZE + 0.95) / max(abs(sine), abs(cosine))
    length = 3 * pitch + span
    filling = max(area.height(), 1) / length / (max(area.width(), 1) / span)
    squash = min(max(filling, 0.42), 0.62) * angle.tilt
    width = max(1, min(area.width() / span, area.height() / length / squash))
    height = width * squash
    plane = QTransform(width * cosine, height * sine, -width * sine, height * cosine, 0, 0)
    step = QPointF(0, pitch * height)
    corner = area.center() - step * 1.5 - plane.map(QPointF(SIZE / 2, SIZE / 2))
    return Layout(plane * QTransform.fromTranslate(corner.x(), corner.y()), step, height * 0.13)
