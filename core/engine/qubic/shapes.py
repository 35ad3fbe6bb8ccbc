"""The ways in which a line can run through the cube, from the easiest to see to the hardest."""

from enum import Enum, auto

from core.engine.qubic.lines import LINES, coordinates


class Shape(Enum):
    """How a line runs. The first three stay in one plane."""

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
