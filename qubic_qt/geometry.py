"""Where cells and lines are drawn. There is no perspective, so every line stays straight."""

from __future__ import annotations

import math
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPolygonF, QTransform

from core.engine.qubic import SIZE, cell_at, coordinates

RIM = 0.07
"""The border of a plane of the 3D view, in cells."""

_DASH = 0.32
_MIDDLES = [QPointF(column + 0.5, row + 0.5) for row in range(SIZE) for column in range(SIZE)]


class Stretch(NamedTuple):
    """A straight part of a line through the cube."""

    course: QLineF
    is_behind: bool = False


class PieceSize(NamedTuple):
    """The cell that a piece is drawn to fit, and its thickness, in pixels."""

    width: float
    height: float
    depth: float = 0


class Layout:
    """Maps (column, row) in the first plane to the screen. The others lie at their `shifts`."""

    def __init__(
        self,
        plane: QTransform,
        shifts: list[QPointF],
        text: float,
        *,
        piece: PieceSize,
        reach: float,
    ) -> None:
        self._plane, self._shifts = plane, shifts
        self.text = text
        """The height of the coordinates, in pixels."""
        self.piece = piece
        """Pieces face the player, and so are the same at every angle."""
        self.depth = piece.depth
        """The thickness of a piece in pixels, which is none in the flat view."""
        self.reach = reach
        """How far a plane can come to either side of its middle, even as it turns."""
        self.cell_shape = QTransform(plane.m11(), plane.m12(), plane.m21(), plane.m22(), 0, 0)
        """Maps a cell's own square, from -0.5 to 0.5, around the origin."""
        self.width = math.hypot(plane.m11(), plane.m21())
        self.height = math.hypot(plane.m12(), plane.m22())
        self.unit = min(self.width, self.height * 1.4)
        """The size that marks are scaled to."""
        self.stroke = max(1.5, self.unit / 18)
        self.abreast = sum(not shift.y() for shift in shifts)
        """How many planes stand side by side."""
        self.edges = [QLineF(*ends) for ends in pairwise(self.plane_outline(0, RIM).toList())]
        """The first plane's rim, clockwise."""
        first = [self._plane.map(middle) for middle in _MIDDLES]
        self._centres = [middle + shift for shift in shifts for middle in first]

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

        Between planes it passes behind the upper one. In the flat view it would cross other cells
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
        for edge in self.edges:
            kind, point = course.intersects(edge.translated(self._shifts[plane]))
            if kind == QLineF.IntersectionType.BoundedIntersection:
                return point
        return course.p2()
