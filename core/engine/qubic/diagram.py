"""Reads a cube as people draw it: with dashes, under headings, or with planes side by side."""

import re

from core.engine.errors import NotationError
from core.engine.qubic.cube import CELL_COUNT, SIZE
from core.engine.qubic.position import parse_position
from core.engine.rules.position import DiagramReader, Position
from core.engine.text import tr

_HEADING = re.compile(r"(?:plane|layer|level|board) *+([0-9]):?", re.IGNORECASE)
_LINE = re.compile(rf"(?:{_HEADING.pattern}|[xo0.…·_|,-]| )++", re.IGNORECASE)
_RULE = re.compile(r"(?!.{4}$|.{16}$|.{64}$)(?:-{3,}|_{3,})")  # No row, plane or cube.
_SPELLINGS = str.maketrans({"-": ".", "_": ".", "·": ".", "…": "...", "|": " ", ",": " "})


def _read(lines: list[str], turn: str | None) -> Position | None:
    lines = [line for line in lines if not _RULE.fullmatch(line.strip())]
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
        return parse_position(marks)  # Which says what is wrong.
    if numbers and sorted(numbers) != list("1234"):
        raise NotationError(tr("The planes' headings must number them from 1 to 4, once each."))
    side_by_side = max(map(len, headings))
    if side_by_side:
        planes = sorted(zip(numbers, _planes(marks, side_by_side), strict=True))
        return parse_position("".join(plane for _, plane in planes))
    _require_one_reading(rows, marks)
    return parse_position(marks)


def _planes(marks: str, side_by_side: int) -> list[str]:
    """Gather the rows of each plane, where each line holds one row of so many planes."""
    rows = [marks[start : start + SIZE] for start in range(0, CELL_COUNT, SIZE)]
    planes = []
    for plane in range(SIZE):
        band, place = divmod(plane, side_by_side)
        first = band * SIZE * side_by_side + place
        planes.append("".join(rows[first::side_by_side][:SIZE]))
    return planes


def _require_one_reading(rows: list[list[str]], marks: str) -> None:
    side_by_side = SIZE**2 // len(rows)
    is_grouped = all(len(row) > 1 and len("".join(row)) == SIZE * side_by_side for row in rows)
    if side_by_side in (2, SIZE) and is_grouped and "".join(_planes(marks, side_by_side)) != marks:
        raise NotationError(
            #: Keep what is in quotes in English, since files are read in English.
            tr(
                "These lines may be the rows of planes side by side, or one plane after another. "
                'Put "Plane 1  Plane 2  Plane 3  Plane 4" above them, or "Plane 1:" and so on '
                "before each plane."
            )
        )


DIAGRAMS = DiagramReader(_LINE, _read)
