"""A position's two proof searches, for a win and for a loss, and the move that they favour."""

from __future__ import annotations

import math
from contextlib import suppress

from core.engine.qubic.board import Board
from core.engine.qubic.search.arrays import canonical
from core.engine.qubic.search.estimate import Effort, price
from core.engine.qubic.search.proof_search import ProofTable, Task, move_costs, proof_of, total_cost
from core.engine.rules.budget import Budget, BudgetExhaustedError

_FEWEST_TRIES, _MOST_TRIES = 4, 64  # In a turn. Turns grow as a search does.
# Merits are on the scale of prices.
ATTACK_WEIGHT = 0.1  # How much a move's own prospects count. At 0.4, master was far weaker.
THREAT_WASTE = 3  # A bare threat only puts off the question, and is one less to use later.
_HOLDING_MERIT = 30


class TwoSidedSearch:
    """Shares the work between the side to move's proof and the opponent's."""

    def __init__(self, table: ProofTable, board: Board, cells: int) -> None:
        """`cells` is the bitboard of the moves not known to lose by force. There must be one."""
        self.leanings: dict[int, float] = {}
        """What to add to the merit of some moves."""
        key, symmetries = canonical(board.own, board.rival)
        self._table, self._symmetry = table, symmetries[0]
        self._win = table.goal(key)
        self._answers = table.goals_after(board.own, board.rival, cells)
        self._losses = tuple({task.key: task for task in self._answers.values()}.values())
        self.cells = sorted(self._answers, key=board.promise, reverse=True)
        self._wastes = {cell: THREAT_WASTE for cell in self.cells if board.threatens(cell)}

    @property
    def win_cost(self) -> float:
        """The tries that a win seems still to need: 0 once proved, infinite if there is none."""
        return self._win.cost

    @property
    def loss_cost(self) -> float:
        """The same for a loss."""
        return total_cost(self._losses)

    @property
    def effort(self) -> Effort:
        """Both costs, and the tries made so far."""
        return Effort(self.win_cost, self.loss_cost, self._win.work + self._loss_work())

    def advance(self, budget: Budget) -> None:
        """Take a turn at one search. The nearer its proof looks, the more turns it gets."""
        attack = self.win_cost * (self._win.work + 1)
        if attack <= self.loss_cost * (self._loss_work() + 1):
            self._work_on(self._win, budget)
        else:
            self._work_on(self._answers[self.favourite()], budget)

    def test_favourites(self, budget: Budget) -> None:
        """Try to refute whichever move looks best, until the budget ends or nothing can change."""
        with suppress(BudgetExhaustedError):
            while 0 < (task := self._answers[self.favourite()]).cost < math.inf:
                self._work_on(task, budget)

    def favourite(self) -> int:
        """Pick the move of most merit among those not refuted or, if all are, among all."""
        merits = self.merits()
        return max(merits, key=lambda cell: (self._answers[cell].cost > 0, merits[cell]))

    def best_guess(self) -> int:
        """Pick the favourite, once the known proofs have been asked whether it loses."""
        merits = self.merits()
        ranked = sorted(merits, key=merits.__getitem__, reverse=True)
        return next((cell for cell in ranked if not self.is_refuted(cell)), ranked[0])

    def holds(self, cell: int) -> bool:
        """Say whether the opponent is proved to have no win after one of `cells`."""
        return self._answers[cell].cost == math.inf

    def is_refuted(self, cell: int) -> bool:
        """Say whether one of `cells` is proved to lose, here or among the known proofs."""
        self._table.look_up(self._answers[cell])
        return not self._answers[cell].cost

    def proof(self) -> tuple[set[int], set[int]]:
        """Return the lost positions of whichever proof is finished, and those that it borrows."""
        return proof_of(self._losses if self.win_cost else [self._win])

    def merits(self) -> dict[int, float]:
        """Weigh each move, above all by the tries that refuting it takes, made and to come."""
        own_costs = move_costs(self._win)
        merits: dict[int, float] = {}
        for cell in self.cells:
            answer = self._answers[cell]
            if self.holds(cell):
                merits[cell] = _HOLDING_MERIT
            else:
                merits[cell] = price(1 + answer.work + answer.cost + answer.spared)
            merits[cell] -= ATTACK_WEIGHT * price(own_costs.get(self._symmetry[cell], math.inf))
            merits[cell] += self.leanings.get(cell, 0) - self._wastes.get(cell, 0)
        return merits

    def _loss_work(self) -> int:
        return sum(task.work for task in self._losses)

    def _work_on(self, task: Task, budget: Budget) -> None:
        for _ in range(min(_FEWEST_TRIES + task.work // 16, _MOST_TRIES)):
            if 0 < task.cost < math.inf:
                self._table.step(task, budget)
