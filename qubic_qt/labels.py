"""Where the numbers of the planes, rows and columns stand: clear of the cells and of each other."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF

from core.engine.qubic import SIZE
from qubic_qt.geometry import RIM, Layout

_MIDDLE = SIZE / 2


class Label(NamedTuple):
    """A number, centred on a point and `size` pixels high."""

    number: int
    at: QPointF
    size: float


def plane_labels(layout: Layout) -> list[Label]:
    """Number the planes, to their left or else under them."""
    size = layout.text
    distance = layout.reach + size * 1.25
    aside = QPointF(-distance, 0) if layout.abreast == 1 else QPointF(0, distance)
    middles = (layout.point(plane, _MIDDLE, _MIDDLE) for plane in range(SIZE))
    return [Label(number, at + aside, size) for number, at in enumerate(middles, 1)]


def edge_labels(layout: Layout) -> list[Label]:
    """Number the rows and columns along the edges that have no other plane beyond them."""
    if layout.depth:
        return _around_the_cube(layout)
    labels = []
    for plane in range(SIZE):
        if (plane + 1) % layout.abreast == 0:
            labels += _along(layout, plane, _edge(layout, plane, column=SIZE))
        if plane < layout.abreast:
            labels += _along(layout, plane, _edge(layout, plane, row=0))
    return labels


def _around_the_cube(layout: Layout) -> list[Label]:
    """Use the two far edges of the top plane, and the two near edges of the bottom one."""
    labels, ends = [], (-RIM, SIZE + RIM)
    for plane, choose in (0, min), (SIZE - 1, max):
        for edges in (
            [_edge(layout, plane, row=end) for end in ends],
            [_edge(layout, plane, column=end) for end in ends],
        ):
            labels += _along(layout, plane, choose(edges, key=lambda edge: edge.center().y()))
    return labels


def _edge(
    layout: Layout, plane: int, *, row: float | None = None, column: float | None = None
) -> QLineF:
    """Follow an edge at some row or column, from beside its first cell to beside its last."""
    first, last = (
        layout.point(plane, along if row is None else row, along if column is None else column)
        for along in (0.5, SIZE - 0.5)
    )
    return QLineF(first, last)


def _along(layout: Layout, plane: int, edge: QLineF) -> list[Label]:
    """Number an edge's cells just outside it, or only its ends if they are crowded."""
    size = layout.text
    normal = edge.normalVector().unitVector()
    outward = normal.p2() - normal.p1()
    if QPointF.dotProduct(outward, edge.center() - layout.point(plane, _MIDDLE, _MIDDLE)) < 0:
        outward = -outward
    aside = outward * (size * 0.62 + 1 + layout.depth * max(outward.y(), 0))
    is_crowded = edge.length() / (SIZE - 1) < size * 1.05
    indices = (0, SIZE - 1) if is_crowded else range(SIZE)
    return [Label(index + 1, edge.pointAt(index / (SIZE - 1)) + aside, size) for index in indices]
