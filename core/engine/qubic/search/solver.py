"""The whole solver: forcing search, book, proof search for either side, and the endgame."""

from __future__ import annotations

import math
from contextlib import suppress
from typing import Protocol

from core.engine.qubic.board import Board
from core.engine.qubic.position import O, QubicPosition, X
from core.engine.qubic.search.arrays import cells_in
from core.engine.qubic.search.chains import ANY_LENGTH, NEVER_GIVE_UP
from core.engine.qubic.search.endgame import Endgame, potential
from core.engine.qubic.search.estimate import estimate
from core.engine.qubic.search.forcing import ForcingSearch, as_moves, exact
from core.engine.qubic.search.guide import shipped_guide
from core.engine.qubic.search.openings import known_opening
from core.engine.qubic.search.proof_search import MOST_FORCING_STEPS, ProofTable
from core.engine.qubic.search.replies import open_cells
from core.engine.qubic.search.two_sided import TwoSidedSearch
from core.engine.rules.analyst import Estimate, Verdict
from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.position import DRAW, Move

_TURNS_A_ROUND = 4
_ENDGAME_STEPS_A_ROUND = 12_000
# With fewer empty cells, and less potential on both sides, exhaustive search gets half the time.
_LATE_CELLS, _LATE_POTENTIAL = 44, 96


class Wins(Protocol):
    """A book, or whatever else knows winning moves."""

    def cells(self, own: int, rival: int) -> list[int]:
        """List a winning move for the side with the pieces `own`, in all its symmetric forms."""


