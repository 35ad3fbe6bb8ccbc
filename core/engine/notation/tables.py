"""Rewrites a table of moves, from a spreadsheet or Markdown, as the moves that it lists.

A cell's column says whose move it is, and the rewritten text says so too, so that an empty cell
cannot hand a move to the other side.
"""

from __future__ import annotations

import csv
import re
from typing import NamedTuple

from core.engine.errors import GameFileError, NotationError
from core.engine.games import all_games
from core.engine.source import plain
from core.engine.text import tr

_DELIMITERS = "\t|;,"
_MOST_ROWS, _LONGEST_ROW = 500, 5000
_RULE = re.compile(r"[ |:+-]*+")
_COUNT = re.compile(r"[0-9]{1,2}\.?")
_TAGS = re.compile(r"\[.*\]|")
# The parts of a move that a table may give a column each, and what joins them.
_PARTS = {("plane", "row", "column"): "", ("from", "to"): "-"}
_NUMBER_HEADINGS = "", "#", "no", "nr", "number", "turn", "ply", "move", "round"
_SYNONYMS = {
    "layer": "plane",
    "level": "plane",
    "board": "plane",
    "col": "column",
    "player": "side",
}
_SYNONYMS |= {"comments": "comment", "note": "comment", "remarks": "comment", "notes": "comment"}


class _Row(NamedTuple):
    line: int
    cells: list[str]


def is_row(line: str) -> bool:
    """Whether a line is a table's heading, or a row of moves and numbers."""
    cells = _cells(line[:_LONGEST_ROW], None)
    return bool(_headings(line[:_LONGEST_ROW])) or (
        any(map(_is_move, cells))
        and all(_is_move(cell) or _COUNT.fullmatch(cell) for cell in cells)
    )


def could_head(line: str, row: str) -> bool:
    """Whether a line has as many cells as the row under it, and so may be meant as its heading."""
    delimiter = _delimiter(row)
    if (
        not delimiter
        or line.endswith(":")
        or max(len(line), len(row)) > _LONGEST_ROW
        or _headings(row)
    ):
        return False
    return len(_cells(line, delimiter)) == len(_cells(row, delimiter)) > 1


def as_moves(lines: list[str]) -> list[str]:
    """Rewrite what follows the tags if it is a table. Any other text is returned as it is."""
    start = next((n for n, line in enumerate(lines) if not _TAGS.fullmatch(line.strip())), 0)
    filled = [n for n in range(start, len(lines)) if not _RULE.fullmatch(lines[n].strip())]
    if not 0 < len(filled) <= _MOST_ROWS or any(len(lines[n]) > _LONGEST_ROW for n in filled):
        return lines
    delimiter = _delimiter(lines[filled[0]])
    rows = [_Row(number, _cells(lines[number], delimiter)) for number in filled]
    if headings := _headings(lines[filled[0]]):
        rows = rows[1:] if delimiter else _under_headings(rows, lines)
        texts = {row.line: lines[row.line] for row in rows}
        for row in rows:
            if not delimiter or delimiter in lines[row.line]:  # Or the table has ended.
                texts[row.line] = _labelled(row, headings, lines[row.line])
    else:
        texts = _by_position(rows, lines, delimiter)
    if not texts and not headings:
        return lines
    return lines[:start] + [texts.get(number, "") for number in range(start, len(lines))]


def _delimiter(line: str) -> str | None:
    return next((mark for mark in _DELIMITERS if mark in line.strip(" ")), None)


def _cells(line: str, delimiter: str | None) -> list[str]:
    if delimiter is None:
        return re.findall(r'[^\s|;,"]+', line)
    if delimiter == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    cells = next(csv.reader([line], delimiter=delimiter), [])
    return [re.sub(r"^([0-9]+)\.0+$", r"\1", cell.strip()) for cell in cells]  # 111.0 is 111.


def _headings(line: str) -> list[str]:
    """Return the names of the columns, or nothing if a line is no heading."""
    delimiter = _delimiter(line)
    cells = _cells(line, delimiter)
    names = [plain(cell).lower().partition("(")[0].strip(".:* ") for cell in cells]
    names = [_SYNONYMS.get(name, name) for name in names]
    groups = [*_PARTS, *([side.lower() for side in game.sides] for game in all_games())]
    known = {*_NUMBER_HEADINGS, "side", "comment", *(name for group in groups for name in group)}
    has_group = any({*group} <= {*names} for group in groups)
    if {*names} <= known:
        is_sentence = not delimiter and "to" in names and "from" not in names
        return names if (has_group or "move" in names) and not is_sentence else []
    # Other columns are believed only where they cannot be the words of a title.
    is_sure = has_group and delimiter and not any(" " in name for name in names)
    return names if is_sure and len({*names}) == len(names) else []


