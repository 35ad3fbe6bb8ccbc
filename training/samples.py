"""Searches positions from noisy self-play, and turns what the search found into samples."""

import math
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.engine import Budget, bits
from core.engine.qubic.board import Board
from core.engine.qubic.cube import CELL_COUNT, FULL_BOARD
from core.engine.qubic.search.arrays import canonical, split_key
from core.engine.qubic.search.chains import ANY_LENGTH, ChainSearch, winning_cells
from core.engine.qubic.search.guide import Guide, Network
from core.engine.qubic.search.proof_search import (
    MOST_FORCING_STEPS,
    ProofTable,
    Task,
    Tasks,
    dearest,
    total_cost,
)
from core.engine.qubic.search.replies import keys_after, open_cells
from core.engine.qubic.search.weights import Floats, rounded

_PLIES = 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12, 14, 17, 20, 24
_FORCING_STEPS = 5000
_HIGHEST_PRICE = 16
_TRUSTED_WORK = 12  # With less, the cheapest move of an unproved task is only the guide's echo.
_MOVES_WEIGHED = 8
_SHARPNESS = 3  # A move that costs twice as much is wanted an eighth as much.
_UNTRIED_BURDEN = 1.3  # The cheapest of many guesses is too cheap.
_UNKNOWN = np.full(CELL_COUNT, math.nan, np.float16)
_NO_MOVES = np.zeros(CELL_COUNT, np.float16)


class Samples(NamedTuple):
    """Positions, and what a guide should say of each. NaN means that it is unknown."""

    boards: NDArray[np.uint64]
    moves: NDArray[np.float16]
    """How much each cell is wanted. They add up to 1, or to 0 if that is unknown."""
    prices: NDArray[np.float16]
    price: NDArray[np.float32]


_Row = tuple[tuple[int, int], NDArray[np.float16], NDArray[np.float16], float]


class FirstGuess(Guide):
    """The guide before any learning: moves in order of promise, and every proof priced alike."""

    def judge(self, own: int, rival: int) -> None:
        """Judge a position in which `own` is to move."""
        board = Board.of(own, rival)
        self.logits = [board.promise(cell) / 3 for cell in range(CELL_COUNT)]
        self.prices, self.price = [1.0] * CELL_COUNT, 1.0


