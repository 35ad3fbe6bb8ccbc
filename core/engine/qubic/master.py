"""Qubic's strongest level, which plays from proofs."""

from random import Random

from core.engine.compiled import is_compiled
from core.engine.qubic.board import Board
from core.engine.qubic.method.sight import first_chain
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.search.chains import ANY_LENGTH, NEVER_GIVE_UP, has_line
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.guide import Guide, shipped_guide
from core.engine.qubic.search.proof_search import MOST_FORCING_STEPS, ProofTable
from core.engine.qubic.search.proofs import Proofs
from core.engine.qubic.search.quick_games import QuickGames
from core.engine.qubic.search.shelf import Shelves
from core.engine.qubic.search.solver import Solver
from core.engine.qubic.search.two_sided import TwoSidedSearch
from core.engine.rules.budget import Budget
from core.engine.rules.game import Strategy
from core.engine.rules.position import DRAW, Move


class Master(Strategy[QubicPosition]):
    """Plays a proved win when it has one, and otherwise what gives the opponent most trouble.

    Its search reads no stored proof, so that a seed repeats it. The coach's are asked afterwards,
    and so change its move only if that would miss a win or a draw, or walk into a loss.
    """

    searches_for_proofs = True

    # Work is counted in steps so that a seed repeats a game. The rate is well below that of a
    # current machine, which leaves the clock as a backstop for slow ones.
    _STEPS_A_SECOND = 3_000_000 if is_compiled() else 110_000
    _CLOCK_SHARE = 0.93
    _PROVING_SHARE = 0.4
    _TESTING_SHARE = 0.2  # Of what is then left. The rest goes to quick games.
    _MOST_PONDERED = 60_000  # Tasks. They stay in memory for as long as the player thinks.
    _RANDOMNESS = 0.4  # The most that chance adds to the merit of a move.

    def __init__(self, shelves: Shelves, forcing: ForcingSearch) -> None:
        self._promised, self._shown = Proofs(shelves.master), Proofs(shelves.coach)
        self._known, self._forcing = Proofs(shelves.master, shelves.coach), forcing
        self._pondered: ProofTable | None = None  # The search on the opponent's time, until a move.

    def _pick(self, position: QubicPosition, rng: Random, budget: Budget) -> Move:
        seed = rng.random()
        board = Board.of(*position.bitboards)
        table, self._pondered = self._pondered, None
        table = table or ProofTable(shipped_guide())
        steps = min(budget.seconds, 3600) * self._STEPS_A_SECOND
        budget = budget.portion(seconds=budget.seconds * self._CLOCK_SHARE, steps=steps)
        urgent = board.urgent()
        if cells := self._wins(self._known if urgent else self._promised, board, budget):
            return self._promise(board, Random(seed).choice(cells))
        if urgent:
            return Move(urgent[0])

        solver = Solver(position, None, table, self._forcing)
        solver.begin(budget)
        if search := solver.two_sided:
            leaning = Random(seed)
            search.leanings = {cell: leaning.uniform(0, self._RANDOMNESS) for cell in search.cells}
        winner, _, line = solver.run(budget.share(self._PROVING_SHARE))
        if winner == position.turn:
            self._promised.keep(solver.proof)
            cells = self._wins(self._promised, board, budget) or [line[0].target]
            return self._promise(board, Random(seed).choice(cells))
        if not solver.two_sided:
            return line[0]
        if cells := self._wins(self._known, board, budget):
            return self._promise(board, Random(seed).choice(cells))
        if not solver.thorough and (seen := first_chain(board)):
            return self._promise(board, seen.cells[0])
        if winner == DRAW:
            return line[0]
        if cells := self._known.draws(board.own, board.rival):
            return Move(cells[0])
        return Move(self._defence(board, solver.two_sided, table.guide, Random(seed), budget))

    def is_sure_to_win(self, position: QubicPosition) -> bool:
        """Say whether the move that led to a position came from a proof that the level holds."""
        if position.outcome:
            return position.outcome.winner != DRAW
        return self._promised.is_lost(*position.bitboards)

    def ponder(self, position: QubicPosition, budget: Budget) -> None:
        """Look for a win against each of the opponent's moves, the best first."""
        if position.outcome or self.is_sure_to_win(position):
            return
        self._pondered = table = self._pondered or ProofTable(shipped_guide())
        solver = Solver(position, None, table, self._forcing)
        solver.begin(budget)

        def is_enough() -> bool:
            return budget.exhausted or len(table.tasks) > self._MOST_PONDERED

        if solver.two_sided:
            solver.two_sided.test_favourites(Budget(cancelled=is_enough))

    def _defence(
        self, board: Board, search: TwoSidedSearch, guide: Guide, rng: Random, budget: Budget
    ) -> int:
        """Pick the move that does best in quick games, of those proved to hold if there are any.

        A move that this search has refuted stays in. It refutes the best moves first, so the others
        mostly lose too, and sooner.
        """
        is_lost = not search.loss_cost
        search.test_favourites(budget.share(self._TESTING_SHARE))
        merits = search.merits()
        holding = {cell: merits[cell] for cell in merits if search.holds(cell)}
        games = QuickGames(guide, self._forcing.chains, rng)
        ranked = games.ranked(board, holding or merits, budget)
        unshown = (c for c in ranked if not self._shown.wins(board.rival, board.own | 1 << c))
        return ranked[0] if is_lost else next(unshown, ranked[0])

    def _wins(self, proofs: Proofs, board: Board, budget: Budget) -> list[int]:
        """List the moves that go on with a win that is known. A forcing win goes first."""
        cells = proofs.wins(board.own, board.rival)
        if not cells and not proofs.was_lost(board.own, board.rival):
            return []
        # A proof leaves its forcing wins unwritten, so finding them outranks the clock.
        most_steps, search = MOST_FORCING_STEPS if cells else NEVER_GIVE_UP, self._forcing.chains
        if search.find(board.own, board.rival, ANY_LENGTH, most_steps, budget.untimed()):
            return self._forcing.briefest(board, search.line(), budget)[:1]
        return cells

    def _promise(self, board: Board, cell: int) -> Move:
        if not has_line(played := board.own | 1 << cell):
            self._known.hold(board.rival, played)
        return Move(cell)
