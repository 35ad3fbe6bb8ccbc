"""Where nothing is proved: which move does best in quick games against natural-looking play.

A proof's size says how hard a win is to find, but not how likely it is to be stumbled on.
"""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from random import Random

from core.engine.qubic.board import Board
from core.engine.qubic.search.chains import ANY_LENGTH, ChainSearch
from core.engine.qubic.search.guide import Guide
from core.engine.qubic.search.proof_search import MOST_FORCING_STEPS
from core.engine.qubic.search.replies import open_cells
from core.engine.qubic.search.two_sided import ATTACK_WEIGHT, THREAT_WASTE
from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.position import bits

_MOVES_PLAYED = 8, 4, 2  # In each third of the time.
_MOST_GAMES = 1000  # For a move, in each third.
_PRIOR_GAMES = 10  # Each move starts with so many draws, so that a lucky few count for little.
_MERIT_WEIGHT = 0.01  # In points a game.
_MOST_PIECES = 30  # A quick game that lasts longer counts as drawn.
_WINNING_PRICE = 9  # One in which a win of ours looks cheaper counts as won.
_RANDOMNESS = 16.0  # The most that chance adds to the promise of the opponent's move.
_STEPS_A_MOVE = 600


class QuickGames:
    """Plays games out by the guide alone, against one who takes cells on many open lines."""

    def __init__(self, guide: Guide, search: ChainSearch, rng: Random) -> None:
        self._guide, self._search, self._rng = guide, search, rng

    def ranked(self, board: Board, merits: dict[int, float], budget: Budget) -> list[int]:
        """Sort some moves, best first. Only those of most merit are played out."""
        points, games = dict.fromkeys(merits, 0.0), Counter[int]()

        def worth(cell: int) -> float:
            mean = (points[cell] + _PRIOR_GAMES / 2) / (games[cell] + _PRIOR_GAMES)
            return mean + _MERIT_WEIGHT * merits[cell]

        cells = sorted(merits, key=merits.__getitem__, reverse=True)
        if len(cells) == 1 or board.key.bit_count() + 1 >= _MOST_PIECES:
            return cells
        for done, count in enumerate(_MOVES_PLAYED):
            share = budget.share(1 / (len(_MOVES_PLAYED) - done))
            with suppress(BudgetExhaustedError):
                for _ in range(_MOST_GAMES):
                    for cell in cells[:count]:
                        points[cell] += self._play(board.after(cell), share)
                        games[cell] += 1
            cells[:count] = sorted(cells[:count], key=worth, reverse=True)
        return cells

    def _play(self, board: Board, budget: Budget) -> float:
        """Return the points of the side that has just moved."""
        search, is_ours = self._search, False
        while board.key.bit_count() < _MOST_PIECES:
            budget.spend(_STEPS_A_MOVE)
            if search.find(board.own, board.rival, ANY_LENGTH, MOST_FORCING_STEPS, budget):
                return float(is_ours)
            cells = list(
                bits(open_cells(search, board.own, board.rival, MOST_FORCING_STEPS, budget))
            )
            if not cells:
                return float(not is_ours)
            if is_ours:
                self._guide.judge(board.own, board.rival)
                if self._guide.price < _WINNING_PRICE:
                    return 1
            board = board.after((self._ours if is_ours else self._natural)(board, cells))
            is_ours = not is_ours
        return 0.5

    def _ours(self, board: Board, cells: list[int]) -> int:
        prices, logits = self._guide.prices, self._guide.logits

        def merit(cell: int) -> float:
            waste = THREAT_WASTE * board.threatens(cell)
            return prices[cell] + ATTACK_WEIGHT * logits[cell] - waste

        return max(cells, key=merit)

    def _natural(self, board: Board, cells: list[int]) -> int:
        quiet = [cell for cell in cells if not board.threatens(cell)]
        chance = self._rng.random
        return max(quiet or cells, key=lambda cell: board.promise(cell) + _RANDOMNESS * chance())
