"""Looks three plies ahead over a positional score, making forks and stopping them."""

from random import Random

import numpy as np

from core.engine.qubic.arrays import CELL_BITBOARDS, line_counts
from core.engine.qubic.board import Board
from core.engine.qubic.position import QubicPosition
from core.engine.rules.budget import Budget
from core.engine.rules.position import Move, bits

_WIDTH = 8
_WIN = 1000
_RANDOMNESS = 14.0  # The most that chance adds to the score of a move.
_WORTH = np.array([0, 1, 4, 3, 0])  # Of an open line, by its pieces. A lone three is just blocked.


def choose(position: QubicPosition, rng: Random, budget: Budget) -> Move:
    """Pick a move."""
    board = Board.of(*position.bitboards)
    if urgent := board.urgent():
        return Move(urgent[0])
    cells = _plausible(board)
    return Move(
        max(cells, key=lambda cell: rng.uniform(0, _RANDOMNESS) - _score(board.after(cell), 2))
    )


def _plausible(board: Board) -> list[int]:
    """List the forks of both sides and the most promising other moves."""
    forks = bits(board.forks() | board.passed().forks())
    return board.urgent() or list(dict.fromkeys([*forks, *board.candidates()[:_WIDTH]]))


def _score(board: Board, plies: int) -> float:
    """Score a position for the side to move."""
    if board.threes or (board.forks() and not board.rival_threes):
        return _WIN + plies
    if len(board.urgent()) > 1:
        return -_WIN - plies
    if not board.empty:
        return 0
    if plies > 1:
        return max(-_score(board.after(cell), plies - 1) for cell in _plausible(board))
    # The last ply scores every move at once.
    cells = board.urgent() or list(bits(board.empty))
    own = line_counts(CELL_BITBOARDS[cells] | np.uint64(board.own))
    rival = line_counts(board.rival)
    return float((_WORTH[own] * (rival == 0) - _WORTH[rival] * (own == 0)).sum(axis=1).max())
