"""Plays the shortest forcing win, or else a quiet move that leaves the opponent none."""

from contextlib import suppress
from random import Random

from core.engine import Budget, BudgetExhaustedError, Move
from core.engine.qubic._board import Board
from core.engine.qubic._forcing import brief_win
from core.engine.qubic._position import QubicPosition
from core.engine.qubic._replies import defences, longest_defeat

_SECONDS = 0.9
_WHIM = 16.0


def choose(position: QubicPosition, rng: Random, budget: Budget) -> Move:
    """Pick a move."""
    board = Board.of(*position.bitboards)
    budget = budget.portion(seconds=_SECONDS)
    with suppress(BudgetExhaustedError):
        if line := brief_win(board, budget):
            return Move(line[0])
        if safe := defences(board, budget):
            return Move(ranked(board, safe, rng, _WHIM)[0])
        return Move(longest_defeat(board, budget)[0])
    return Move(board.candidates()[0])


def ranked(board: Board, cells: list[int], rng: Random, whim: float = 4) -> list[int]:
    """Sort moves by promise, with some whim. Threats come last: one spent is one less to use."""
    return sorted(
        cells, key=lambda cell: (board.threatens(cell), rng.uniform(0, whim) - board.promise(cell))
    )
