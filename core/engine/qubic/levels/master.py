"""Plays a proved win when it has one, and otherwise what best resists the opponent's proof."""

from pathlib import Path
from random import Random

from core.engine.compiled import is_compiled
from core.engine.qubic import proofs
from core.engine.qubic.board import Board
from core.engine.qubic.book import cells_in
from core.engine.qubic.forcing import any_win, briefest
from core.engine.qubic.guide import shipped_guide
from core.engine.qubic.openings import known_opening
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.proof import ProofTable
from core.engine.qubic.search import Solver
from core.engine.rules.budget import Budget
from core.engine.rules.position import DRAW, Move, bits

# Work is counted in steps so that a seed repeats a game. The rate is well below that of a current
# machine, which leaves the clock as a backstop for slow ones.
_STEPS_A_SECOND = 1_000_000 if is_compiled() else 110_000
_CLOCK_SHARE = 0.93
_PROVING_SHARE = 0.7
_RANDOMNESS = 0.4  # The most that chance adds to the merit of a move.

_pondered: list[ProofTable] = []  # The search made on the opponent's time, until the next move.


def choose(position: QubicPosition, rng: Random, budget: Budget) -> Move:
    """Pick a move."""
    rng = Random(rng.random())
    board = Board.of(*position.bitboards)
    table = _pondered.pop() if _pondered else None
    steps = min(budget.seconds, 3600) * _STEPS_A_SECOND
    budget = budget.portion(seconds=budget.seconds * _CLOCK_SHARE, steps=steps)
    if cells := _known_win(board, budget):
        return _winning(board, rng.choice(cells))
    if urgent := board.urgent():
        return Move(urgent[0])

    solver = Solver(position, None, table)
    solver.begin(budget)
    if solver.contest:
        solver.contest.leanings = {c: rng.uniform(0, _RANDOMNESS) for c in solver.contest.cells}
    winner, _, line = solver.run(budget.share(_PROVING_SHARE))
    if winner == position.turn:
        proofs.MASTER.keep(solver.proof)
        cells = cells_in(solver.proof, board.own, board.rival) or [line[0].target]
        return _winning(board, rng.choice(cells))
    if proof := proofs.COACH.holder(board.own, board.rival):
        proofs.MASTER.keep(proof)
        return _winning(board, rng.choice(cells_in(proof, board.own, board.rival)))
    if winner == DRAW or not solver.contest:
        return line[0]
    if (known := known_opening(position)) and known.verdict.winner == position.turn:
        return known.verdict.line[0]
    solver.contest.test_favourites(budget)
    return Move(solver.contest.toughest())


def is_sure_to_win(position: QubicPosition, budget: Budget) -> bool:
    """Say whether the move that led to a position came from a proof that the level holds."""
    if position.outcome:
        return position.outcome.winner != DRAW
    return proofs.MASTER.is_won(*position.bitboards)


def keep_proofs_in(folder: Path) -> None:
    """Take up the proofs of earlier processes from a folder, and add the new ones to it."""
    proofs.MASTER.store_in(folder)


def ponder(position: QubicPosition, budget: Budget) -> None:
    """Look for a win against each of the opponent's moves, the best first."""
    if position.outcome or is_sure_to_win(position, budget):
        return
    _pondered[:] = _pondered or [ProofTable(shipped_guide())]
    solver = Solver(position, None, _pondered[0])
    solver.begin(budget)
    if solver.contest:
        solver.contest.test_favourites(budget)


def _known_win(board: Board, budget: Budget) -> list[int]:
    """List the moves that go on with a win proved before this move."""
    if not board.own | board.rival:
        return list(bits(board.empty))  # The book proves every first move.
    if cells := proofs.MASTER.cells(board.own, board.rival):
        return cells
    if not proofs.MASTER.was_won(board.own, board.rival):
        return []
    # A proof leaves its blocks and forcing wins unwritten, so finding them outranks the clock.
    if urgent := board.urgent():
        return urgent[:1]
    line = any_win(board, budget.untimed())
    return briefest(board, line, budget)[:1] if line else []


def _winning(board: Board, cell: int) -> Move:
    proofs.MASTER.note_won(board.rival, board.own | 1 << cell)
    return Move(cell)