def explore(weights: dict[str, Floats] | None, seed: str, each: int, tries: int) -> Samples:
    """Spend `tries` on positions, at most `each` on one."""
    guide = Network(rounded(weights)) if weights else FirstGuess()
    rng, budget = Random(seed), Budget()
    rows: list[_Row] = []
    while tries > 0:
        board, cells = noisy_opening(guide, rng)
        table = ProofTable(guide)
        if rng.random() < 0.6:
            goals: Tasks = (table.goal(canonical(board.own, board.rival)[0]),)
        else:
            goals = tuple(table.goals_after(board.own, board.rival, cells).values())
        for _ in range(each if rng.random() < 0.3 else each // 4):
            if not 0 < total_cost(goals) < math.inf:
                break
            table.step(dearest(goals), budget)
            tries -= 1
        rows += _Labels(table, rng).rows()
    boards, moves, prices, price = zip(*rows, strict=True)
    return Samples(
        np.array(boards, np.uint64), np.array(moves), np.array(prices), np.array(price, np.float32)
    )


def noisy_opening(guide: Guide, rng: Random) -> tuple[Board, int]:
    """Play to a position with no forcing win at hand. Return it, and its safe moves."""
    search, budget = ChainSearch(), Budget()
    while True:
        board, plies, noise = Board.of(0, 0), rng.choice(_PLIES), rng.choice((0.5, 1, 2, 4))
        for ply in range(plies + 1):
            if search.find(board.own, board.rival, ANY_LENGTH, _FORCING_STEPS, budget):
                break
            cells = open_cells(search, board.own, board.rival, _FORCING_STEPS, budget)
            if not cells:
                break
            if ply == plies:
                return board, cells
            guide.judge(board.own, board.rival)
            logits, prices = guide.logits, guide.prices
            appeal = {
                cell: (logits[cell] + prices[cell]) / 2 + rng.gauss(0, noise)
                for cell in bits(cells)
            }
            board = board.after(max(appeal, key=appeal.__getitem__))


class _Labels:
    """Reads the samples off one searched table."""

    def __init__(self, table: ProofTable, rng: Random) -> None:
        self._table, self._rng = table, rng
        self._search, self._budget = ChainSearch(), Budget()
        self._sizes: dict[int, int] = {}

    def rows(self) -> list[_Row]:
        """Sample tasks and tries, the more surely the more work is in them."""
        rows = []
        for task in self._table.tasks.values():
            if not task.work:
                continue
            own, rival = split_key(task.key)
            if self._wanted(task.work):
                rows.append(((own, rival), self._moves(task), _UNKNOWN, self._price(task)))
            for attempt in task.tries or ():
                if len(attempt.tasks) > 1 and attempt.work > 1 and self._wanted(attempt.work):
                    board = rival, own | 1 << attempt.cell
                    rows.append((board, _NO_MOVES, self._prices(board, attempt.tasks), math.nan))
        return rows

    def _wanted(self, work: int) -> bool:
        return self._rng.random() < 0.05 + work / 32

    def _prices(self, board: tuple[int, int], tasks: Tasks) -> NDArray[np.float16]:
        own, rival = board
        searched = {task.key: self._price(task) for task in tasks if task.work}
        prices = _UNKNOWN.copy()
        for cell, key in keys_after(own, rival, FULL_BOARD ^ own ^ rival).items():
            if key in searched:
                prices[cell] = searched[key]
        return prices

    def _moves(self, task: Task) -> NDArray[np.float16]:
        """Weigh the moves that were searched against the guide's favourites and a few by chance.

        The search keeps the first proof that it finds, so alone it would never teach a smaller.
        """
        own, rival = split_key(task.key)
        if winning_cells(rival, own) or (task.cost and task.work < _TRUSTED_WORK):
            return _NO_MOVES
        costs = {
            attempt.cell: 1 + sum(map(self._tries, attempt.tasks)) for attempt in task.tries or ()
        }
        self._table.guide.judge(own, rival)
        logits = self._table.guide.logits
        appeal = {
            cell: logits[cell] + self._rng.gauss(0, 1) for cell in bits(FULL_BOARD ^ own ^ rival)
        }
        for cell in sorted(appeal, key=appeal.__getitem__, reverse=True)[:_MOVES_WEIGHED]:
            if cell not in costs:
                costs[cell] = self._guessed_cost(own | 1 << cell, rival)
        wanted = np.zeros(CELL_COUNT)
        wanted[list(costs)] = np.array(list(costs.values()), float) ** -_SHARPNESS
        return (wanted / wanted.sum()).astype(np.float16) if wanted.any() else _NO_MOVES

    def _guessed_cost(self, attacker: int, defender: int) -> float:
        """Sort out the replies to a move, and let the guide price those that stay open."""
        guide, search, budget = self._table.guide, self._search, self._budget
        is_full = attacker | defender == FULL_BOARD
        if is_full or search.find(defender, attacker, ANY_LENGTH, MOST_FORCING_STEPS, budget):
            return math.inf
        cells = open_cells(search, defender, attacker, MOST_FORCING_STEPS, budget)
        if not cells:
            return 1
        if cells.bit_count() == 1:
            guide.judge(attacker, defender | cells)
            return 1 + _UNTRIED_BURDEN * 2 ** max(0, guide.price)
        guide.judge(defender, attacker)
        prices = guide.prices
        different = {key: cell for cell, key in keys_after(defender, attacker, cells).items()}
        return 1 + _UNTRIED_BURDEN * sum(2 ** max(0, prices[cell]) for cell in different.values())

    def _price(self, task: Task) -> float:
        return min(math.log2(self._tries(task)), _HIGHEST_PRICE)

    def _tries(self, task: Task) -> float:
        return max(task.cost, 2 * task.work) if task.cost else self._size(task)

    def _size(self, task: Task) -> int:
        if task.key not in self._sizes:
            assert task.tries
            self._sizes[task.key] = 1 + sum(map(self._size, task.tries[0].tasks))
        return self._sizes[task.key]
