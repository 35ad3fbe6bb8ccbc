"""Plays a proved win when it has one, and otherwise what best resists the opponent's proof."""

import math
from contextlib import suppress
from random import Random

from core.engine.budget import Budget, BudgetExhaustedError
from core.engine.position import DRAW, Move
from core.engine.qubic.arrays import canonical_replies
from core.engine.qubic.board import Board
from core.engine.qubic.book import Book
from core.engine.qubic.forcing import brief_win
from core.engine.qubic.levels.expert import ranked
from core.engine.qubic.lines import CELL_COUNT
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.proof import ProofSearch
from core.engine.qubic.proofs import Proofs
from core.engine.qubic.replies import defences, longest_defeat
from core.engine.qubic.search import Solver

# Work is counted in steps so that a seed repeats a game. The rate is well below that of a current
# machine, which leaves the clock as a backstop for slow ones.
_STEPS_A_SECOND = 130_000
_CLOCK_SHARE = 0.93
_ATTACK_SHARE = 0.3
_FIRST_ROUND_STEPS = 800

OWN_PROOFS = Proofs()
"""What the level proved at earlier moves. It outlasts `choose`, so no win is let slip."""


def choose(position: QubicPosition, rng: Random, budget: Budget) -> Move:
    """Pick a move."""
    return choose_with(OWN_PROOFS, position, rng, budget)


def is_sure_to_win(position: QubicPosition, budget: Budget) -> bool:
    """Say whether every reply loses to a forcing win or to a proof that the level holds."""
    if position.outcome:
        return position.outcome.winner != DRAW
    solver = Solver(position, OWN_PROOFS.book())
    with suppress(BudgetExhaustedError):
        solver.begin(budget)
    return solver.verdict.winner not in (position.turn, DRAW, None)


def choose_with(proofs: Proofs, position: QubicPosition, rng: Random, budget: Budget) -> Move:
    """Pick a move by some proofs, and add to them any that is found."""
    rng = Random(rng.random())
    board = Board.of(*position.bitboards)
    steps = min(budget.seconds, 3600) * _STEPS_A_SECOND
    if urgent := board.urgent():
        return Move(urgent[0])
    if cells := proofs.book().cells(board.own, board.rival):
        return Move(rng.choice(cells))
    # A proof leaves its forcing wins unwritten, so finding them must not depend on the clock.
    if line := brief_win(board, budget.untimed()):
        return Move(line[0])

    budget = budget.portion(seconds=budget.seconds * _CLOCK_SHARE, steps=steps)
    solver = Solver(position, Book())
    verdict = solver.run(budget.portion(seconds=budget.seconds / 2, steps=steps * _ATTACK_SHARE))
    if verdict.winner == position.turn:
        proofs.keep(solver.proof)
        return Move(rng.choice(proofs.book().cells(board.own, board.rival)))
    if verdict.winner == DRAW:
        return verdict.line[0]
    with suppress(BudgetExhaustedError):
        if safe := defences(board, budget):
            return Move(_toughest(board, ranked(board, safe, rng), budget))
        return Move(longest_defeat(board, budget)[0])
    return Move(board.candidates()[0] if solver.escape is None else solver.escape)


def _toughest(board: Board, cells: list[int], budget: Budget) -> int:
    """Let the opponent try to refute each move, in ever longer rounds over ever fewer moves."""
    searches: dict[int, ProofSearch] = {}
    keys = canonical_replies(board.rival, board.own, cells)
    for key in dict.fromkeys(keys):
        searches[cells[keys.index(key)]] = ProofSearch((key,))

    # Pure defence only puts off defeat, so resistance counts for more where it leaves the opponent
    # few safe replies. A bare three gains no such credit: it is spent once blocked.
    room = {
        cell: CELL_COUNT if board.threatens(cell) else len(defences(board.after(cell), budget)) or 1
        for cell in searches
    }
    field, size, steps = list(searches), len(searches), _FIRST_ROUND_STEPS
    while len(field) > 1 and searches[field[0]].cost < math.inf and not budget.exhausted:
        for cell in field[:size]:
            searches[cell].run(budget.portion(steps=steps))
        if not budget.exhausted:  # Costs compare only after equal work.
            field[:size] = sorted(field[:size], key=lambda cell: -searches[cell].cost / room[cell])
        field = [cell for cell in field if searches[cell].cost]
        size, steps = max(2, size // 2), steps * 2
    return field[0] if field else max(searches, key=lambda cell: searches[cell].steps)
