"""Wins or blocks when it can, and otherwise builds its own lines without a look at yours."""

from random import Random

from core.engine import Budget, Move, bits
from core.engine.qubic._board import Board
from core.engine.qubic._lines import THROUGH
from core.engine.qubic._position import QubicPosition

_WHIM = 3.0


def choose(position: QubicPosition, rng: Random, budget: Budget) -> Move:
    """Pick a move."""
    board = Board.of(*position.bitboards)

    def appeal(cell: int) -> float:
        extends = bool(THROUGH[cell] & board.ones) + board.threatens(cell)
        return 2 * extends + rng.uniform(0, _WHIM)

    return Move(max(board.urgent() or bits(board.empty), key=appeal))
