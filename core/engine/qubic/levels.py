"""How Qubic's strongest levels play. They search, and so need numpy."""

from contextlib import suppress
from pathlib import Path
from random import Random

import numpy as np

from core.engine.compiled import is_compiled
from core.engine.qubic.board import Board
from core.engine.qubic.book.proof_cache import KnownWins
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.search.arrays import CELL_BITBOARDS, cells_in, line_counts
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.guide import shipped_guide
from core.engine.qubic.search.openings import known_opening
from core.engine.qubic.search.proof_search import ProofTable
from core.engine.qubic.search.solver import Solver
from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.game import Strategy
from core.engine.rules.position import DRAW, Move, bits


def strategies(known: KnownWins, forcing: ForcingSearch) -> dict[str, Strategy[QubicPosition]]:
    """Make the strategy of each level in `QUBIC.levels` that has none of its own."""
    return {
        "intermediate": Intermediate(),
        "expert": Expert(forcing),
        "master": Master(known, forcing),
    }


class Intermediate(Strategy[QubicPosition]):
    """Looks three plies ahead over a positional score, making forks and stopping them."""

    _WIDTH = 8
    _WIN = 1000
    _RANDOMNESS = 14.0  # The most that chance adds to the score of a move.
    # Of an open line, by its pieces. A lone three is just blocked.
    _WORTH = np.array([0, 1, 4, 3, 0])

    def _pick(self, position: QubicPosition, rng: Random, budget: Budget) -> Move:
        board = Board.of(*position.bitboards)
        if urgent := board.urgent():
            return Move(urgent[0])

        def appeal(cell: int) -> float:
            return rng.uniform(0, self._RANDOMNESS) - self._score(board.after(cell), 2)

        return Move(max(self._plausible(board), key=appeal))

    def _plausible(self, board: Board) -> list[int]:
        """List the forks of both sides and the most promising other moves."""
        forks = bits(board.forks() | board.passed().forks())
        return board.urgent() or list(dict.fromkeys([*forks, *board.candidates()[: self._WIDTH]]))

    def _score(self, board: Board, plies: int) -> float:
        """Score a position for the side to move."""
        if board.threes or (board.forks() and not board.rival_threes):
            return self._WIN + plies
        if len(board.urgent()) > 1:
            return -self._WIN - plies
        if not board.empty:
            return 0
        if plies > 1:
            cells = self._plausible(board)
            return max(-self._score(board.after(cell), plies - 1) for cell in cells)
        # The last ply scores every move at once.
        cells = board.urgent() or list(bits(board.empty))
        own = line_counts(CELL_BITBOARDS[cells] | np.uint64(board.own))
        rival = line_counts(board.rival)
        worth = self._WORTH[own] * (rival == 0) - self._WORTH[rival] * (own == 0)
        return float(worth.sum(axis=1).max())


class Expert(Strategy[QubicPosition]):
    """Plays the shortest forcing win, or else a quiet move that leaves the opponent none."""

    _SECONDS = 0.9
    _RANDOMNESS = 16.0  # The most that chance adds to the score of a move.

    def __init__(self, forcing: ForcingSearch) -> None:
        self._forcing = forcing

    def _pick(self, position: QubicPosition, rng: Random, budget: Budget) -> Move:
        board = Board.of(*position.bitboards)
        budget = budget.portion(seconds=self._SECONDS)
        with suppress(BudgetExhaustedError):
            if line := self._forcing.brief_win(board, budget):
                return Move(line[0])
            if safe := self._forcing.defences(board, budget):
                return Move(ranked(board, safe, rng, self._RANDOMNESS)[0])
            return Move(self._forcing.longest_defeat(board, budget)[0])
        return Move(board.candidates()[0])


def ranked(board: Board, cells: list[int], rng: Random, randomness: float = 4) -> list[int]:
    """Sort moves roughly by promise. Threats come last: one spent is one less to use."""
    return sorted(
        cells,
        key=lambda cell: (board.threatens(cell), rng.uniform(0, randomness) - board.promise(cell)),
    )


