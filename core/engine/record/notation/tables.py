"""Reads a table of moves, from a spreadsheet or Markdown, as the tokens of the moves that it lists.

A cell's place says whose move it is, and the tokens say so too, so that an empty cell cannot hand
a move to the other side.
"""

from __future__ import annotations

import csv
import re
from itertools import zip_longest

from core.engine.games import all_games
from core.engine.record.notation.tokens import Kind, Line, Token, tokens_of
from core.engine.text import tr

_DELIMITERS = "\t|;,"
_MOST_TURNS, _LONGEST_ROW = 500, 5000
_COUNT = re.compile(r"[0-9]{1,2}\.?")
# The parts of a move that a table may give a column each, and what joins them.
_PARTS = {("plane", "row", "column"): "", ("from", "to"): "-"}
_NUMBER_HEADINGS = "", "#", "no", "nr", "number", "turn", "ply", "move", "round"
_SYNONYMS = {"layer": "plane", "level": "plane", "board": "plane", "col": "column"}
_SYNONYMS |= {"player": "side"} | dict.fromkeys(("comments", "note", "notes", "remarks"), "comment")
_GAME_HEADING = re.compile(r"(?:game|match)[ _]?(?:#|no|nr|number|id)?")


def games_in(body: list[Line], caption: Line | None) -> list[list[Token]]:
    """Return the tokens of each game in some lines. `caption` stands above them."""
    if body and all(map(_may_be_row, body)):
        if headings := headings_in(body[0]):
            return _under_headings(headings, body)
        if caption and (headings := _sides_in(caption, body[0])):
            return _under_headings(headings, [caption, *body])
        if tokens := _by_sides(body) or _by_position(body, caption):
            return [tokens]
    return [[token for line in body for token in line.tokens]]


def headings_in(line: Line) -> list[str]:
    """Return the names of the columns, or nothing if a line is no heading."""
    if line.has(Kind.MOVE, Kind.COMMENT) or not _may_be_row(line):
        return []
    delimiter = _delimiter(line)
    names = [cell.lower().partition("(")[0].strip(".:* ") for cell in _cells(line, delimiter)]
    names = ["game" if _GAME_HEADING.fullmatch(n) else _SYNONYMS.get(n, n) for n in names]
    groups = [*_PARTS, *([side.lower() for side in game.sides] for game in all_games())]
    known = {*_NUMBER_HEADINGS, "game", "side", "comment", *(n for group in groups for n in group)}
    has_group = any({*group} <= {*names} for group in groups)
    if {*names} <= {"x", "o", ""} and (len(names) > 3 or "." in line.text):
        return []  # It is a row of a drawn cube.
    if {*names} <= known:
        is_sentence = not delimiter and "to" in names and "from" not in names
        return names if (has_group or "move" in names) and not is_sentence else []
    # Other columns are believed only where they cannot be the words of a title.
    is_sure = has_group and delimiter and not any(" " in name for name in names)
    return names if is_sure and len({*names}) == len(names) else []


def is_next_row(body: list[Line], line: Line) -> bool:
    """Whether a line of words goes straight on with a table that has headings."""
    is_next = line.number == body[-1].number + 1 or len(body) == 1
    has_cells = (_delimiter(body[0]) or " ") in line.text and re.search(r"\d", line.clean)
    return bool(is_next and has_cells and headings_in(body[0]))


def _sides_in(caption: Line, row: Line) -> list[str]:
    """Take words such as "Ann (X)" for headings, if each side has its own over a row of moves."""
    if not (_may_be_row(caption) and (delimiter := _delimiter(row))):
        return []
    named = [_sides(re.findall(r"\w+", cell.lower())) for cell in _cells(caption, delimiter)]
    headings = ["".join(sides) or "#" for sides in named]
    is_whole = len(_sides(headings)) == 2 and len(headings) == len(_cells(row, delimiter)) <= 3
    return headings if is_whole else []


def _may_be_row(line: Line) -> bool:
    return 0 < len(line.text) <= _LONGEST_ROW and "\n" not in line.text


def _delimiter(line: Line) -> str | None:
    return next((mark for mark in _DELIMITERS if mark in line.text.strip(" ")), None)


def _cells(line: Line, delimiter: str | None) -> list[str]:
    if delimiter is None:
        return re.findall(r'[^\s|;,"]+', line.text)
    text = line.text.strip().removeprefix("|").removesuffix("|") if delimiter == "|" else line.text
    cells = next(csv.reader([text], delimiter=delimiter), [])
    return [re.sub(r"^([0-9]+)\.0+$", r"\1", cell.strip()) for cell in cells]  # 111.0 is 111.


def _cells_under(heading: Line, line: Line) -> list[str]:
    """Put each word of a table that is lined up with spaces under the nearest heading."""
    columns = [word.start() for word in re.finditer(r"\S+", heading.text)]
    words = list(re.finditer(r"\S+", line.text))
    if len(words) == len(columns) or "  " not in line.text:
        return [word[0] for word in words]
    cells = [""] * len(columns)
    for word in words:
        distances = [abs(column - word.start()) for column in columns]
        cells[distances.index(min(distances))] += f" {word[0]}"
    return [cell.strip() for cell in cells]


