"""Makes a puzzle of a Qubic position that a teacher has chosen."""

from itertools import islice

from core.engine.qubic.board import Board
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.proofs import Proofs
from core.engine.qubic.search.solver import Solver
from core.engine.rules.analyst import Verdict
from core.engine.rules.budget import Budget
from core.engine.rules.position import DRAW, Move
from core.engine.rules.puzzle import Posed, Puzzle, Refusal

_STEPS_FOR_A_WIN = 3_000_000
_QUIET_WINS_COMPARED = 6


class Poser:
    """Prefers the plainest task: a chain, a move that readies one, a defence, any other win."""

    def __init__(self, position: QubicPosition, known: Proofs, forcing: ForcingSearch) -> None:
        self._position, self._known, self._forcing = position, known, forcing
        self._board = Board.of(*position.bitboards)

    def pose(self, budget: Budget) -> Posed | Refusal:
        """Find the task, or raise `BudgetExhaustedError`."""
        board, forcing = self._board, self._forcing
        if line := forcing.shortest_win(board, budget):
            return self._win("forcing", len(line), line[0], budget)
        safe = forcing.defences(board, budget)
        if not safe:
            return Refusal.LOST
        if len(self._position.moves()) == 1:
            return Refusal.TOO_EASY
        wins = (cell for cell in safe if not forcing.defences(board.after(cell), budget))
        lengths = {
            cell: 1 + len(forcing.longest_defeat(board.after(cell), budget))
            for cell in islice(wins, _QUIET_WINS_COMPARED)
        }
        if lengths:
            cell = min(lengths, key=lengths.__getitem__)
            return self._win("quiet", lengths[cell], cell, budget)
        if attack := forcing.shortest_win(board.passed(), budget):
            return self._defence(len(attack), safe)
        return self._long_win(budget)

    def recall(self, budget: Budget) -> None:
        """Prove a win of several quiet moves again, unless it is still known."""
        if not self._known.wins(*self._position.bitboards):
            self._long_win(budget)

    def _win(self, theme: str, plies: int, cell: int, budget: Budget) -> Posed | Refusal:
        if all(self._wins_by_force(move, budget) for move in self._position.moves()):
            return Refusal.TOO_EASY
        return Posed(Puzzle(self._position, plies, theme), Move(cell))

    def _wins_by_force(self, move: Move, budget: Budget) -> bool:
        if outcome := self._position.play(move).outcome:
            return outcome.winner == self._position.turn
        after = self._board.after(move.target)
        return not (self._forcing.any_win(after, budget) or self._forcing.defences(after, budget))

    def _defence(self, plies: int, safe: list[int]) -> Posed | Refusal:
        """As in the shipped puzzles, it stops the chain, though a computer may still win."""
        if len(safe) == len(self._position.moves()):
            return Refusal.TOO_EASY
        cell = min(safe, key=self._board.threatens)  # A threat may only put the attack off.
        return Posed(Puzzle(self._position, plies, "defence"), Move(cell))

    def _long_win(self, budget: Budget) -> Posed | Refusal:
        winner, _, line = self._solve(budget.portion(steps=_STEPS_FOR_A_WIN))
        if winner == self._position.turn:
            return Posed(Puzzle(self._position, 0, "quiet"), line[0])
        return {None: Refusal.UNPROVED, DRAW: Refusal.DRAWN}.get(winner, Refusal.LOST)

    def _solve(self, budget: Budget) -> Verdict:
        """Search with no earlier proofs, which another computer would lack, and keep a new one."""
        solver = Solver(self._position, forcing=self._forcing)
        verdict = solver.run(budget)
        if solver.proof:
            self._known.keep(solver.proof, set())
        return verdict
