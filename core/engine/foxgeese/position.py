"""The rules and notation of Fox and Geese.

The rules are the first three functions. They take the bitboards of one position or, for the table,
arrays of them.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from core.engine.errors import IllegalMoveError, IllegalPositionError, NotationError
from core.engine.foxgeese.board import (
    AROUND,
    BOTTOM_RANK,
    GOOSE_COUNT,
    SIZE,
    SQUARE_NAMES,
    Bitboards,
    above,
    below,
)
from core.engine.rules.position import Move, Outcome, Position, bits, find_side
from core.engine.text import Phrase, tr

GEESE = "geese"
"""The side that moves first."""
FOX = "fox"
"""The side that moves second."""

ENDINGS = (
    Outcome(FOX, Phrase("The fox has reached the bottom row.")),
    Outcome(GEESE, Phrase("The fox is trapped.")),
    Outcome(FOX, Phrase("The geese have no move left.")),
)

MOVE_PATTERN = re.compile(
    r"[a-z]\d [ ]? (?:(?:-{1,2}>?|[>→⟶])[ ]?)? [a-z]\d (?![\w-])", re.VERBOSE | re.I | re.A
)
_POSITION = r"((?:[a-z]\d(?:[\s,;]++|$))++)(?:(geese|fox)(?: to move)?)?"
_SQUARES = {name: square for square, name in SQUARE_NAMES.items()}


def fox_steps(fox: Bitboards, geese: Bitboards) -> Bitboards:
    """Return the squares that the fox can step to."""
    return (above(fox) | below(fox)) & ~geese


def goose_steps(movers: Bitboards, taken: Bitboards) -> Bitboards:
    """Return the squares that some of the geese can step to."""
    return above(movers) & ~taken


def endings(fox: Bitboards, geese: Bitboards) -> tuple[Any, Any, Any]:
    """Say whether each of `ENDINGS` holds. The first that does counts, whoever is to move."""
    return fox & BOTTOM_RANK != 0, fox_steps(fox, geese) == 0, goose_steps(geese, fox | geese) == 0


@dataclass(frozen=True, slots=True)
class FoxGeesePosition(Position):
    """The fox's square, the geese's bitboard, and whose move it is. The default is the start."""

    fox: int = _SQUARES["e8"]
    geese: int = sum(1 << _SQUARES[name] for name in ("b1", "d1", "f1", "h1"))
    fox_to_move: bool = False

    @property
    def turn(self) -> str:
        """The side to move."""
        return FOX if self.fox_to_move else GEESE

    @property
    def outcome(self) -> Outcome | None:
        """The first ending that holds, whoever is to move, or None."""
        holding = endings(1 << self.fox, self.geese)
        if True not in holding:
            return None
        winner, reason, _ = ENDINGS[holding.index(True)]
        cells = (self.fox,) if winner == FOX else tuple(bits(AROUND[self.fox]))
        return Outcome(winner, reason, cells)

    def moves(self) -> list[Move]:
        """List the legal steps of the side to move."""
        fox, geese = 1 << self.fox, self.geese
        if True in endings(fox, geese):
            return []
        if self.fox_to_move:
            return [Move(to, self.fox) for to in bits(fox_steps(fox, geese))]
        taken = fox | geese
        return [Move(to, at) for at in bits(geese) for to in bits(goose_steps(1 << at, taken))]

    def play(self, move: Move) -> FoxGeesePosition:
        """Step a piece."""
        if move not in self.moves():
            raise IllegalMoveError(self._objection(move))
        return self.after(move)

    def after(self, move: Move) -> FoxGeesePosition:
        """Play one of `moves` without checking it, as a search does."""
        if self.fox_to_move:
            return FoxGeesePosition(move.target, self.geese, False)
        return FoxGeesePosition(
            self.fox, self.geese ^ 1 << (move.origin or 0) | 1 << move.target, True
        )

    def pieces(self) -> dict[int, str]:
        """Map each occupied square to `FOX` or `GEESE`."""
        return {self.fox: FOX} | dict.fromkeys(bits(self.geese), GEESE)

    def __str__(self) -> str:
        geese = ",".join(sorted(SQUARE_NAMES[goose] for goose in bits(self.geese)))
        return f"{SQUARE_NAMES[self.fox]} {geese} {self.turn}"

    def _objection(self, move: Move) -> str:
        pieces = self.pieces()
        if self.outcome:
            return tr("The game is already over.")
        if move.origin is None or not {move.origin, move.target} <= SQUARE_NAMES.keys():
            return tr("A move goes from one black square to another.")
        if move.origin not in pieces:
            return tr("There is no piece on {square}.", square=SQUARE_NAMES[move.origin])
        if pieces[move.origin] != self.turn:
            return (
                tr("It is the fox's turn.") if self.fox_to_move else tr("It is the geese's turn.")
            )
        if not AROUND[move.origin] >> move.target & 1:
            return tr("A piece moves one step along a diagonal.")
        if move.target in pieces:
            return tr("Square {square} is taken.", square=SQUARE_NAMES[move.target])
        return tr("A goose moves only up the board.")


def parse_squares(text: str) -> list[int]:
    """Read the names of some squares."""
    names = re.findall(r"[a-z]\d", text.lower())
    for name in names:
        if name not in _SQUARES:
            raise NotationError(tr("{square} is not a black square of the board.", square=name))
    return [_SQUARES[name] for name in names]


def parse_move(text: str) -> Move:
    """Read `b1-c2`, `b1c2`, `B1–C2` or `b1→c2`."""
    text = re.sub("[‐-―−]", "-", text.strip())
    if not MOVE_PATTERN.fullmatch(text):
        raise NotationError(tr("A move is two squares, such as b1-c2."))
    origin, target = parse_squares(text)
    return Move(target, origin)


def parse_position(text: str) -> FoxGeesePosition:
    """Read the fox, the geese and the side to move, such as `e8 b1,d1,f1,h1 geese`."""
    match = re.fullmatch(_POSITION, re.sub(r"[^\S\n]+", " ", text.lower().strip()), re.ASCII)
    if not match:
        raise NotationError(
            #: Keep what is in quotes in English, since files are read in English.
            tr('A position is the fox, the geese and the side to move: "e8 b1,d1,f1,h1 geese".')
        )
    if not match[2]:
        #: Keep what is in quotes in English.
        raise NotationError(tr('The side to move is missing: end with "geese" or "fox".'))
    fox, *geese = squares = parse_squares(match[1])
    if len(geese) == GOOSE_COUNT and _is_fox_last(squares, re.split(r"[a-z]\d", match[1])[1:-1]):
        *geese, fox = squares
    if len(set(squares)) < len(squares):
        raise IllegalPositionError(tr("Two pieces stand on one square."))
    return arrange({fox: FOX} | dict.fromkeys(geese, GEESE), match[2])


def _is_fox_last(squares: list[int], gaps: list[str]) -> bool:
    """Tell by the gaps between five squares. The four that are listed together are the geese."""
    for first, *middle, last in [gap.strip(" ") for gap in gaps], gaps:
        if len({*middle}) == 1 and (first in middle) != (last in middle):
            return first in middle
    if (squares[0] < SIZE) != (squares[-1] < SIZE):  # A fox on rank 1 would have won already.
        return squares[0] < SIZE
    raise NotationError(
        #: Keep what is in quotes in English.
        tr(
            "The fox cannot be told from the geese: it may be the first square or the last. Set it "
            'apart, as in "e8 b1,d1,f1,h1 geese".'
        )
    )


def plies_to(position: Position) -> int:
    """Count the moves since the start. Each of the geese's has taken one of them up a rank."""
    geese = [square for square, side in position.pieces().items() if side == GEESE]
    return max(0, 2 * sum(goose // SIZE for goose in geese) - (position.turn == FOX))


def arrange(pieces: Mapping[int, str], turn: str) -> FoxGeesePosition:
    """Make a position from its pieces and the side to move."""
    sides = {square: find_side((GEESE, FOX), side) for square, side in pieces.items()}
    if not sides.keys() <= SQUARE_NAMES.keys():
        raise IllegalPositionError(tr("Pieces stand only on the black squares."))
    foxes = [square for square in sides if sides[square] == FOX]
    geese = [square for square in sides if sides[square] == GEESE]
    if len(foxes) != 1:
        raise IllegalPositionError(tr("There must be one fox, not {count}.", count=len(foxes)))
    if len(geese) != GOOSE_COUNT:
        raise IllegalPositionError(tr("There must be four geese, not {count}.", count=len(geese)))
    fox_to_move = find_side((GEESE, FOX), turn) == FOX
    return FoxGeesePosition(foxes[0], sum(1 << goose for goose in geese), fox_to_move)
