"""Reads a cube as people draw it: with dashes, under headings, or with planes side by side."""

import re

from core.engine.diagram import Diagram, DiagramReader
from core.engine.errors import NotationError
from core.engine.qubic.lines import CELL_COUNT, SIZE
from core.engine.qubic.position import parse_position
from core.engine.text import tr

_HEADING = re.compile(r"(?:plane|layer|level|board) *+([0-9]):?", re.IGNORECASE)
_LINE = re.compile(rf"(?:{_HEADING.pattern}|[xo0.…·_|,-]| )++", re.IGNORECASE)
_SPELLINGS = str.maketrans({"-": ".", "_": ".", "·": ".", "…": "...", "|": " ", ",": " "})


def _read(lines: list[str]) -> Diagram | None:
    headings = [_HEADING.findall(line) for line in lines]
    bare = [_HEADING.sub("", line) for line in lines]
    rows = [row for line in bare if (row := line.translate(_SPELLINGS).split())]
    marks = "".join(map("".join, rows))
    is_empty_cube = len(marks) == CELL_COUNT and "." in "".join(bare)
    is_rule = not re.search("[xo]", marks, re.IGNORECASE) and not is_empty_cube
    if len(marks) < CELL_COUNT // 2 or is_rule:
        return None
    numbers = [number for found in headings for number in found]
    if len(marks) != CELL_COUNT:
        return Diagram(parse_position(marks))  # Which says what is wrong.
    if numbers and sorted(numbers) != list("1234"):
        raise NotationError(tr("The planes' headings must number them from 1 to 4, once each."))
    side_by_side = max(map(len, headings))
    if side_by_side:
        planes = sorted(zip(numbers, _planes(marks, side_by_side), strict=True))
        return Diagram(parse_position("".join(plane for _, plane in planes)))
    return Diagram(parse_position(marks), _doubt(rows, marks))


def _planes(marks: str, side_by_side: int) -> list[str]:
    """Gather the rows of each plane, where each line holds one row of so many planes."""
    rows = [marks[start : start + SIZE] for start in range(0, CELL_COUNT, SIZE)]
    planes = []
    for plane in range(SIZE):
        band, place = divmod(plane, side_by_side)
        first = band * SIZE * side_by_side + place
        planes.append("".join(rows[first::side_by_side][:SIZE]))
    return planes


def _doubt(rows: list[list[str]], marks: str) -> str:
    side_by_side = SIZE**2 // len(rows)
    is_grouped = all(len(row) > 1 and len("".join(row)) == SIZE * side_by_side for row in rows)
    if side_by_side not in (2, SIZE) or not is_grouped:
        return ""
    if "".join(_planes(marks, side_by_side)) == marks:
        return ""
    return tr(
        "The position was read in order, one plane after another. If its planes stand side by "
        'side, put the line "Plane 1  Plane 2  Plane 3  Plane 4" above them.'
    )


DIAGRAMS = DiagramReader(_LINE, _read)
