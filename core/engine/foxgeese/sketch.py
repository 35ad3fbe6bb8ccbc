"""Draws the board in text."""

from core.engine.foxgeese.board import SIZE, square_at
from core.engine.foxgeese.position import FOX, GEESE
from core.engine.rules.position import Position
from core.engine.rules.text_board import EMPTY, aligned

_MARKS = {FOX: "F", GEESE: "G", None: EMPTY}


def sketch(position: Position) -> str:
    """Draw the board from the geese's side, with its ranks and files named."""
    pieces, rows = position.pieces(), []
    for rank in reversed(range(SIZE)):
        marks = (_MARKS[pieces.get(square_at(file, rank))] for file in range(SIZE))
        rows.append(str(rank + 1) + "".join(marks))
    return aligned([*rows, "+abcdefgh"])
