"""Searches positions from noisy self-play, and turns what the search found into samples."""

import math
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.engine import Budget, bits
from core.engine.qubic.board import Board
from core.engine.qubic.cube import CELL_COUNT
from core.engine.qubic.search.arrays import canonical, split_key
from core.engine.qubic.search.chains import ANY_LENGTH, ChainSearch
from core.engine.qubic.search.guide import Advice, Floats, Guide, Network
from core.engine.qubic.search.proof_search import ProofTable, Task, dearest, total_cost
from core.engine.qubic.search.replies import keys_after, open_cells

NO_MOVE = -1
_PLIES = 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12, 14, 17, 20, 24
_FORCING_STEPS = 5000
_HIGHEST_PRICE = 16
_TRUSTED_WORK = 12  # With less, the cheapest move of an unproved task is only the guide's echo.


class Samples(NamedTuple):
    """Positions, and what a guide should say of each. NaN or `NO_MOVE` means that it is unknown."""

    boards: NDArray[np.uint64]
    moves: NDArray[np.int64]
    prices: NDArray[np.float16]
    price: NDArray[np.float32]


class FirstGuess:
    """The guide before any learning: moves in order of promise, and every proof priced alike."""

    def advise(self, own: int, rival: int) -> Advice:
        """Judge a position in which `own` is to move."""
        board = Board.of(own, rival)
        logits = [board.promise(cell) / 3 for cell in range(CELL_COUNT)]
        return Advice(logits, [1.0] * CELL_COUNT, 1.0)


def explore(weights: dict[str, Floats] | None, seed: str, each: int, tries: int) -> Samples:
    """Spend `tries` on positions, at most `each` on one."""
    guide: Guide = Network(weights) if weights else FirstGuess()
    rng, budget = Random(seed), Budget()
    rows: list[tuple[tuple[int, int], int, list[float], float]] = []
    while tries > 0:
        board, cells = noisy_opening(guide, rng)
        table = ProofTable(guide)
        if rng.random() < 0.6:
            goals = [table.goal(canonical(board.own, board.rival)[0])]
        else:
            goals = list(table.goals_after(board.own, board.rival, cells).values())
        for _ in range(each if rng.random() < 0.3 else each // 4):
            if not 0 < total_cost(goals) < math.inf:
                break
            table.step(dearest(goals), budget)
            tries -= 1
        rows += _Labels(rng).rows(table)
    boards, moves, prices, price = zip(*rows, strict=True)
    return Samples(
        np.array(boards, np.uint64),
        np.array(moves, np.int64),
        np.array(prices, np.float16),
        np.array(price, np.float32),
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
            logits, prices, _ = guide.advise(board.own, board.rival)
            appeal = {
                cell: (logits[cell] + prices[cell]) / 2 + rng.gauss(0, noise)
                for cell in bits(cells)
            }
            board = board.after(max(appeal, key=appeal.__getitem__))


class _Labels:
    """Reads the samples off one searched table."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._sizes: dict[int, int] = {}

    def rows(self, table: ProofTable) -> list[tuple[tuple[int, int], int, list[float], float]]:
        """Sample tasks and tries, the more surely the more work is in them."""
        rows = []
        unknown = [math.nan] * CELL_COUNT
        for task in table.tasks.values():
            if not task.work:
                continue
            own, rival = split_key(task.key)
            if self._wanted(task.work):
                rows.append(((own, rival), self._best_move(task), unknown, self._price(task)))
            for attempt in task.tries:
                if len(attempt.tasks) > 1 and attempt.work > 1 and self._wanted(attempt.work):
                    played = own | 1 << attempt.cell
                    board = rival, played
                    prices = self._prices(board, attempt.tasks)
                    rows.append((board, NO_MOVE, prices, math.nan))
        return rows

    def _wanted(self, work: int) -> bool:
        return self._rng.random() < 0.15 + work / 16

    def _prices(self, board: tuple[int, int], tasks: list[Task]) -> list[float]:
        own, rival = board
        searched = {task.key: self._price(task) for task in tasks if task.work}
        prices = [math.nan] * CELL_COUNT
        for cell, key in keys_after(own, rival, Board.of(own, rival).empty).items():
            prices[cell] = searched.get(key, math.nan)
        return prices

    def _best_move(self, task: Task) -> int:
        if not task.tries or (task.cost and task.work < _TRUSTED_WORK):
            return NO_MOVE
        best = min(task.tries, key=lambda attempt: total_cost(attempt.tasks))
        # A move that is cheap only because it is unexplored teaches nothing.
        return best.cell if not task.cost or 3 * best.work > task.work else NO_MOVE

    def _price(self, task: Task) -> float:
        tries = max(task.cost, 2 * task.work) if task.cost else self._size(task)
        return min(math.log2(tries), _HIGHEST_PRICE)

    def _size(self, task: Task) -> int:
        if task.key not in self._sizes:
            self._sizes[task.key] = 1 + sum(map(self._size, task.tries[0].tasks))
        return self._sizes[task.key]
