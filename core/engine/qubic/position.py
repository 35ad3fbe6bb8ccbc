"""Qubic's rules and notation."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from core.engine.errors import IllegalMoveError, IllegalPositionError, NotationError
from core.engine.qubic.cube import CELL_COUNT, CELL_NAMES, FULL_BOARD, LINE_MASKS
from core.engine.rules.position import (
    DRAW,
    Move,
    Outcome,
    Position,
    bits,
    find_side,
    require_unfinished,
)
from core.engine.text import Phrase, excerpt, tr

X = "X"
"""The side that moves first."""
O = "O"  # noqa: E741
"""The side that moves second."""

MOVE_PATTERN = re.compile(
    r"""(?: \d{3} | \d[ ]?,[ ]?\d[ ]?,[ ]?\d | \d[ ]?-[ ]?\d[ ]?-[ ]?\d ) (?!\w|-\d)
      | (?<![0-9][ ]) \d[ ]\d[ ]\d (?=[ ]*+[!?]*+[ ]*+(?:[\n{]|\Z))
      | \( [ ]* \d (?:[ ]*[ ,;-][ ]?\d){2} [ ]* \)""",
    re.VERBOSE | re.ASCII,
)
_CELLS = {name: cell for cell, name in CELL_NAMES.items()}
_MARKS = str.maketrans("012", ".XO")


@dataclass(frozen=True, slots=True)
class QubicPosition(Position):
    """The bitboards of the two sides. The counts give the side to move."""

    x: int = 0
    o: int = 0

    @property
    def turn(self) -> str:
        """The side to move."""
        return X if self.x.bit_count() == self.o.bit_count() else O

    @property
    def bitboards(self) -> tuple[int, int]:
        """The pieces of the side to move, and those of the other side."""
        return (self.x, self.o) if self.turn == X else (self.o, self.x)

    @property
    def outcome(self) -> Outcome | None:
        """A completed line, a full board, or None."""
        for side, pieces in (X, self.x), (O, self.o):
            if line := _completed_line(pieces):
                reason = Phrase("Four in a line: {cells}.", cells=name_cells(line))
                return Outcome(side, reason, tuple(bits(line)))
        if self.x | self.o == FULL_BOARD:
            return Outcome(DRAW, Phrase("The cube is full and nobody has a line."))
        return None

    def moves(self) -> list[Move]:
        """List a move for each empty cell, unless the game is over."""
        return [] if self.outcome else [Move(cell) for cell in bits(FULL_BOARD ^ self.x ^ self.o)]

    def play(self, move: Move) -> QubicPosition:
        """Place the next piece."""
        require_unfinished(self)
        if move.origin is not None or move.target not in CELL_NAMES:
            raise IllegalMoveError(tr("There is no such cell."))
        piece = 1 << move.target
        if piece & (self.x | self.o):
            raise IllegalMoveError(tr("Cell {cell} is taken.", cell=CELL_NAMES[move.target]))
        if self.turn == X:
            return QubicPosition(self.x | piece, self.o)
        return QubicPosition(self.x, self.o | piece)

    def pieces(self) -> dict[int, str]:
        """Map each occupied cell to `X` or `O`."""
        return dict.fromkeys(bits(self.x), X) | dict.fromkeys(bits(self.o), O)

    def __str__(self) -> str:
        # Taking the bits for decimal digits gives a 1 for each X and a 2 for each O.
        digits = int(f"{self.x:b}") + 2 * int(f"{self.o:b}")
        return f"{digits:0{CELL_COUNT}}"[::-1].translate(_MARKS)


def position_of(key: int) -> QubicPosition:
    """Return the position of a key, which holds the side to move's pieces above the other's."""
    own, rival = key >> CELL_COUNT, key & FULL_BOARD
    return QubicPosition(rival, own) if key.bit_count() % 2 else QubicPosition(own, rival)


def _completed_line(pieces: int) -> int:
    for line in LINE_MASKS:
        if pieces & line == line:
            return line
    return 0


def name_cells(cells: int) -> str:
    """Name the cells of a bitboard, such as a line."""
    return " ".join(CELL_NAMES[cell] for cell in bits(cells))


def parse_move(text: str) -> Move:
    """Read `234`, `2 3 4`, `2,3,4`, `2-3-4` or `(2, 3, 4)`."""
    digits = re.sub(r"\D", "", text) if MOVE_PATTERN.fullmatch(text.strip()) else ""
    if digits and digits not in _CELLS:
        raise NotationError(tr("Planes, rows and columns are counted from 1 to 4."))
    if not digits:
        raise NotationError(
            tr("A move is a plane, a row and a column, each from 1 to 4, such as 234.")
        )
    return Move(_CELLS[digits])


def parse_position(text: str) -> QubicPosition:
    """Read 64 of `X`, `O` and `.`, in any case and with any spacing."""
    marks = "".join(text.upper().replace("…", "...").split())
    if stray := re.search(r"[^XO.]", marks):
        raise NotationError(
            tr('A position holds only X, O and dots, not "{text}".', text=excerpt(stray[0]))
        )
    if len(marks) != CELL_COUNT:
        raise NotationError(tr("A position has 64 cells, not {count}.", count=len(marks)))
    return arrange({cell: mark for cell, mark in enumerate(marks) if mark != "."})


def arrange(pieces: Mapping[int, str], turn: str = X) -> QubicPosition:
    """Make a position from its pieces. Their counts, not `turn`, decide who is to move."""
    sides = {cell: find_side((X, O), side) for cell, side in pieces.items()}
    if not sides.keys() <= CELL_NAMES.keys():
        raise IllegalPositionError(tr("There is no such cell."))
    x = sum(1 << cell for cell in sides if sides[cell] == X)
    o = sum(1 << cell for cell in sides if sides[cell] == O)
    if x.bit_count() - o.bit_count() not in (0, 1):
        raise IllegalPositionError(
            tr(
                "X starts, so X has as many pieces as O or one more. Here X has {x} and O {o}.",
                x=x.bit_count(),
                o=o.bit_count(),
            )
        )
    position = QubicPosition(x, o)
    if _completed_line(position.bitboards[0]):
        raise IllegalPositionError(
            tr("{side} has four in a line, so no move can have followed.", side=position.turn)
        )
    return position