class Solver:
    """The search of one unfinished position. Each `run` goes on where the last one stopped.

    Given `wins`, it also believes the table of openings. Solvers may share a `table`, and a
    `forcing` search.
    """

    def __init__(
        self,
        position: QubicPosition,
        wins: Wins | None = None,
        table: ProofTable | None = None,
        forcing: ForcingSearch | None = None,
    ) -> None:
        self.verdict = Verdict()
        self.proof: dict[int, int] = {}
        """Once a win is proved, the moves that keep it, unless they were known already."""
        self.two_sided: TwoSidedSearch | None = None
        """The proof searches, from `begin` on, unless a forcing win settles the matter."""
        self.thorough = False
        """Whether no forcing search gave up, so that `two_sided` has just the safe moves."""
        self._position, self._wins = position, wins
        self._table = table or ProofTable(shipped_guide())
        self._board = Board.of(*position.bitboards)
        self._side, self._other = (X, O) if position.turn == X else (O, X)
        self._consulted = False
        self._forcing = forcing or ForcingSearch()
        self._endgame = Endgame(self._forcing)
        room = max(potential(self._board), potential(self._board.passed()))
        self._late = self._board.empty.bit_count() < _LATE_CELLS and room < _LATE_POTENTIAL

    @property
    def estimate(self) -> Estimate | None:
        """The chances of each result, once begun and for as long as nothing is proved."""
        if self.verdict.winner or not self.two_sided:
            return None
        efforts = [self.two_sided.effort]
        if self._wins is not None and (known := known_opening(self._position)):
            efforts.append(known.effort)
        return estimate(self._position, max(efforts, key=lambda effort: effort.tries))

    def run(self, budget: Budget) -> Verdict:
        """Search until something is proved or the budget ends."""
        with suppress(BudgetExhaustedError):
            self.begin(budget)
            while not self.verdict.winner:
                self._round(budget)
        return self.verdict

    def begin(self, budget: Budget) -> None:
        """Settle what the forcing search and the book can. Only cancelling makes this raise.

        A first look is bounded, and is taken however small the budget. A forcing search that needs
        more gets half of the budget, at this call and each later one, until it finishes.
        """
        if not self.two_sided and not self.verdict.winner:
            self._look(MOST_FORCING_STEPS, budget.untimed(), budget)
        if not self.thorough and not self.verdict.winner:
            with suppress(BudgetExhaustedError):
                self._look(NEVER_GIVE_UP, budget.share(0.5), budget)
        if self._wins is not None and not self._consulted and not self.verdict.winner:
            with suppress(BudgetExhaustedError):
                self._consult(self._wins, budget.share(0.5))
                self._consulted = self.thorough

    def _look(self, most_steps: int, searching: Budget, polishing: Budget) -> None:
        board, search = self._board, self._forcing.chains
        give_ups = search.give_ups
        if search.find(board.own, board.rival, ANY_LENGTH, most_steps, searching):
            self.verdict = exact(
                self._side, self._forcing.briefest(board, search.line(), polishing)
            )
        elif cells := open_cells(search, board.own, board.rival, most_steps, searching):
            self.thorough = search.give_ups == give_ups
            self.two_sided = TwoSidedSearch(self._table, board, cells)
        else:
            self.verdict = Verdict(self._other, None, as_moves(board.candidates()[:1]))
            with suppress(BudgetExhaustedError):
                self.verdict = exact(self._other, self._forcing.longest_defeat(board, polishing))

    def _consult(self, wins: Wins, budget: Budget) -> None:
        assert self.two_sided
        board = self._board
        if self._is_known(wins, board, budget):
            self._conclude(self._side, budget)
        elif all(self._is_known(wins, board.after(cell), budget) for cell in self.two_sided.cells):
            self._conclude(self._other, budget)
        elif known := known_opening(self._position):
            self.verdict = known.verdict

    def _round(self, budget: Budget) -> None:
        two_sided = self.two_sided
        assert two_sided
        for _ in range(_TURNS_A_ROUND):
            if not two_sided.win_cost or not two_sided.loss_cost:
                self.proof = two_sided.strategy()
                self._conclude(self._other if two_sided.win_cost else self._side, budget)
                return
            two_sided.advance(budget)
        if self._late or min(two_sided.win_cost, two_sided.loss_cost) == math.inf:
            with suppress(BudgetExhaustedError):
                self._exhaust(two_sided.cells, budget.portion(steps=_ENDGAME_STEPS_A_ROUND))
        budget.spend()

    def _exhaust(self, cells: list[int], budget: Budget) -> None:
        """Prove a draw. A win found here is left to the proof search, which records its moves."""
        if not self._endgame.wins(self._board, budget):
            for cell in cells:
                if not self._endgame.wins(self._board.after(cell), budget):
                    self.verdict = Verdict(DRAW, None, (Move(cell),))
                    return

    def _conclude(self, winner: str, budget: Budget) -> None:
        """Follow the proof against the most promising defence, as far as the budget allows."""
        assert self.two_sided
        board, attacking = self._board, winner == self._side
        line: list[int] = []
        with suppress(BudgetExhaustedError):
            while (
                cells := self._winning(board)
                if attacking
                else self._forcing.defences(board, budget)
            ):
                line.append(cells[0])
                board, attacking = board.after(cells[0]), not attacking
            line += self._forcing.longest_defeat(board, budget)
        self.verdict = Verdict(winner, None, as_moves(line or self.two_sided.cells[:1]))

    def _winning(self, board: Board) -> list[int]:
        cells = cells_in(self.proof, board.own, board.rival)
        if not cells and self._wins is not None:
            cells = self._wins.cells(board.own, board.rival)
        return cells or board.urgent()

    def _is_known(self, wins: Wins, board: Board, budget: Budget) -> bool:
        """Whether `wins` win for the side to move, which has no forcing win."""
        if wins.cells(board.own, board.rival):
            return True
        if not board.rival_threes:
            return False
        blocked = board.after(board.urgent()[0])
        return (
            bool(blocked.empty)
            and not self._forcing.any_win(blocked, budget)
            and all(
                self._is_known(wins, blocked.after(c), budget)
                for c in self._forcing.defences(blocked, budget)
            )
        )
