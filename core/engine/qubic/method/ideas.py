"""The names that the course and the coach both give to what can be seen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from core.engine.qubic.board import Board
from core.engine.qubic.cube import CELL_COUNT, LINE_MASKS, THROUGH
from core.engine.qubic.method.lead_in import MOST_THREATS
from core.engine.qubic.method.planes import Plane
from core.engine.qubic.method.shapes import Shape, shape_of
from core.engine.qubic.method.sight import Chain, best_chain, chain_starts
from core.engine.rules.idea import Idea
from core.engine.rules.position import bits
from core.engine.text import Phrase

RICH_CELLS = tuple(cell for cell in range(CELL_COUNT) if THROUGH[cell].bit_count() == 7)
"""The 8 corners and the 8 middle cells. The others lie on four lines."""

THREE = Idea("lines", Phrase("Lines through the cube"))
FORK = Idea("forks", Phrase("Forks and chains"))
SHORT_CHAIN = Idea("short-chains", Phrase("Chains of three"))
RICH = Idea("rich-cells", Phrase("The rich cells"), RICH_CELLS)
COUNTING = Idea("counting", Phrase("Counting lines"))
PLANE_CHAIN = Idea("crowded-planes", Phrase("Crowded planes"))
LEAD_IN = Idea("leading-in", Phrase("Leading into a plane"))
TWO_AT_ONCE = Idea("two-at-once", Phrase("Two chains at once"))

LONG_CHAIN = Phrase("a long chain across the planes", "a verb's object")
"""What any other forcing win is called."""

_BY_LENGTH = {
    1: (THREE, Phrase("three in a line", "a verb's object")),
    3: (FORK, Phrase("a fork", "a verb's object")),
    5: (SHORT_CHAIN, Phrase("a chain of three", "a verb's object")),
}


class Sighting(NamedTuple):
    """A chain, and what it is called."""

    chain: Chain
    idea: Idea
    kind: Phrase
    """Such as "the Sail" or "a fork"."""

    @property
    def name(self) -> Phrase:
        """Its kind, and the plane in which it lies."""
        if not self.chain.plane:
            return self.kind
        #: Such as "the Sail" and "in plane 2". The whole is a verb's object.
        return Phrase("{kind} {in_plane}", kind=self.kind, in_plane=self.chain.plane.within)


def sighting(board: Board) -> Sighting | None:
    """Name the shortest win that the side to move can see."""
    chain = best_chain(board)
    return _named(board, chain) if chain else None


def sighting_along(board: Board, line: Sequence[int]) -> Sighting | None:
    """Name the chain that a winning line begins, or leads into, if the course teaches it."""
    for lead in range(0, min(2 * MOST_THREATS + 1, len(line)), 2):
        if seen := sighting(board):
            if line[lead] not in chain_starts(board, seen.chain.plane):
                return None
            return _led_into(seen) if lead else seen
        if not board.threatens(line[lead]) or lead + 1 == len(line):
            return None
        board = board.after(line[lead]).after(line[lead + 1])
    return None


def _led_into(seen: Sighting) -> Sighting | None:
    if not seen.chain.plane:
        return None
    idea = LEAD_IN._replace(cells=seen.idea.cells, area=seen.idea.area)
    #: Threats that lead to {kind}, such as "the Sail". Both are in the case of a verb's object.
    return Sighting(seen.chain, idea, Phrase("a way into {kind}", kind=seen.kind))


def _named(board: Board, chain: Chain) -> Sighting:
    if not chain.plane:
        return Sighting(chain, *_BY_LENGTH[len(chain.cells)])
    pieces = _pieces_used(board, chain) & chain.plane.mask
    if shape := shape_of(pieces, chain.plane):
        return Sighting(chain, shape_idea(shape, chain.plane, tuple(bits(pieces))), shape.name)
    idea = PLANE_CHAIN._replace(cells=tuple(bits(pieces)), area=chain.plane.cells)
    return Sighting(chain, idea, Phrase("a chain", "a verb's object"))


def shape_idea(shape: Shape, plane: Plane, cells: tuple[int, ...]) -> Idea:
    """Return what draws a shape."""
    return Idea(shape.lesson, shape.title, cells, plane.cells)


def opening_idea(position_plies: int) -> Idea:
    """Return the lesson of the openings in which so many moves have been made."""
    return _OPENINGS[min(position_plies // 2, len(_OPENINGS)) - 1]


_OPENINGS = (
    Idea("second-moves", Phrase("Your second move")),
    Idea("third-moves", Phrase("Your third move")),
    Idea("later-moves", Phrase("Your fourth and fifth moves")),
)


def _pieces_used(board: Board, chain: Chain) -> int:
    """Find the pieces, already on the board, that stand on the lines of a chain's threats."""
    used, own = 0, board.own
    for cell, block in zip(chain.cells[::2], chain.cells[1::2], strict=False):
        for line in bits(board.twos & THROUGH[cell]):
            used |= LINE_MASKS[line]
        board = board.after(cell).after(block)
    return used & own
