"""Proof search: best-first over quiet moves, with the forcing search at the leaves.

A *task* is a position, named by its canonical key, in which the side to move is to win. A *try* is
one of its moves, with the replies that no forcing win was found to answer; those are tasks again.
A task's cost estimates the tries left in proving it: 0 once proved, infinite once every move has
failed. Each step follows cheapest moves and dearest replies down to one new try.

The guide only orders the moves and gives the first costs. `proof_search.pxd` gives the C types.
"""

from __future__ import annotations

import math
from collections.abc import Iterable

from core.engine.qubic import cube
from core.engine.qubic.search import bitsets, chains, replies
from core.engine.qubic.search.chains import ANY_LENGTH, ChainSearch
from core.engine.qubic.search.guide import Guide
from core.engine.qubic.search.proofs import Proofs
from core.engine.rules.budget import Budget

MOST_FORCING_STEPS = 400
"""Within a proof, the forcing search gives up after so many. The reply then counts as open."""
MOST_TASKS = 240_000
WORTH_LOOKING_UP = 32.0
"""A task that seems to cost less is proved sooner than it is found among the known proofs."""

_STEPS_AN_ADVICE = 300
_NEVER = math.inf
_ALL_CELLS = cube.FULL_BOARD
_BIT = [1 << cell for cell in range(64)]
_NO_DOUBTS = bytes(64)

# These were tuned on openings from games between the levels. None of them is delicate.
_DOUBT_A_LOGIT = 0.2  # An untried move costs more, the less the guide likes it,
_DOUBT_A_RANK = 0.4  # and the more moves come before it.
_BURDEN_A_TRY = 0.25  # Work already spent on a move counts against choosing it again.
_WIDENING = 20  # A task tries its nth move by the time that n² times so much work is in it.
_HIGHEST_PRICE = 30.0
_DOUBTS_A_LOGIT = 8  # How finely a doubt is kept in its byte.


class Task:
    """A position to win, and what has been tried in it."""

    def __init__(self, key: int, cost: float) -> None:
        self.key = key
        self.cost = cost
        self.work = 0
        """The tries made here and below."""
        self.spared = 0.0
        """Its cost when it was found among the known proofs, if it was."""
        self.tries: tuple[Try, ...] | None = None
        """Once it is opened: those that have not failed or, if one is proved, that one."""
        self.doubts = b""
        """For each cell, how much less the guide likes it than its best move."""
        self.untried = 0
        """The bitboard of the moves still to try."""
        self.first_cost = cost
        self.rank = self.next_cell = 0
        self.next_cost = _NEVER
        """How many moves have been tried, the best of the others, and its cost."""


Tasks = tuple[Task, ...]
"""Not a list, which the garbage collector would walk through again and again."""


class Try:
    """A move, and the tasks that the defender can answer it with."""

    def __init__(self, cell: int, tasks: Tasks) -> None:
        self.cell = cell
        self.tasks = tasks
        self.cost = total_cost(tasks)
        """As it was when the search last came this way. Another way may have changed it since."""
        self.work = 1
        self.lost = 0
        """Once it is proved, the key of the position after the move."""


def total_cost(tasks: Tasks) -> float:
    """Add up the costs of tasks that must all be proved."""
    total = 0.0
    for task in tasks:
        total += task.cost
    return total


def dearest(tasks: Tasks) -> Task:
    """Pick the task that is likeliest to fail, and so to spare the others."""
    found = tasks[0]
    for task in tasks:
        if task.cost > found.cost:
            found = task
    return found


def proof_of(goals: Iterable[Task]) -> tuple[set[int], set[int]]:
    """Return the lost positions in the proofs of some proved tasks, and those that are borrowed."""
    lost, borrowed = set(), set()
    waiting = list(goals)
    while waiting:
        task = waiting.pop()
        assert task.tries
        winner = task.tries[0]
        if winner.lost not in lost:
            lost.add(winner.lost)
            waiting += winner.tasks
            if task.spared:
                borrowed.add(winner.lost)
    return lost, borrowed


def _prove(task: Task, winner: Try) -> None:
    if task.cost:
        own, rival = task.key >> 64, task.key & _ALL_CELLS
        winner.lost = replies.keys_after(own, rival, _BIT[winner.cell])[winner.cell]
        task.cost, task.tries, task.doubts, task.untried = 0, (winner,), _NO_DOUBTS, 0


def move_costs(task: Task) -> dict[int, float]:
    """Map each move of a task that has not failed to its cost."""
    costs = {}
    untried, rank = task.untried, task.rank
    while untried:
        cell = _least_doubted(task.doubts, untried)
        costs[cell] = _untried_cost(task, cell, rank)
        untried ^= _BIT[cell]
        rank += 1
    for attempt in task.tries or ():
        costs[attempt.cell] = 1 + attempt.cost
    return costs


def _least_doubted(doubts: bytes, cells: int) -> int:
    best = bitsets.length(cells) - 1
    while cells:
        cell = bitsets.length(cells) - 1
        cells ^= _BIT[cell]
        if doubts[cell] < doubts[best]:
            best = cell
    return best


def _untried_cost(task: Task, cell: int, rank: int) -> float:
    doubt = math.exp(_DOUBT_A_LOGIT * task.doubts[cell] / _DOUBTS_A_LOGIT)
    return task.first_cost * doubt * (1 + _DOUBT_A_RANK * rank)


