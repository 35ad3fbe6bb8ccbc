"""Proof search: best-first over quiet moves, with the forcing search at the leaves.

A *task* is a position, named by its canonical key, in which the side to move is to win. A *try* is
one of its moves, with the replies that no forcing win was found to answer; those are tasks again.
A task's cost estimates the tries left in proving it: 0 once proved, infinite once every move has
failed. Each step follows cheapest moves and dearest replies down to one new try.

The guide only orders the moves and gives the first costs. `proof_search.pxd` gives the C types.
"""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterable

from core.engine.qubic import cube
from core.engine.qubic.search import chains, replies
from core.engine.qubic.search.chains import ANY_LENGTH, ChainSearch
from core.engine.qubic.search.guide import Guide
from core.engine.rules.budget import Budget

MOST_FORCING_STEPS = 400
"""Within a proof, the forcing search gives up after so many. The reply then counts as open."""
MOST_TASKS = 400_000

_STEPS_AN_ADVICE = 300
_NEVER = math.inf
_ALL_CELLS = cube.FULL_BOARD
_BIT = [1 << cell for cell in range(64)]
_NO_LOGITS = [0.0] * 64
_NO_COSTS = array("d")

# These were tuned on openings from games between the levels. None of them is delicate.
_DOUBT_A_LOGIT = 0.3  # An untried move costs more, the less the guide likes it,
_DOUBT_A_RANK = 0.2  # and the more moves come before it.
_BURDEN_A_TRY = 0.4  # Work already spent on a move counts against choosing it again.
_HIGHEST_PRICE = 30.0


class Task:
    """A position to win, and what has been tried in it."""

    def __init__(self, key: int, cost: float) -> None:
        self.key = key
        self.cost = cost
        self.work = 0
        """The tries made here and below."""
        self.opened = False
        self.tries: list[Try] = []
        """Those that have not failed or, once one is proved, that one."""
        self.cells = b""
        """All the moves, best last."""
        self.untried_costs = _NO_COSTS
        """The costs of those still untried, which are the first so many."""


class Try:
    """A move, and the tasks that the defender can answer it with."""

    def __init__(self, cell: int, tasks: list[Task]) -> None:
        self.cell = cell
        self.tasks = tasks
        self.work = 1


def total_cost(tasks: list[Task]) -> float:
    """Add up the costs of tasks that must all be proved."""
    total = 0.0
    for task in tasks:
        total += task.cost
    return total


def dearest(tasks: list[Task]) -> Task:
    """Pick the task that is likeliest to fail, and so to spare the others."""
    found = tasks[0]
    for task in tasks:
        if task.cost > found.cost:
            found = task
    return found


def strategy(goals: Iterable[Task]) -> dict[int, int]:
    """Map each task in the proofs of some proved tasks to its winning cell."""
    found = {}
    waiting = list(goals)
    while waiting:
        task = waiting.pop()
        if task.key not in found:
            winner = task.tries[0]
            found[task.key] = winner.cell
            waiting += winner.tasks
    return found


def move_costs(task: Task) -> dict[int, float]:
    """Map each move of a task that has not failed to its cost."""
    costs = dict(zip(task.cells, task.untried_costs, strict=False))
    for attempt in task.tries:
        costs[attempt.cell] = 1 + total_cost(attempt.tasks)
    return costs


def _cost_of(price: float) -> float:
    """Whatever a guide says, a cost is at least 1 and finite: only the search settles a task."""
    return math.exp2(min(price, _HIGHEST_PRICE)) if price > 0 else 1.0


