"""Where the four planes are drawn. There is no perspective, so every line stays straight."""

from __future__ import annotations

import math
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPolygonF, QTransform

from core.engine.qubic import CELL_COUNT, SIZE, cell_at, coordinates

RIM = 0.07
"""The glass around a plane of the 3D view, in cells."""

_MARGIN = 10
_PLANE_LABEL = 26
_SPAN = (SIZE + 2 * RIM) * math.sqrt(2)  # A plane's diagonal: the room it needs to turn in.
_PITCH = _SPAN + 0.3
_SQUASHES = 0.38, 0.6
_DASH = 0.32
_FLAT_GAP, _FLAT_LABEL = 0.5, 0.6  # In cells.
_CRAMPED = 22  # A flat cell of fewer pixels is worth giving up the straight row of planes for.


class Angle(NamedTuple):
    """How far the cube is turned, in degrees, and how steeply it is seen, from 0 to 1."""

    turn: float = 24.5  # Here no line passes through the middle of a cell that is not on it.
    tilt: float = 1


class Stretch(NamedTuple):
    """A straight part of a line through the cube."""

    course: QLineF
    is_behind_glass: bool = False


class Layout:
    """Maps (column, row) in the first plane to the screen. The others lie at their `shifts`."""

    def __init__(self, plane: QTransform, shifts: list[QPointF], depth: float = 0) -> None:
        self._plane, self._shifts = plane, shifts
        self.depth = depth
        """The thickness of a piece in pixels, which is none in the flat view."""
        self.cell_shape = QTransform(plane.m11(), plane.m12(), plane.m21(), plane.m22(), 0, 0)
        """Maps a cell's own square, from -0.5 to 0.5, around the origin."""
        self.width = math.hypot(plane.m11(), plane.m21())
        self.height = math.hypot(plane.m12(), plane.m22())
        self.unit = min(self.width, self.height * 1.25)
        """The size that marks are scaled to."""
        self.stroke = max(1.5, self.unit / 20)
        self.abreast = sum(not shift.y() for shift in shifts)
        """How many planes stand side by side."""
        places = map(coordinates, range(CELL_COUNT))
        self._centres = [self.point(at, row + 0.5, column + 0.5) for at, row, column in places]

    def point(self, plane: int, row: float, column: float) -> QPointF:
        """Place a point of a plane, counted in cells from its first corner."""
        return self._plane.map(QPointF(column, row)) + self._shifts[plane]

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
        return self._plane.map(square).translated(self._shifts[plane])

    def reach(self) -> float:
        """Say how far a plane of the 3D view can come to either side of its middle as it turns."""
        return self.width * _SPAN / 2

    def cell_at(self, point: QPointF) -> int | None:
        """Find the cell under a point. Planes never overlap, so there is one at most."""
        inverse = self._plane.inverted()[0]
        for plane in range(SIZE):
            inside = inverse.map(point - self._shifts[plane])
            if 0 <= inside.x() < SIZE and 0 <= inside.y() < SIZE:
                return cell_at(plane, int(inside.y()), int(inside.x()))
        return None

    def stretches(self, line: tuple[int, ...]) -> list[Stretch]:
        """Lay a line from its first cell to its last.

        Between planes it passes behind the glass. In the flat view it would cross other cells
        there, and so is left out.
        """
        cells = sorted(line)
        whole = QLineF(self.centre(cells[0]), self.centre(cells[-1]))
        if coordinates(cells[0])[0] == coordinates(cells[-1])[0]:
            return [Stretch(whole)]
        if not self.depth:
            return []
        result: list[Stretch] = []
        for upper, lower in pairwise(cells):
            course = QLineF(self.centre(upper), self.centre(lower))
            edge = self._leaving(coordinates(upper)[0], course)
            result += Stretch(QLineF(course.p1(), edge), True), Stretch(QLineF(edge, course.p2()))
        return result

    def dashes(self, line: tuple[int, ...]) -> list[QLineF]:
        """Show a line's direction within each of its own cells, if it is straight on screen."""
        if self.abreast not in (1, SIZE):
            return []
        whole = QLineF(self.centre(line[0]), self.centre(line[-1]))
        reach = (whole.p2() - whole.p1()) * (_DASH * self.width / whole.length())
        return [QLineF(at - reach, at + reach) for at in map(self.centre, line)]

    def _leaving(self, plane: int, course: QLineF) -> QPointF:
        """Find where a course that starts on a plane comes out from under it."""
        for corners in pairwise(self.plane_outline(plane, RIM).toList()):
            kind, point = course.intersects(QLineF(*corners))
            if kind == QLineF.IntersectionType.BoundedIntersection:
                return point
        return course.p2()


def flat(area: QRectF) -> Layout:
    """Lay square planes in a column or a row or, if they are cramped so, two by two."""
    area = area.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    column, folded, row = (_grid(area, abreast) for abreast in (1, 2, SIZE))
    straight = column if column.width >= row.width else row
    return folded if straight.width < min(_CRAMPED, folded.width) else straight


def _grid(area: QRectF, abreast: int) -> Layout:
    """Centre the planes with room for their labels: to the left of a column, or else below."""
    rows = SIZE // abreast
    left, below = (_PLANE_LABEL, 0) if abreast == 1 else (0, _PLANE_LABEL)
    wide, high = (count * (SIZE + _FLAT_GAP) - _FLAT_GAP + _FLAT_LABEL for count in (abreast, rows))
    side = max(1, int(min((area.width() - left) / wide, (area.height() - rows * below) / high)))
    pitch = round((SIZE + _FLAT_GAP) * side)
    shifts = [QPointF(n % abreast * pitch, n // abreast * (pitch + below)) for n in range(SIZE)]
    extent = QPointF(left + wide * side, rows * below + high * side)
    corner = (area.center() - extent / 2 + QPointF(left, _FLAT_LABEL * side)).toPoint()
    return Layout(QTransform(side, 0, 0, side, corner.x(), corner.y()), shifts)


def isometric(area: QRectF, angle: Angle) -> Layout:
    """Stack slanted planes with no perspective, far enough apart that no cell is ever hidden.

    The scale and the gaps depend on the area alone, so the cube keeps its size at every angle.
    """
    ends = _MARGIN + min(area.width(), area.height()) * 0.02
    area = area.adjusted(_MARGIN + _PLANE_LABEL, ends, -_MARGIN - 6, -ends - 4)
    length = 3 * _PITCH + _SPAN
    filling = max(area.height(), 1) / length / (max(area.width(), 1) / _SPAN)
    squash = min(max(filling, _SQUASHES[0]), _SQUASHES[1])
    width = max(1, min(area.width() / _SPAN, area.height() / length / squash))
    height = width * squash * angle.tilt
    sine, cosine = math.sin(math.radians(angle.turn)), math.cos(math.radians(angle.turn))
    plane = QTransform(width * cosine, height * sine, -width * sine, height * cosine, 0, 0)
    step = QPointF(0, _PITCH * width * squash)
    corner = area.center() - step * 1.5 - plane.map(QPointF(SIZE / 2, SIZE / 2))
    depth = width * squash * 0.17
    shifts = [step * number for number in range(SIZE)]
    return Layout(plane * QTransform.fromTranslate(corner.x(), corner.y()), shifts, depth)
