"""Proof search: best-first over quiet moves, with the forcing search at the leaves.

A *task* is a position, named by its canonical key, with the attacker to move and no forcing win.
Its cost estimates the work left in proving it: 0 once proved, infinite once every move has
failed. A move costs the sum of the tasks that the defender can answer it with, and a task costs
its cheapest move. Each step follows cheapest moves and dearest replies down to one new move.
"""

from __future__ import annotations

import math
from contextlib import suppress
from dataclasses import dataclass, field

from core.engine.budget import Budget, BudgetExhaustedError
from core.engine.qubic.arrays import split_key
from core.engine.qubic.board import Board
from core.engine.qubic.replies import open_replies

_MAX_TASKS = 60_000
_MAX_PROVED = 500_000
_FAVOURED_MOVES = 8


def _prior(rank: int) -> float:
    """Guess the cost of a move not yet tried, from its place in the order of promise."""
    return 1 + rank + max(0, rank - _FAVOURED_MOVES) ** 2


@dataclass(slots=True)
class _Task:
    untried: bytes
    tried: int = 0
    moves: dict[int, tuple[int, ...]] = field(default_factory=dict)
    cost: float = 1


class ProofSearch:
    """An attempt to prove all of `goals`. It can be left and taken up again at any step."""

    def __init__(self, goals: tuple[int, ...]) -> None:
        self.steps = 0
        self._goals = goals
        self._tasks: dict[int, _Task] = {}  # The least recently visited come first.
        self._proved: dict[int, tuple[int, tuple[int, ...]]] = {}

    @property
    def cost(self) -> float:
        """The proof number: 0 when proved, infinite when there is no proof."""
        return sum(map(self._cost, self._goals))

    def proves(self, key: int) -> bool:
        """Say whether a task has been proved."""
        return key in self._proved

    def step(self, budget: Budget) -> None:
        """Try one more move, unless the matter is settled."""
        if 0 < self.cost < math.inf:
            self.steps += 1
            self._make_room()
            self._grow(max(self._goals, key=self._cost), budget)

    def run(self, budget: Budget) -> None:
        """Take steps until the matter is settled or the budget ends."""
        with suppress(BudgetExhaustedError):
            while 0 < self.cost < math.inf and not budget.exhausted:
                self.step(budget)

    def strategy(self) -> dict[int, int]:
        """Map each task of the finished proof to its winning cell."""
        found: dict[int, int] = {}
        waiting = list(self._goals)
        while waiting:
            if (key := waiting.pop()) not in found:
                found[key], replies = self._proved[key]
                waiting += replies
        return found

    def _cost(self, key: int) -> float:
        if task := self._tasks.get(key):
            return task.cost
        return key not in self._proved

    def _grow(self, key: int, budget: Budget) -> None:
        task = self._tasks.pop(key, None) or _Task(bytes(Board.of(*split_key(key)).candidates()))
        self._tasks[key] = task
        cost, cell = self._cheapest(task)
        if cell is not None and cost:
            self._grow(max(task.moves[cell], key=self._cost), budget)
        elif cell is None and task.untried:
            cell = task.untried[0]
            replies = open_replies(Board.of(*split_key(key)).after(cell), budget)
            task.untried = task.untried[1:]
            task.tried += 1
            if replies is not None:
                task.moves[cell] = replies
        task.cost, cell = self._cheapest(task)
        if cell is not None and not task.cost:
            self._proved[key] = cell, task.moves[cell]
            del self._tasks[key]

    def _cheapest(self, task: _Task) -> tuple[float, int | None]:
        """Return the least cost and its move, which is None for the next untried one."""
        least, best = _prior(task.tried) if task.untried else math.inf, None
        for cell, replies in task.moves.items():
            cost = sum(map(self._cost, replies))
            cost += cost > 0  # Depth has a price, or a chain of idle threats would look free.
            if cost < least:
                least, best = cost, cell
        return least, best

    def _make_room(self) -> None:
        if len(self._proved) > _MAX_PROVED:
            self._proved.clear()
            self._tasks.clear()
        while len(self._tasks) > _MAX_TASKS:
            del self._tasks[next(iter(self._tasks))]
