"""Reads a position as people write it: as a list of squares, or as a board of eight rows."""

import re

from core.engine.errors import NotationError
from core.engine.foxgeese.board import SIZE, square_at
from core.engine.foxgeese.position import FOX, GEESE, arrange, parse_position
from core.engine.rules.position import DiagramReader, Position
from core.engine.text import tr

_ROW = r"[ |]*+([1-8]?)((?:[ |]*+[fg.·_#*-]){6,}+)[ |]*+[1-8]?[ |]*+"
# No list of moves has three squares joined by commas, or one or five squares in all, and
# no move stays on its rank.
_LINE = rf"""{_ROW} | (?:[ |]*+[a-h]){{8}} [ |]*+ | [ ]*+ (?:geese|fox) [ ]*+
    | [ "]*+ (?: (?= .*? [a-z]\d (?:[ ]*+,[ ]*+ [a-z]\d){{2}} )
                 (?: (?:[a-z]\d [ ,;]*+){{3,5}}+ | (?:[a-z]\d [ ,;]*+)++ (?=geese|fox) )
               | (?:[a-z]\d (?![a-z]) [ ,;]*+){{5}} | [a-z]\d [ ,;]*+
               | (?= (?:\w\w[ ]\w\w[ ])? \w (?P<rank>\d) [ ] \w (?P=rank) ) (?:[a-z]\d [ ]*+){{4}} )
      (?:geese|fox)? [ "]*+"""


def _read(lines: list[str], turn: str | None) -> Position | None:
    text = "\n".join(lines).lower().replace('"', "")
    turn = " ".join(dict.fromkeys(re.findall("geese|fox", text))) or turn
    rows = [row for line in text.split("\n") if (row := re.fullmatch(_ROW, line))]
    if not any(re.search("[fg]", row[2]) for row in rows):
        squares = " ".join(re.findall(r"(?:[a-z]\d[\s,;]*+)+", text))
        return parse_position(f"{squares} {turn or ''}") if squares else None
    rows = [row for row in rows if row[2].strip("-") or len(row[2]) == SIZE]  # Not its frame.
    cells = [re.sub("[ |]", "", row[2]) for row in rows]
    labels = [int(row[1]) - 1 for row in rows if row[1]]
    ranks = labels or list(reversed(range(SIZE)))
    if [len(row) for row in cells] != [SIZE] * SIZE or sorted(ranks) != list(range(SIZE)):
        raise NotationError(tr("A board has eight rows, each of eight squares."))
    if not turn:
        #: Keep what is in quotes in English, since files are read in English.
        raise NotationError(tr('The side to move is missing: add a line such as "Fox to move".'))
    is_turned = re.search(r"h[ |]*+g[ |]*+f[ |]*+e", text) is not None
    pieces = {}
    for rank, marks in zip(ranks, cells, strict=True):
        for file, mark in enumerate(marks[::-1] if is_turned else marks):
            if mark in "fg":
                pieces[square_at(file, rank)] = FOX if mark == "f" else GEESE
    return arrange(pieces, turn)


DIAGRAMS = DiagramReader(re.compile(_LINE, re.VERBOSE | re.IGNORECASE | re.ASCII), _read)
