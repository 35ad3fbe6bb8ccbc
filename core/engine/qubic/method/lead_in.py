"""A step beyond the pupil's sight: a threat or two elsewhere, which set up a chain in a plane."""

from __future__ import annotations

from collections.abc import Iterator

from core.engine.qubic.board import Board
from core.engine.qubic.method.sight import best_chain, first_chain
from core.engine.rules.position import bits

MOST_THREATS = 2


def taught_win(board: Board) -> tuple[int, ...]:
    """Return the moves of a chain in sight or, failing that, of the quickest lead-in."""
    if chain := best_chain(board):
        return chain.cells
    lines = (line for threats in range(1, MOST_THREATS + 1) for line in lead_ins(board, threats))
    return next(lines, ())


def lead_ins(board: Board, threats: int) -> Iterator[tuple[int, ...]]:
    """Yield the wins that begin with just so many threats. No chain may be in sight yet."""
    for cell, block, blocked in blocked_threats(board):
        if threats == 1:
            if (chain := best_chain(blocked)) and chain.plane:
                yield cell, block, *chain.cells
        elif not first_chain(blocked):
            yield from ((cell, block, *rest) for rest in lead_ins(blocked, threats - 1))


def blocked_threats(board: Board) -> Iterator[tuple[int, int, Board]]:
    """Yield each threat that has to be answered, with its block and the board after that."""
    for cell in filter(board.threatens, board.urgent() or bits(board.empty)):
        after = board.after(cell)
        if not after.threes:
            block = after.urgent()[0]
            yield cell, block, after.after(block)
