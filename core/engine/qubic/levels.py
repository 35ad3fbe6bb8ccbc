"""How Qubic's strongest levels play. They search, and so need numpy."""

from contextlib import suppress
from random import Random

import numpy as np

from core.engine.qubic.board import Board
from core.engine.qubic.master import Master
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.search.arrays import CELL_BITBOARDS, line_counts
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.shelf import Shelves
from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.game import Strategy
from core.engine.rules.position import Move, bits


def strategies(shelves: Shelves, forcing: ForcingSearch) -> dict[str, Strategy[QubicPosition]]:
    """Make the strategy of each level in `QUBIC.levels` that has none of its own."""
    return {
        "intermediate": Intermediate(),
        "expert": Expert(forcing),
        "master": Master(shelves, forcing),
    }


class Intermediate(Strategy[QubicPosition]):
    """Looks three plies ahead over a positional score, making forks and stopping them."""

    _WIDTH = 8
    _WIN = 1000
    _RANDOMNESS = 14.0  # The most that chance adds to the score of a move.
    # Of an open line, by its pieces. A lone three is just blocked.
    _WORTH = np.array([0, 1, 4, 3, 0])

    def _pick(self, position: QubicPosition, rng: Random, budget: Budget) -> Move:
        board = Board.of(*position.bitboards)
        if urgent := board.urgent():
            return Move(urgent[0])

        def appeal(cell: int) -> float:
            return rng.uniform(0, self._RANDOMNESS) - self._score(board.after(cell), 2)

        return Move(max(self._plausible(board), key=appeal))

    def _plausible(self, board: Board) -> list[int]:
        """List the forks of both sides and the most promising other moves."""
        forks = bits(board.forks() | board.passed().forks())
        return board.urgent() or list(dict.fromkeys([*forks, *board.candidates()[: self._WIDTH]]))

    def _score(self, board: Board, plies: int) -> float:
        """Score a position for the side to move."""
        if board.threes or (board.forks() and not board.rival_threes):
            return self._WIN + plies
        if len(board.urgent()) > 1:
            return -self._WIN - plies
        if not board.empty:
            return 0
        if plies > 1:
            cells = self._plausible(board)
            return max(-self._score(board.after(cell), plies - 1) for cell in cells)
        # The last ply scores every move at once.
        cells = board.urgent() or list(bits(board.empty))
        own = line_counts(CELL_BITBOARDS[cells] | np.uint64(board.own))
        rival = line_counts(board.rival)
        worth = self._WORTH[own] * (rival == 0) - self._WORTH[rival] * (own == 0)
        return float(worth.sum(axis=1).max())


class Expert(Strategy[QubicPosition]):
    """Plays the shortest forcing win, or else a quiet move that leaves the opponent none."""

    _SECONDS = 0.9
    _RANDOMNESS = 16.0  # The most that chance adds to the score of a move.

    def __init__(self, forcing: ForcingSearch) -> None:
        self._forcing = forcing

    def _pick(self, position: QubicPosition, rng: Random, budget: Budget) -> Move:
        board = Board.of(*position.bitboards)
        budget = budget.portion(seconds=self._SECONDS)
        with suppress(BudgetExhaustedError):
            if line := self._forcing.brief_win(board, budget):
                return Move(line[0])
            if safe := self._forcing.defences(board, budget):
                return Move(ranked(board, safe, rng, self._RANDOMNESS)[0])
            return Move(self._forcing.longest_defeat(board, budget)[0])
        return Move(board.candidates()[0])


def ranked(board: Board, cells: list[int], rng: Random, randomness: float = 4) -> list[int]:
    """Sort moves roughly by promise. Threats come last: one spent is one less to use."""
    return sorted(
        cells,
        key=lambda cell: (board.threatens(cell), rng.uniform(0, randomness) - board.promise(cell)),
    )
