"""The whole solver: forcing search, known proofs, proof search for either side, and the endgame."""

from __future__ import annotations

import math
from contextlib import suppress

from core.engine.qubic.board import Board
from core.engine.qubic.position import O, QubicPosition, X
from core.engine.qubic.search.arrays import canonical
from core.engine.qubic.search.chains import ANY_LENGTH, NEVER_GIVE_UP
from core.engine.qubic.search.endgame import Endgame, potential
from core.engine.qubic.search.estimate import estimate
from core.engine.qubic.search.forcing import ForcingSearch, as_moves, with_length
from core.engine.qubic.search.guide import shipped_guide
from core.engine.qubic.search.openings import long_effort
from core.engine.qubic.search.proof_search import MOST_FORCING_STEPS, ProofTable
from core.engine.qubic.search.proofs import Proofs
from core.engine.qubic.search.replies import keys_after, open_cells
from core.engine.qubic.search.two_sided import TwoSidedSearch
from core.engine.rules.analyst import Estimate, Verdict
from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.position import DRAW, Move

_TURNS_A_ROUND = 4
_ENDGAME_STEPS_A_ROUND = 12_000
# With fewer empty cells, and less potential on both sides, exhaustive search gets half the time.
_LATE_CELLS, _LATE_POTENTIAL = 44, 96


class Solver:
    """The search of one unfinished position. Each `run` goes on where the last one stopped.

    It takes from `known` all that is proved, and adds what it proves. Solvers may share a
    `forcing` search, and a `table` that reads the same `known`.
    """

    def __init__(
        self,
        position: QubicPosition,
        known: Proofs | None = None,
        table: ProofTable | None = None,
        forcing: ForcingSearch | None = None,
    ) -> None:
        self.verdict = Verdict()
        self.proof: set[int] = set()
        """Once either side's win is proved, its lost positions, down to those known before."""
        self.two_sided: TwoSidedSearch | None = None
        """The proof searches, from `begin` on, unless a forcing win settles the matter."""
        self.thorough = False
        """Whether no forcing search gave up, so that `two_sided` has just the safe moves."""
        self._position, self._known = position, known
        self._table = table or ProofTable(shipped_guide(), known)
        self._board = Board.of(*position.bitboards)
        self._side, self._other = (X, O) if position.turn == X else (O, X)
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
        if self._known and (effort := long_effort(self._position)):
            efforts.append(effort)
        return estimate(self._position, max(efforts, key=lambda effort: effort.tries))

    def run(self, budget: Budget) -> Verdict:
        """Search until something is proved or the budget ends."""
        with suppress(BudgetExhaustedError):
            self.begin(budget)
            while not self.verdict.winner:
                self._round(budget)
        if not self.verdict.winner:
            self._settle_if_proved(budget)  # The last try may have finished a proof.
        return self.verdict

    def begin(self, budget: Budget) -> None:
        """Settle what the forcing search and the known proofs can. Only cancelling makes it raise.

        A first look is bounded, and is taken however small the budget. A forcing search that needs
        more gets half of the budget, at this call and each later one, until it finishes. One that
        a proof has promised is always finished.
        """
        if not self.two_sided and not self.verdict.winner:
            self._look(MOST_FORCING_STEPS, budget.untimed(), budget)
        if not self.thorough and not self.verdict.winner:
            searching = budget.untimed() if self._is_promised() else budget.share(0.5)
            with suppress(BudgetExhaustedError):
                self._look(NEVER_GIVE_UP, searching, budget)
        if self._known and not self.verdict.winner:
            self._consult(self._known, budget)

    def _is_promised(self) -> bool:
        """Whether a proof says that the side to move wins, and so by force, as it names no move."""
        known, pieces = self._known, self._position.bitboards
        return bool(known and known.was_lost(*pieces) and not known.wins(*pieces))

    def _look(self, most_steps: int, searching: Budget, polishing: Budget) -> None:
        board, search = self._board, self._forcing.chains
        give_ups = search.give_ups
        if search.find(board.own, board.rival, ANY_LENGTH, most_steps, searching):
            line = self._forcing.briefest(board, search.line(), polishing)
            self.verdict = with_length(self._side, line)
            if self._known and most_steps == NEVER_GIVE_UP:  # Any first look finds the others.
                self._known.keep_line(board.own, board.rival, line)
        elif cells := open_cells(search, board.own, board.rival, most_steps, searching):
            self.thorough = search.give_ups == give_ups
            self.two_sided = TwoSidedSearch(self._table, board, cells)
        else:
            self._keep({self._own_key()}, set())
            self.verdict = Verdict(self._other, None, as_moves(board.candidates()[:1]))
            with suppress(BudgetExhaustedError):
                line = self._forcing.longest_defeat(board, polishing)
                self.verdict = with_length(self._other, line)

    def _consult(self, known: Proofs, budget: Budget) -> None:
        """Look up the position and then its moves, for as long as each is known not to win."""
        assert self.two_sided
        own, rival = self._position.bitboards
        if known.wins(own, rival):
            self._conclude(self._side, budget)
        elif known.is_lost(own, rival):
            self._conclude(self._other, budget)
        elif cells := known.draws(own, rival):
            self.verdict = Verdict(DRAW, None, (Move(cells[0]),))
        else:
            drawing = None
            for cell in self.two_sided.cells:
                if known.draws(rival, own | 1 << cell):
                    drawing = cell
                elif not self.two_sided.is_refuted(cell):
                    return
            if drawing is None:
                self._settle_if_proved(budget)
            else:
                self._draw(drawing)

    def _round(self, budget: Budget) -> None:
        two_sided = self.two_sided
        assert two_sided
        for _ in range(_TURNS_A_ROUND):
            if self._settle_if_proved(budget):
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
                    self._draw(cell)
                    return

    def _draw(self, cell: int) -> None:
        self.verdict = Verdict(DRAW, None, (Move(cell),))
        if self._known:
            self._known.keep_draw(*self._position.bitboards, cell)

    def _settle_if_proved(self, budget: Budget) -> bool:
        """If either search has finished its proof, keep that and give the verdict."""
        two_sided = self.two_sided
        if not two_sided or (two_sided.win_cost and two_sided.loss_cost):
            return False
        lost, borrowed = two_sided.proof()
        self._keep(lost | {self._own_key()} if two_sided.win_cost else lost, borrowed)
        self._conclude(self._other if two_sided.win_cost else self._side, budget)
        return True

    def _keep(self, lost: set[int], borrowed: set[int]) -> None:
        self.proof = lost
        if self._known:
            self._known.keep(lost, borrowed)

    def _own_key(self) -> int:
        return canonical(*self._position.bitboards)[0]

    def _conclude(self, winner: str, budget: Budget) -> None:
        """Follow the proof against the most promising defence, as far as the budget allows."""
        assert self.two_sided
        board = self._board
        line = self._winning(board)[:1] if winner == self._side else []
        with suppress(BudgetExhaustedError):
            board = board.after(line[0]) if line else board
            while defences := self._forcing.defences(board, budget):
                if not (cells := self._winning(board.after(defences[0]))):
                    break  # That part of the proof has been let go.
                line += defences[0], cells[0]
                board = board.after(defences[0]).after(cells[0])
            else:
                line += self._forcing.longest_defeat(board, budget)
        self.verdict = Verdict(winner, None, as_moves(line or self.two_sided.cells[:1]))

    def _winning(self, board: Board) -> list[int]:
        after = keys_after(board.own, board.rival, board.empty)
        cells = sorted(cell for cell, key in after.items() if key in self.proof)
        return cells or (self._known.wins(board.own, board.rival) if self._known else [])