def _line_up(task: Task) -> None:
    """Pick a task's next move to try."""
    task.next_cost = _NEVER
    if task.untried:
        task.next_cell = _least_doubted(task.doubts, task.untried)
        task.next_cost = _untried_cost(task, task.next_cell, task.rank)


def _cost_of(price: float) -> float:
    """Whatever a guide says, a cost is at least 1 and finite: only the search settles a task."""
    return math.exp2(min(price, _HIGHEST_PRICE)) if price > 0 else 1.0


class ProofTable:
    """The tasks of any number of searches, of either side, which share what they find."""

    def __init__(
        self,
        guide: Guide,
        known: Proofs | None = None,
        most_tasks: int = MOST_TASKS,
        worth_looking_up: float = WORTH_LOOKING_UP,
    ) -> None:
        self.guide = guide
        self._known, self._worth_looking_up = known, worth_looking_up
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

    def look_up(self, task: Task) -> None:
        """Settle a task if the known proofs have a winning move for it."""
        if self._known and task.cost:
            cells = self._known.wins(task.key >> 64, task.key & _ALL_CELLS)
            if cells:
                task.spared = task.cost
                _prove(task, Try(cells[0], ()))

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

    def _tasks_of(self, own: int, rival: int, keys: dict[int, int]) -> Tasks:
        """Find or make the tasks that some moves lead to, counting symmetric ones once."""
        if len(keys) == 1:
            return (self._task(min(keys.values())),)
        is_judged = False
        found = {}
        for cell, key in keys.items():
            task = self.tasks.get(key)
            if task is None:
                if not is_judged:
                    self._judge(own, rival)
                    is_judged = True
                task = self.tasks[key] = Task(key, _cost_of(self.guide.prices[cell]))
            found[key] = task
        return tuple(found.values())

    def _judge(self, own: int, rival: int) -> None:
        self._advices += 1
        self.guide.judge(own, rival)

    def _open(self, task: Task, priced: bool) -> None:
        """List a task's moves, each with the guide's doubt of it."""
        own, rival = task.key >> 64, task.key & _ALL_CELLS
        blocks = chains.winning_cells(rival, own)
        task.untried = blocks or _ALL_CELLS ^ own ^ rival
        if not blocks or not priced:
            self._judge(own, rival)
        if not priced:
            task.cost = _cost_of(self.guide.price)
        task.doubts = _NO_DOUBTS if blocks else self._doubts(task.untried)
        task.tries, task.first_cost, task.rank = (), task.cost, 0
        _line_up(task)

    def _doubts(self, cells: int) -> bytes:
        best = -_NEVER
        for cell in range(64):
            if cells & _BIT[cell]:
                best = max(best, self.guide.logits[cell])
        doubts = bytearray(64)
        for cell in range(64):
            if cells & _BIT[cell]:
                doubts[cell] = int(min((best - self.guide.logits[cell]) * _DOUBTS_A_LOGIT, 255.0))
        return bytes(doubts)

    def _grow(self, task: Task, budget: Budget) -> None:
        if not task.work and task.cost >= self._worth_looking_up:
            self.look_up(task)
        if task.tries is None:
            self._open(task, True)
        chosen = self._choose(task)
        if 0 < task.cost < _NEVER:
            task.work += 1
            if chosen is None or (task.untried and task.rank * task.rank * _WIDENING < task.work):
                self._try_next(task, budget)
            else:
                chosen.work += 1
                self._grow(dearest(chosen.tasks), budget)
                chosen.cost = total_cost(chosen.tasks)
            self._choose(task)

    def _choose(self, task: Task) -> Try | None:
        """Bring a task's cost up to date, and pick the try to work on, or None for a new one."""
        least = lightest = task.next_cost
        chosen = None
        for attempt in task.tries or ():
            cost = attempt.cost
            if not cost:
                _prove(task, attempt)
                return attempt
            cost += 1  # Depth has a price, or a chain of idle threats would look free.
            least = min(least, cost)
            burden = cost + _BURDEN_A_TRY * attempt.work
            if burden < lightest:
                lightest, chosen = burden, attempt
        task.cost = least
        return chosen

    def _try_next(self, task: Task, budget: Budget) -> None:
        cell = task.next_cell
        attacker, defender = task.key >> 64, task.key & _ALL_CELLS
        attacker |= _BIT[cell]
        search = self._search
        full = attacker | defender == _ALL_CELLS
        if not full and not search.find(defender, attacker, ANY_LENGTH, MOST_FORCING_STEPS, budget):
            cells = replies.open_cells(search, defender, attacker, MOST_FORCING_STEPS, budget)
            tasks: Tasks = ()
            if cells:
                keys = replies.keys_after(defender, attacker, cells)
                tasks = self._tasks_of(defender, attacker, keys)
            task.tries = (*(task.tries or ()), Try(cell, tasks))
        task.untried ^= _BIT[cell]
        task.rank += 1
        _line_up(task)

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
                    task.tries, task.doubts, task.untried = None, _NO_DOUBTS, 0
                elif task.tries:
                    most_work = max(most_work, task.work if task.cost else 0)
                    for attempt in task.tries:
                        waiting += attempt.tasks
            self.tasks = kept
            if len(kept) < self._most_tasks // 2 or not most_work:
                return
            least_work *= 4