class Master(Strategy[QubicPosition]):
    """Plays a proved win when it has one, and otherwise what best resists the opponent's proof."""

    searches_for_proofs = True

    # Work is counted in steps so that a seed repeats a game. The rate is well below that of a
    # current machine, which leaves the clock as a backstop for slow ones.
    _STEPS_A_SECOND = 1_000_000 if is_compiled() else 110_000
    _CLOCK_SHARE = 0.93
    _PROVING_SHARE = 0.7
    _RANDOMNESS = 0.4  # The most that chance adds to the merit of a move.

    def __init__(self, known: KnownWins, forcing: ForcingSearch) -> None:
        self._proofs, self._coach_proofs, self._forcing = known.master, known.coach, forcing
        self._pondered: ProofTable | None = None  # The search on the opponent's time, until a move.

    def _pick(self, position: QubicPosition, rng: Random, budget: Budget) -> Move:
        rng = Random(rng.random())
        board = Board.of(*position.bitboards)
        table, self._pondered = self._pondered, None
        steps = min(budget.seconds, 3600) * self._STEPS_A_SECOND
        budget = budget.portion(seconds=budget.seconds * self._CLOCK_SHARE, steps=steps)
        if cells := self._known_win(board, budget):
            return self._winning(board, rng.choice(cells))
        if urgent := board.urgent():
            return Move(urgent[0])

        solver = Solver(position, None, table, self._forcing)
        solver.begin(budget)
        if search := solver.two_sided:
            search.leanings = {cell: rng.uniform(0, self._RANDOMNESS) for cell in search.cells}
        winner, _, line = solver.run(budget.share(self._PROVING_SHARE))
        if winner == position.turn:
            self._proofs.keep(solver.proof)
            cells = cells_in(solver.proof, board.own, board.rival) or [line[0].target]
            return self._winning(board, rng.choice(cells))
        if proof := self._coach_proofs.holder(board.own, board.rival):
            self._proofs.keep(proof)
            return self._winning(board, rng.choice(cells_in(proof, board.own, board.rival)))
        if winner == DRAW or not solver.two_sided:
            return line[0]
        if (known := known_opening(position)) and known.verdict.winner == position.turn:
            return known.verdict.line[0]
        solver.two_sided.test_favourites(budget)
        return Move(solver.two_sided.toughest())

    def is_sure_to_win(self, position: QubicPosition) -> bool:
        """Say whether the move that led to a position came from a proof that the level holds."""
        if position.outcome:
            return position.outcome.winner != DRAW
        return self._proofs.is_won(*position.bitboards)

    def keep_proofs_in(self, folder: Path) -> None:
        """Take up the proofs of earlier processes from a folder, and add the new ones to it."""
        self._proofs.store_in(folder)

    def ponder(self, position: QubicPosition, budget: Budget) -> None:
        """Look for a win against each of the opponent's moves, the best first."""
        if position.outcome or self.is_sure_to_win(position):
            return
        self._pondered = self._pondered or ProofTable(shipped_guide())
        solver = Solver(position, None, self._pondered, self._forcing)
        solver.begin(budget)
        if solver.two_sided:
            solver.two_sided.test_favourites(budget)

    def _known_win(self, board: Board, budget: Budget) -> list[int]:
        """List the moves that go on with a win proved before this move."""
        if not board.own | board.rival:
            return list(bits(board.empty))  # The book proves every first move.
        if cells := self._proofs.cells(board.own, board.rival):
            return cells
        if not self._proofs.was_won(board.own, board.rival):
            return []
        # A proof leaves its blocks and forcing wins unwritten, so finding them outranks the clock.
        if urgent := board.urgent():
            return urgent[:1]
        line = self._forcing.any_win(board, budget.untimed())
        return self._forcing.briefest(board, line, budget)[:1] if line else []

    def _winning(self, board: Board, cell: int) -> Move:
        self._proofs.note_won(board.rival, board.own | 1 << cell)
        return Move(cell)