def _under_headings(headings: list[str], body: list[Line]) -> list[list[Token]]:
    """Read the rows. Where a heading comes again, another move or turn begins."""
    delimiter, name = _delimiter(body[0]), ""
    games: dict[str, list[Token]] = {}
    for line in body[1:]:
        cells = _cells(line, delimiter) if delimiter else _cells_under(body[0], line)
        groups: list[dict[str, str]] = [{}]
        for heading, cell in zip(headings, cells, strict=False):
            if heading in groups[-1]:
                groups.append({})
            groups[-1][heading] = cell
        if delimiter and delimiter not in line.text:  # The table has ended.
            tokens = line.tokens
        elif any(cells[len(headings) :]):
            tokens = [line.fault(tr("This row has more cells than headings."))]
        else:
            name = groups[0].pop("game", "") or name
            tokens = [token for group in groups for token in _group(group, headings, line)]
        title = [Token(Kind.REMARK, f"game: {name}", line.number)] if name else []
        games.setdefault(name, title).extend(tokens)
    return list(games.values()) or [[]]


def _group(row: dict[str, str], headings: list[str], line: Line) -> list[Token]:
    """Read some cells as their number, their moves and, as remarks, whatever else they hold."""
    cells = {name: cell for name, cell in row.items() if cell}
    counts = [name for name in _NUMBER_HEADINGS if _COUNT.fullmatch(cells.get(name, ""))]
    numbers = [f"#{cells.pop(name).rstrip('.')}" for name in counts]
    moves = [f"{side}: {cells.pop(side)}" for side in _sides(headings) if side in cells]
    for parts, joint in _PARTS.items():
        if {*parts} <= {*headings} and cells.keys() & {*parts}:
            if missing := next((part for part in parts if part not in cells), None):
                return [line.fault(tr('This row has nothing under "{heading}".', heading=missing))]
            moves.append(joint.join(cells.pop(part) for part in parts))
    if not moves and "move" in cells:
        moves.append(cells.pop("move"))
    if moves and "side" in cells:
        moves.insert(0, f"{cells.pop('side')}:")
    notes = [cell if name == "comment" else f"{name}: {cell}" for name, cell in cells.items()]
    played = tokens_of(" ".join([*numbers[:1], *moves]), line.number) if moves else []
    return played + [Token(Kind.REMARK, note, line.number) for note in notes]


def _sides(names: list[str]) -> list[str]:
    """List the sides that are named, in the order of play: their own, if either side may start."""
    for game in all_games():
        if sides := [side.lower() for side in game.sides if side.lower() in names]:
            either_starts = game.arrange(game.start.pieces(), game.sides[1]) != game.start
            return sorted(sides, key=names.index) if either_starts else sides
    return []


def _by_sides(body: list[Line]) -> list[Token]:
    """Read a row for each side, perhaps under a row of numbers."""
    if len(body) not in (2, 3) or (len(body) == 3 and re.search(r"\d{3}|[a-z]\d", body[0].clean)):
        return []
    rows = {}
    for line in body[-2:]:
        first, *cells = _cells(line, _delimiter(line)) or [""]
        side, *after_name = re.split("[: ]+", first.strip("*"), maxsplit=1)
        rows[side.lower()] = line, [*filter(None, after_name), *cells]
    sides = _sides(list(rows))
    cells = [cell for _, row in rows.values() for cell in row if cell]
    if len(sides) != 2 or len(cells) < 3 or not all(map(_is_move, cells)):
        return []
    tokens = []
    for turn in zip_longest(*(rows[side][1] for side in sides)):
        for side, cell in zip(sides, turn, strict=True):
            tokens += tokens_of(f"{side}: {cell}", rows[side][0].number) if cell else []
    return tokens


def _by_position(body: list[Line], caption: Line | None) -> list[Token]:
    """Read a table with no headings: perhaps a number, then a column for each side."""
    delimiter = _delimiter(body[0])
    if not delimiter or len(body) > _MOST_TURNS or any(line.has(Kind.COMMENT) for line in body):
        return []
    grid = [_cells(line, delimiter) for line in body]
    columns = [column for column in zip_longest(*grid, fillvalue="") if any(column)]
    is_numbered = len(columns) > 1 and all(map(_COUNT.fullmatch, filter(None, columns[0])))
    numbers = columns.pop(0) if is_numbered else [str(turn + 1) for turn in range(len(body))]
    rows = list(zip(*columns, strict=True))
    # Commas and semicolons also split a plain list, whose lines mean nothing.
    has_gap = len(columns) == 2 and any(second and not first for first, second in rows)
    is_table = is_numbered or has_gap or delimiter in "\t|" or '"' in body[0].text
    if not (rows and all(_is_move(cell) for row in rows for cell in row if cell)):
        return []
    may_head = caption and _may_be_row(caption) and not caption.text.rstrip().endswith(":")
    is_as_wide = caption and may_head and len(_cells(caption, delimiter)) == len(grid[0]) > 1
    if caption and is_as_wide and (is_table or ", " not in caption.text):
        reason = tr(
            "These headings are not known, so the columns may be in the order of play or in "
            "another. Head them with the sides, such as X and O, or take this line out."
        )
        return [caption.fault(reason)]
    if not is_table:
        return []
    tokens = []
    for line, number, row in zip(body, numbers, rows, strict=True):
        labels = [f"{number.rstrip('.')}{dots}" if number else "" for dots in (".", "...")]
        if len(row) != 2:
            labels = labels[:1] if is_numbered else []
        words = (
            f"{label} {cell}" for label, cell in zip_longest(labels, row, fillvalue="") if cell
        )
        tokens += tokens_of(" ".join(words), line.number)
    return tokens


def _is_move(cell: str) -> bool:
    kinds = [token.kind for token in tokens_of(cell, 0)]
    return kinds in ([Kind.MOVE], [Kind.MOVE, Kind.MARK], [Kind.ENDING])
