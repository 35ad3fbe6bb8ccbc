"""The cube's 64 cells, 76 lines and 192 symmetries, derived from its geometry.

A bitboard has one bit a cell:

    plane 1        plane 2        plane 3        plane 4
     0  1  2  3    16 17 18 19    32 33 34 35    48 49 50 51     row 1
     4  5  6  7    20 21 22 23    36 37 38 39    52 53 54 55     row 2
     8  9 10 11    24 25 26 27    40 41 42 43    56 57 58 59     row 3
    12 13 14 15    28 29 30 31    44 45 46 47    60 61 62 63     row 4

A line set has one bit a line, numbered as in `LINES`.
"""

from enum import Enum, auto
from functools import cache
from itertools import permutations, product

SIZE = 4
"""Cells along an edge."""
CELL_COUNT = SIZE**3
FULL_BOARD = (1 << CELL_COUNT) - 1


def cell_at(plane: int, row: int, column: int) -> int:
    """Return the cell at three coordinates, each counted from 0."""
    return (plane * SIZE + row) * SIZE + column


def coordinates(cell: int) -> tuple[int, int, int]:
    """Return a cell's plane, row and column, each counted from 0."""
    return cell // SIZE**2, cell // SIZE % SIZE, cell % SIZE


def _find_lines() -> tuple[tuple[int, ...], ...]:
    # Along a line each coordinate stays put, rises or falls, and not all three stay put.
    rising = tuple(range(SIZE))
    courses = [(fixed,) * SIZE for fixed in rising] + [rising, rising[::-1]]
    walks = (tuple(map(cell_at, *course)) for course in product(courses, repeat=3))
    return tuple(sorted(walk for walk in walks if walk[0] < walk[-1]))


LINES = _find_lines()
"""The cells of each line, from one end to the other."""
LINE_MASKS = tuple(sum(1 << cell for cell in line) for line in LINES)
ALL_LINES = (1 << len(LINES)) - 1

THROUGH = tuple(
    sum(1 << index for index, line in enumerate(LINES) if cell in line)
    for cell in range(CELL_COUNT)
)
"""For each cell, the set of the 4 or 7 lines through it."""

CELL_NAMES = {
    cell: "".join(str(axis + 1) for axis in coordinates(cell)) for cell in range(CELL_COUNT)
}


def lines_through(cell: int) -> list[tuple[int, ...]]:
    """List the 4 or 7 lines through a cell."""
    return [line for line in LINES if cell in line]


class Shape(Enum):
    """How a line runs, the easiest to see first. The first three stay in one plane."""

    ROW = auto()
    COLUMN = auto()
    DIAGONAL = auto()
    PILLAR = auto()
    """Straight down through the planes."""
    CORNERS = auto()
    """From one corner of the cube to the opposite one."""
    SLANT = auto()
    """Through the planes, along a row or a column."""


# By whether the plane, the row and the column change along the line.
_BY_CHANGE = {
    (False, False, True): Shape.ROW,
    (False, True, False): Shape.COLUMN,
    (False, True, True): Shape.DIAGONAL,
    (True, False, False): Shape.PILLAR,
    (True, False, True): Shape.SLANT,
    (True, True, False): Shape.SLANT,
    (True, True, True): Shape.CORNERS,
}


def _shape(line: tuple[int, ...]) -> Shape:
    first, second = coordinates(line[0]), coordinates(line[1])
    return _BY_CHANGE[first[0] != second[0], first[1] != second[1], first[2] != second[2]]


SHAPES = {line: _shape(line) for line in LINES}
"""The shape of each line, in the order of `LINES`."""


@cache
def symmetries() -> tuple[tuple[int, ...], ...]:
    """Return the 192 ways to rearrange the cells that keep every line a line."""
    # Lines survive any relabelling of 0..3 that keeps opposite values opposite, applied to all
    # three axes alike, followed by any reflection and any exchange of the axes.
    last = SIZE - 1
    labels = [p for p in permutations(range(SIZE)) if p[0] + p[last] == last and p[0] < p[last]]
    places = [coordinates(cell) for cell in range(CELL_COUNT)]
    found = set()
    for label, flips, axes in product(labels, product((0, last), repeat=3), permutations(range(3))):
        found.add(tuple(cell_at(*(label[at[a]] ^ flips[a] for a in axes)) for at in places))
    return tuple(sorted(found))
