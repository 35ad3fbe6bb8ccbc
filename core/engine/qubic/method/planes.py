"""The cube's 18 planes: 4 floors, 8 walls and 6 that slant. Each is a 4×4 board of ten lines."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from core.engine.qubic.cube import CELL_NAMES, LINE_MASKS, SIZE, cell_at
from core.engine.text import Phrase

CORNERS = 0, SIZE - 1, SIZE * (SIZE - 1), SIZE**2 - 1
"""The places of a plane's corners among its cells."""
_LAST = SIZE - 1


class Plane(NamedTuple):
    """Sixteen cells that can be laid flat."""

    title: Phrase
    within: Phrase
    """Such as "in plane 3", for which other languages change the title's words."""
    cells: tuple[int, ...]
    """Row by row, as it is laid flat."""
    mask: int
    lines: int
    """The set of its ten lines."""


def _plane(place: Callable[[int, int], int], names: tuple[Phrase, Phrase] | None = None) -> Plane:
    """`place` gives the cell at a row and a column. A plane with no `names` is named by corners."""
    cells = tuple(place(down, across) for down, across in product(range(SIZE), repeat=2))
    mask = sum(1 << cell for cell in cells)
    lines = sum(1 << index for index, line in enumerate(LINE_MASKS) if line & mask == line)
    corners = " ".join(CELL_NAMES[cells[corner]] for corner in CORNERS)
    title, within = names or (
        Phrase("the slanting plane {corners}", corners=corners),
        Phrase("in the slanting plane {corners}", corners=corners),
    )
    return Plane(title, within, cells, mask, lines)


def _straight(at: int) -> Iterator[Plane]:
    number = at + 1
    floor = Phrase("plane {number}", number=number), Phrase("in plane {number}", number=number)
    row_wall = (
        Phrase("the wall of row {number}", number=number),
        Phrase("in the wall of row {number}", number=number),
    )
    column_wall = (
        Phrase("the wall of column {number}", number=number),
        Phrase("in the wall of column {number}", number=number),
    )
    yield _plane(lambda a, b: cell_at(at, a, b), floor)
    yield _plane(lambda a, b: cell_at(a, at, b), row_wall)
    yield _plane(lambda a, b: cell_at(a, b, at), column_wall)


FLOORS, ROW_WALLS, COLUMN_WALLS = zip(*map(_straight, range(SIZE)), strict=True)
SLANTING = (
    _plane(lambda a, b: cell_at(a, a, b)),
    _plane(lambda a, b: cell_at(a, _LAST - a, b)),
    _plane(lambda a, b: cell_at(a, b, a)),
    _plane(lambda a, b: cell_at(a, b, _LAST - a)),
    _plane(lambda a, b: cell_at(a, b, b)),
    _plane(lambda a, b: cell_at(a, _LAST - b, b)),
)
PLANES: tuple[Plane, ...] = FLOORS + ROW_WALLS + COLUMN_WALLS + SLANTING
"""The easiest to see come first."""
