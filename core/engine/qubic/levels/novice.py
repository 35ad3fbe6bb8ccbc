"""Wins or blocks when it can, and otherwise builds its own lines without a look at yours."""

from random import Random

from core.engine.qubic.board import Board
from core.engine.qubic.lines import THROUGH
from core.engine.qubic.position import QubicPosition
from core.engine.rules.budget import Budget
from core.engine.rules.position import Move, bits

_RANDOMNESS = 3.0  # The most that chance adds to the score of a move.


def choose(position: QubicPosition, rng: Random, budget: Budget) -> Move:
    """Pick a move."""
    board = Board.of(*position.bitboards)

    def appeal(cell: int) -> float:
        extends = bool(THROUGH[cell] & board.ones) + board.threatens(cell)
        return 2 * extends + rng.uniform(0, _RANDOMNESS)

    return Move(max(board.urgent() or bits(board.empty), key=appeal))
