"""Plays the shortest forcing win, or else a quiet move that leaves the opponent none."""

from contextlib import suppress
from random import Random

from core.engine.qubic.board import Board
from core.engine.qubic.forcing import brief_win, defences, longest_defeat
from core.engine.qubic.position import QubicPosition
from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.position import Move

_SECONDS = 0.9
_RANDOMNESS = 16.0  # The most that chance adds to the score of a move.


def choose(position: QubicPosition, rng: Random, budget: Budget) -> Move:
    """Pick a move."""
    board = Board.of(*position.bitboards)
    budget = budget.portion(seconds=_SECONDS)
    with suppress(BudgetExhaustedError):
        if line := brief_win(board, budget):
            return Move(line[0])
        if safe := defences(board, budget):
            return Move(ranked(board, safe, rng, _RANDOMNESS)[0])
        return Move(longest_defeat(board, budget)[0])
    return Move(board.candidates()[0])


def ranked(board: Board, cells: list[int], rng: Random, randomness: float = 4) -> list[int]:
    """Sort moves roughly by promise. Threats come last: one spent is one less to use."""
    return sorted(
        cells,
        key=lambda cell: (board.threatens(cell), rng.uniform(0, randomness) - board.promise(cell)),
    )