def _under_headings(rows: list[_Row], lines: list[str]) -> list[_Row]:
    """Put each word of a table that is lined up with spaces under the nearest heading."""
    columns = [word.start() for word in re.finditer(r"\S+", lines[rows[0].line])]
    placed = []
    for row in rows[1:]:
        words = list(re.finditer(r"\S+", lines[row.line]))
        cells = [word[0] for word in words]
        if len(words) != len(columns) and "  " in lines[row.line]:
            cells = [""] * len(columns)
            for word in words:
                distances = [abs(column - word.start()) for column in columns]
                cells[distances.index(min(distances))] += f" {word[0]}"
        placed.append(_Row(row.line, [cell.strip() for cell in cells]))
    return placed


def _labelled(row: _Row, headings: list[str], line: str) -> str:
    """Write a row. Where a heading comes again, another move or turn begins."""
    if any(row.cells[len(headings) :]):
        raise GameFileError(tr("This row has more cells than headings."), row.line + 1, line)
    groups: list[dict[str, str]] = [{}]
    for name, cell in zip(headings, row.cells, strict=False):
        if name in groups[-1]:
            groups.append({})
        groups[-1][name] = cell
    try:
        return " ".join(_group(cells, headings) for cells in groups)
    except NotationError as error:
        raise GameFileError(str(error), row.line + 1, line) from None


def _group(row: dict[str, str], headings: list[str]) -> str:
    """Write some cells as their number, their moves and, as comments, whatever else they hold."""
    cells = {name: cell for name, cell in row.items() if cell}
    counts = [name for name in _NUMBER_HEADINGS if _COUNT.fullmatch(cells.get(name, ""))]
    numbers = [f"#{cells.pop(name).rstrip('.')}" for name in counts]
    moves = [f"{side}: {cells.pop(side)}" for side in _sides(headings) if side in cells]
    for parts, joint in _PARTS.items():
        if {*parts} <= {*headings} and cells.keys() & {*parts}:
            if missing := next((part for part in parts if part not in cells), None):
                raise NotationError(tr('This row has nothing under "{heading}".', heading=missing))
            moves.append(joint.join(cells.pop(part) for part in parts))
    if not moves and "move" in cells:
        moves.append(cells.pop("move"))
    if moves and "side" in cells:
        moves.insert(0, f"{cells.pop('side')}:")
    notes = [cell if name == "comment" else f"{name}: {cell}" for name, cell in cells.items()]
    comments = ["{" + note.replace("{", "(").replace("}", ")") + "}" for note in notes]
    return " ".join([*numbers[:1], *moves, *comments] if moves else comments)


def _sides(headings: list[str]) -> list[str]:
    """List the sides' columns in the order of play: their own, if either side may start."""
    for game in all_games():
        if sides := [side.lower() for side in game.sides if side.lower() in headings]:
            either_starts = game.arrange(game.start.pieces(), game.sides[1]) != game.start
            return sorted(sides, key=headings.index) if either_starts else sides
    return []


def _by_position(rows: list[_Row], lines: list[str], delimiter: str | None) -> dict[int, str]:
    """Read a table with no headings: perhaps a number, then a column for each side."""
    if delimiter is None or any("{" in lines[row.line] for row in rows):
        return {}
    width = max(len(row.cells) for row in rows)
    used = [at for at in range(width) if any(row.cells[at:][:1] not in ([], [""]) for row in rows)]
    table = [[(row.cells + [""] * width)[at] for at in used] for row in rows]
    is_numbered = len(used) > 1 and all(_COUNT.fullmatch(cells[0]) for cells in table if any(cells))
    moves = [cells[1:] if is_numbered else cells for cells in table]
    if not all(_is_move(cell) for cells in moves for cell in cells if cell):
        return {}
    # Commas and semicolons also split a plain list, whose lines mean nothing.
    has_gap = any(len(pair) == 2 and pair[1] and not pair[0] for pair in moves)
    is_table = is_numbered or has_gap or delimiter in "\t|" or '"' in lines[rows[0].line]
    if not is_table:
        return {}
    texts, turn = {}, 0
    for row, cells, pair in zip(rows, table, moves, strict=True):
        turn += 1 if any(cells) else 0
        number = cells[0].rstrip(".") if is_numbered else turn
        if len(pair) == 2:
            first, second = pair
            words = [f"{number}. {first}"] if first else []
            texts[row.line] = " ".join([*words, f"{number}... {second}"] if second else words)
        else:
            texts[row.line] = " ".join([f"{number}." if is_numbered and any(pair) else "", *pair])
    return texts


def _is_move(cell: str) -> bool:
    return any(game.move_pattern.fullmatch(plain(cell).rstrip("!?")) for game in all_games())
