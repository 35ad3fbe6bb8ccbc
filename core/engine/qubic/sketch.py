"""Draws the cube in text, two planes abreast, so that it fits a phone."""

from core.engine.qubic.cube import SIZE, cell_at
from core.engine.rules.position import Position
from core.engine.rules.text_board import EMPTY, aligned
from core.engine.text import tr


def sketch(position: Position) -> str:
    """Draw the planes, with their rows and columns numbered."""
    pieces, parts = position.pieces(), []
    for left, right in (0, 1), (2, 3):
        rows = ["+1234 +1234"]
        for row in range(SIZE):
            rows.append(f"{_row(pieces, left, row)} {_row(pieces, right, row)}")
        #: Heads a board in a message to a friend. The fields are numbers.
        parts += [tr("Planes {left} and {right}", left=left + 1, right=right + 1), aligned(rows)]
    return "\n".join(parts)


def _row(pieces: dict[int, str], plane: int, row: int) -> str:
    cells = (pieces.get(cell_at(plane, row, column), EMPTY) for column in range(SIZE))
    return str(row + 1) + "".join(cells)
