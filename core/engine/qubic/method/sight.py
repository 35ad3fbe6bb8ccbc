"""All that the course teaches a player to see: wins within three moves, and within one plane.

A chain is checked on the whole board, since a block can make a threat outside the plane. So every
one that is seen is a proved win, though most wins are not seen.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from core.engine.qubic.board import Board
from core.engine.qubic.cube import ALL_LINES, THROUGH
from core.engine.qubic.method.planes import PLANES, Plane
from core.engine.rules.position import bits, own_moves

SHORT = 3
"""The most moves of a chain that is seen across planes: a threat, a fork and the four."""
_LONGEST_IN_A_PLANE = 7
_FEWEST_PIECES = 3  # With two, nothing wins in a plane.


class Chain(NamedTuple):
    """A forcing win of the side to move."""

    cells: tuple[int, ...]
    """Both sides' moves, up to the completed line."""
    plane: Plane | None = None
    """Where it lies, if it is too long to be seen otherwise."""


def first_chain(board: Board) -> Chain | None:
    """Find any win that can be seen."""
    return next(chains(board), None)


def best_chain(board: Board) -> Chain | None:
    """Find the shortest win that can be seen."""
    shortest = (_shortened(board, chain) for chain in chains(board))
    return min(shortest, key=lambda chain: len(chain.cells), default=None)


def chains(board: Board) -> Iterator[Chain]:
    """Yield a short chain if there is one, and then one in each plane that has one."""
    if board.threes:
        yield Chain((board.urgent()[0],))
        return
    if board.twos.bit_count() > 1 and (cells := _chain(board, ALL_LINES, SHORT)):
        yield Chain(cells)
    for plane in PLANES:
        is_hopeful = board.twos & plane.lines and _has_room(board, plane)
        if is_hopeful and (cells := _chain(board, plane.lines, _LONGEST_IN_A_PLANE)):
            yield Chain(cells, plane)


def chain_starts(board: Board, plane: Plane | None) -> list[int]:
    """List every first move of a chain in a plane or, with none given, of a short chain."""
    lines, moves = (plane.lines, _LONGEST_IN_A_PLANE) if plane else (ALL_LINES, SHORT)
    if board.threes:
        return board.urgent()
    return [cell for cell in _threats(board, lines) if _chain_from(board, cell, lines, moves)]


def _has_room(board: Board, plane: Plane) -> bool:
    return (board.own & plane.mask).bit_count() >= _FEWEST_PIECES


def _shortened(board: Board, chain: Chain) -> Chain:
    lines = chain.plane.lines if chain.plane else ALL_LINES
    for moves in range(2, own_moves(len(chain.cells))):
        if cells := _chain(board, lines, moves):
            return chain._replace(cells=cells)
    return chain


def _chain(board: Board, lines: int, moves: int, failed: set[int] | None = None) -> tuple[int, ...]:
    """Find a win within so many moves, by threats on a set of lines.

    Threats can be made in many orders, so the search notes the positions that have `failed`.
    """
    if board.threes:
        return (board.urgent()[0],)
    failed = set() if failed is None else failed
    if moves < 2 or board.key in failed:
        return ()
    failed.add(board.key)
    for cell in _threats(board, lines):
        is_worth_trying = moves > 2 or (board.twos & THROUGH[cell]).bit_count() > 1
        if is_worth_trying and (cells := _chain_from(board, cell, lines, moves, failed)):
            return cells
    return ()


def _chain_from(
    board: Board, cell: int, lines: int, moves: int, failed: set[int] | None = None
) -> tuple[int, ...]:
    after = board.after(cell)
    if after.threes or after.rival_threes & ~lines:  # It is too slow, or it leaves the plane.
        return ()
    block = after.urgent()[0]
    rest = _chain(after.after(block), lines, moves - 1, failed)
    return (cell, block, *rest) if rest else ()


def _threats(board: Board, lines: int) -> list[int]:
    """List the cells that make three on a set of lines. A block that is due must be one of them."""
    twos = board.twos & lines
    if board.rival_threes:
        return [cell for cell in board.urgent() if THROUGH[cell] & twos]
    return list(bits(board.cells_on(twos)))
