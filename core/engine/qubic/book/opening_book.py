"""Builds the book for one first move, from the first proof that is found for each reply."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from core.engine.qubic.board import Board
from core.engine.qubic.book.book import Book
from core.engine.qubic.book.runner import Progress, running
from core.engine.qubic.book.verify import ProofError
from core.engine.qubic.cube import FULL_BOARD
from core.engine.qubic.position import position_of
from core.engine.qubic.search.arrays import split_key
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.guide import shipped_guide
from core.engine.qubic.search.proof_search import MOST_FORCING_STEPS, ProofTable, proof_of
from core.engine.qubic.search.replies import keys_after, open_cells
from core.engine.rules.budget import Budget


def next_keys(keys: Sequence[int]) -> list[int]:
    """List the canonical keys of the positions one move on from some."""
    found: set[int] = set()
    for own, rival in map(split_key, keys):
        found.update(keys_after(own, rival, FULL_BOARD ^ own ^ rival).values())
    return sorted(found)


def replies_to(cell: int) -> list[int]:
    """List the positions after a first move and each different reply."""
    return next_keys([1 << cell])


def build_opening(keys: Sequence[int], journal: Path, jobs: int, progress: Progress) -> Book:
    """Prove a win for the side to move in each position, or raise `ProofError`."""
    with running(journal, jobs, progress) as runner:
        lost = {key for proof in runner.each("refute", _refute, keys) for key in proof}

    def winning_cell(board: Board) -> int:
        after = keys_after(board.own, board.rival, board.empty)
        return min(cell for cell, key in after.items() if key in lost)

    moves = quiet_moves(keys, winning_cell)
    return Book({board.key: cell for board, cell in moves if not board.rival_threes})


def quiet_moves(
    keys: Sequence[int], winning_cell: Callable[[Board], int]
) -> Iterator[tuple[Board, int]]:
    """Play a strategy from some won positions. Yield each without a forcing win, and its move."""
    seen, waiting, forcing = set(), list(keys), ForcingSearch()
    while waiting:
        if (key := waiting.pop()) in seen:
            continue
        seen.add(key)
        board = Board.of(*split_key(key))
        if forcing.any_win(board, Budget()):
            continue
        cell = winning_cell(board)
        yield board, cell
        after = board.after(cell)
        cells = open_cells(forcing.chains, after.own, after.rival, MOST_FORCING_STEPS, Budget())
        waiting += keys_after(after.own, after.rival, cells).values()


def _refute(key: int) -> list[int]:
    table, budget = ProofTable(shipped_guide()), Budget()
    goal = table.goal(key)
    while 0 < goal.cost < math.inf:
        table.step(goal, budget)
    if goal.cost:
        raise ProofError(f"No move wins in {position_of(key)}.")
    return sorted(proof_of([goal])[0])
