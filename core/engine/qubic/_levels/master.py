"""Plays a proved win when it has one, and otherwise what best resists the opponent's proof."""

from collections import deque
from contextlib import suppress
from random import Random

from core.engine import DRAW, Budget, BudgetExhaustedError, Move
from core.engine.qubic._arrays import canonical_replies
from core.engine.qubic._board import Board
from core.engine.qubic._book import Book, shipped_book
from core.engine.qubic._forcing import brief_win
from core.engine.qubic._levels.expert import ranked
from core.engine.qubic._position import QubicPosition
from core.engine.qubic._proof import ProofSearch
from core.engine.qubic._replies import defences, longest_defeat
from core.engine.qubic._solver import Solver

# Work is counted in steps so that a seed repeats a game. The rate is well below that of a current
# machine, which leaves the clock as a backstop for slow ones.
_STEPS_A_SECOND = 100_000
_CLOCK_SHARE = 0.93
_CONTENDERS = 16
_ROUNDS = 4

_proofs: deque[Book] = deque(maxlen=32)


def choose(position: QubicPosition, rng: Random, budget: Budget) -> Move:
    """Pick a move."""
    rng = Random(rng.random())
    board = Board.of(*position.bitboards)
    steps = min(budget.seconds, 3600) * _STEPS_A_SECOND
    if urgent := board.urgent():
        return Move(urgent[0])
    if cells := known_wins().cells(board.own, board.rival):
        return Move(rng.choice(cells))
    # A proof leaves its forcing wins unwritten, so finding them must not depend on the clock.
    if line := brief_win(board, budget.untimed()):
        return Move(line[0])

    budget = budget.portion(seconds=budget.seconds * _CLOCK_SHARE)
    solver = Solver(position, Book())
    verdict = solver.run(budget.portion(seconds=budget.seconds / 2, steps=steps / 2))
    if verdict.winner == position.turn:
        remember(solver.proof)
        return Move(rng.choice(known_wins().cells(board.own, board.rival)))
    if verdict.winner == DRAW:
        return verdict.line[0]
    with suppress(BudgetExhaustedError):
        if safe := defences(board, budget):
            return Move(_toughest(board, ranked(board, safe, rng), budget, steps / 2))
        return Move(longest_defeat(board, budget)[0])
    return Move(board.candidates()[0] if solver.escape is None else solver.escape)


def known_wins() -> Book:
    """Return the shipped book together with the proofs found in this process."""
    return Book.join(shipped_book(), *_proofs)


def remember(proof: Book) -> None:
    """Keep a proof, so that its win is never let slip."""
    if len(proof):
        _proofs.append(proof)


def _toughest(board: Board, cells: list[int], budget: Budget, steps: float) -> int:
    """Let the opponent try to refute each move, and halve the field after every round."""
    first_cells: dict[int, int] = {}
    for cell, key in zip(cells, canonical_replies(board.rival, board.own, cells), strict=True):
        first_cells.setdefault(key, cell)
    searches = {cell: ProofSearch((key,)) for key, cell in first_cells.items()}

    def resistance(cell: int) -> tuple[bool, bool, float]:
        search = searches[cell]
        return bool(search.cost), not board.threatens(cell), search.cost or search.steps

    field = list(searches)
    for halvings in range(_ROUNDS if len(field) > 1 else 0):
        size = _CONTENDERS >> halvings
        for cell in field[:size]:
            searches[cell].run(budget.portion(steps=steps / _ROUNDS / len(field[:size])))
        # Moves that were refuted make way for ones not yet tried.
        field[:size] = sorted(field[:size], key=resistance, reverse=True)
        field.sort(key=lambda cell: not searches[cell].cost)
    return field[0] if searches[field[0]].cost else max(field, key=resistance)