class ProofTable:
    """The tasks of any number of searches, of either side, which share what they find."""

    def __init__(self, guide: Guide, most_tasks: int = MOST_TASKS) -> None:
        self.guide = guide
        self.tasks: dict[int, Task] = {}
        self._goals: dict[int, Task] = {}
        self._most_tasks = most_tasks
        self._search = ChainSearch()
        self._advices = 0

    def goal(self, key: int) -> Task:
        """Return the task of a canonical key, which the table then never forgets."""
        task = self._goals[key] = self._task(key)
        return task

    def goals_after(self, own: int, rival: int, cells: int) -> dict[int, Task]:
        """Map each of `cells` to the opponent's task after `own` plays there, as a goal."""
        keys = replies.keys_after(own, rival, cells)
        self._tasks_of(own, rival, keys)
        return {cell: self.goal(key) for cell, key in keys.items()}

    def step(self, task: Task, budget: Budget) -> None:
        """Make one more try towards an unsettled goal."""
        if len(self.tasks) > self._most_tasks:
            self._make_room(budget)
        self._advices = 0
        self._grow(task, budget)
        budget.spend(self._advices * _STEPS_AN_ADVICE)
        self._search.pay(budget)

    def _task(self, key: int) -> Task:
        task = self.tasks.get(key)
        if task is None:
            task = self.tasks[key] = Task(key, 1)
            self._open(task, False)
        return task

    def _tasks_of(self, own: int, rival: int, keys: dict[int, int]) -> list[Task]:
        """Find or make the tasks that some moves lead to, counting symmetric ones once."""
        if len(keys) == 1:
            return [self._task(key) for key in keys.values()]
        prices = None
        found = {}
        for cell, key in keys.items():
            task = self.tasks.get(key)
            if task is None:
                if prices is None:
                    self._advices += 1
                    prices = self.guide.advise(own, rival).prices
                task = self.tasks[key] = Task(key, _cost_of(prices[cell]))
            found[key] = task
        return list(found.values())

    def _open(self, task: Task, priced: bool) -> None:
        """List a task's moves, each with a guess at its cost. The best has the task's own."""
        own, rival = task.key >> 64, task.key & _ALL_CELLS
        blocks = chains.winning_cells(rival, own)
        allowed = blocks or _ALL_CELLS ^ own ^ rival
        cells = [cell for cell in range(64) if allowed & _BIT[cell]]
        logits = _NO_LOGITS
        if not blocks or not priced:
            self._advices += 1
            logits, _, price = self.guide.advise(own, rival)
            cells.sort(key=logits.__getitem__)
            if not priced:
                task.cost = _cost_of(price)
        task.opened, task.cells, task.untried_costs = True, bytes(cells), array("d")
        rank = len(cells)
        for cell in cells:
            rank -= 1
            doubt = math.exp(_DOUBT_A_LOGIT * (logits[cells[-1]] - logits[cell]))
            task.untried_costs.append(task.cost * doubt * (1 + _DOUBT_A_RANK * rank))

    def _grow(self, task: Task, budget: Budget) -> None:
        if not task.opened:
            self._open(task, True)
        chosen = self._choose(task)
        if 0 < task.cost < _NEVER:
            task.work += 1
            if chosen is None:
                self._try_next(task, budget)
            else:
                chosen.work += 1
                self._grow(dearest(chosen.tasks), budget)
            self._choose(task)

    def _choose(self, task: Task) -> Try | None:
        """Bring a task's cost up to date, and pick the try to work on, or None for a new one."""
        least = lightest = task.untried_costs[-1] if task.untried_costs else _NEVER
        chosen = None
        for attempt in task.tries:
            cost = total_cost(attempt.tasks)
            if not cost:
                task.cost, task.tries, task.untried_costs = 0, [attempt], _NO_COSTS
                return attempt
            cost += 1  # Depth has a price, or a chain of idle threats would look free.
            least = min(least, cost)
            burden = cost + _BURDEN_A_TRY * attempt.work
            if burden < lightest:
                lightest, chosen = burden, attempt
        task.cost = least
        return chosen

    def _try_next(self, task: Task, budget: Budget) -> None:
        cell = task.cells[len(task.untried_costs) - 1]
        attacker, defender = task.key >> 64, task.key & _ALL_CELLS
        attacker |= _BIT[cell]
        search = self._search
        full = attacker | defender == _ALL_CELLS
        if not full and not search.find(defender, attacker, ANY_LENGTH, MOST_FORCING_STEPS, budget):
            cells = replies.open_cells(search, defender, attacker, MOST_FORCING_STEPS, budget)
            tasks = []
            if cells:
                keys = replies.keys_after(defender, attacker, cells)
                tasks = self._tasks_of(defender, attacker, keys)
            task.tries.append(Try(cell, tasks))
        task.untried_costs.pop()

    def _make_room(self, budget: Budget) -> None:
        """Forget what lies below the tasks with least work in them. They keep their costs."""
        least_work = 4
        while True:
            kept: dict[int, Task] = {}
            waiting = list(self._goals.values())
            most_work = 0
            while waiting:
                task = waiting.pop()
                if task.key in kept:
                    continue
                kept[task.key] = task
                if not len(kept) % 4096:
                    budget.spend(0)
                if task.cost and (task.work < least_work or task.cost == _NEVER):
                    task.opened, task.tries, task.untried_costs = False, [], _NO_COSTS
                elif task.tries:
                    most_work = max(most_work, task.work if task.cost else 0)
                    for attempt in task.tries:
                        waiting += attempt.tasks
            self.tasks = kept
            if len(kept) < self._most_tasks // 2 or not most_work:
                return
            least_work *= 4
