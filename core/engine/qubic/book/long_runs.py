"""The two long searches whose results are shipped. Both use every core, and can be resumed."""

from __future__ import annotations

import json
import math
import multiprocessing
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from core.engine.qubic.board import Board
from core.engine.qubic.book.book import Book, whole_book
from core.engine.qubic.book.verify import ProofError
from core.engine.qubic.cube import CELL_COUNT, FULL_BOARD
from core.engine.qubic.position import QubicPosition, position_of
from core.engine.qubic.search.arrays import canonical, split_key
from core.engine.qubic.search.estimate import Effort
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.guide import shipped_guide
from core.engine.qubic.search.openings import HEADER, PLIES, Opening, format_row, parse_row
from core.engine.qubic.search.proof_search import MOST_FORCING_STEPS, ProofTable, strategy
from core.engine.qubic.search.replies import keys_after, open_cells
from core.engine.qubic.search.solver import Solver
from core.engine.rules.analyst import Verdict
from core.engine.rules.budget import Budget
from core.engine.rules.position import Move

TABLE_STEPS = 9_000_000
"""The search that each position of the table gets."""
_DEAR = 400  # In tries: about what the interpreted master can make in a move.

Progress = Callable[[int], None]


def next_keys(keys: Sequence[int]) -> list[int]:
    """List the canonical keys of the positions one move on from some."""
    found: set[int] = set()
    for own, rival in map(split_key, keys):
        found.update(keys_after(own, rival, FULL_BOARD ^ own ^ rival).values())
    return sorted(found)


def opening_keys() -> list[int]:
    """List the positions of the table of openings."""
    layers = [[0]]
    for _ in range(PLIES):
        layers.append(next_keys(layers[-1]))
    return [key for layer in layers for key in layer]


def replies_to(cell: int) -> list[int]:
    """List the positions after a first move and each different reply."""
    return next_keys([1 << cell])


def build_opening(keys: Sequence[int], journal: Path, jobs: int, progress: Progress) -> Book:
    """Prove a win for the side to move in each position, or raise `ProofError`."""
    entries: dict[int, int] = {}
    for proof in _for_each(_refute, keys, journal, jobs, progress):
        entries = dict(proof) | entries
    return Book(_needed(entries, keys))


def build_table(
    keys: Sequence[int], steps: int, journal: Path, jobs: int, progress: Progress
) -> str:
    """Search some positions, and return the table's text."""
    rows: dict[str, str] = {}
    for found in _for_each(partial(_rows, steps), keys, journal, jobs, progress):
        for row in found:
            rows.setdefault(row[:CELL_COUNT], row)
    for position, opening in map(parse_row, list(rows.values())):
        if opening.verdict.winner == position.turn and len(opening.verdict.line) > 1:
            row = _row_after_winning_move(position, opening)
            rows.setdefault(row[:CELL_COUNT], row)
    return HEADER + "".join(rows.values())


def _row_after_winning_move(position: QubicPosition, opening: Opening) -> str:
    (winner, _, (move, *rest)), effort = opening
    key, symmetries = canonical(*position.play(move).bitboards)
    line = tuple(Move(symmetries[0][step.target]) for step in rest)
    lost = Opening(Verdict(winner, None, line), Effort(math.inf, 0, effort.tries))
    return format_row(position_of(key), lost)


def _refute(key: int) -> list[tuple[int, int]]:
    table, budget = ProofTable(shipped_guide()), Budget()
    goal = table.goal(key)
    while 0 < goal.cost < math.inf:
        table.step(goal, budget)
    if goal.cost:
        raise ProofError(f"No move wins in {position_of(key)}.")
    return list(strategy([goal]).items())


def _needed(entries: dict[int, int], keys: Sequence[int]) -> dict[int, int]:
    """Keep the entries that play can reach, but for blocks and forcing wins, which need none."""
    needed, seen, waiting = {}, set(), list(keys)
    forcing = ForcingSearch()
    while waiting:
        if (key := waiting.pop()) in seen:
            continue
        seen.add(key)
        board = Board.of(*split_key(key))
        if forcing.any_win(board, Budget()):
            continue
        if not board.rival_threes:
            needed[key] = entries[key]
        after = board.after(entries[key])
        cells = open_cells(forcing.chains, after.own, after.rival, MOST_FORCING_STEPS, Budget())
        waiting += keys_after(after.own, after.rival, cells).values()
    return needed


def _rows(steps: int, key: int) -> list[str]:
    """Return a position's row, and then one for each dear position in its proof."""
    position, table = position_of(key), ProofTable(shipped_guide())
    forcing = ForcingSearch()
    solver = Solver(position, whole_book() if key.bit_count() < PLIES else None, table, forcing)
    verdict = solver.run(Budget(steps=steps))
    assert solver.two_sided, "No forcing win comes so early."
    rows = [format_row(position, Opening(verdict, solver.two_sided.effort))]
    proof = Book(solver.proof)
    for later in solver.proof:
        work, position = table.tasks[later].work, position_of(later)
        if later != key and work > _DEAR and not Board.of(*position.bitboards).urgent():
            verdict = Solver(position, proof, forcing=forcing).run(Budget())
            rows.append(format_row(position, Opening(verdict, Effort(0, math.inf, work))))
    return rows


def _for_each(
    work: Callable[[int], Any], keys: Sequence[int], journal: Path, jobs: int, progress: Progress
) -> list[Any]:
    """List the result for each key. Those in the journal are not worked out again."""
    done = {}
    with suppress(FileNotFoundError), journal.open("rb") as lines:
        for line in lines:
            with suppress(ValueError, TypeError):  # An interruption can leave half a line.
                key, result = json.loads(line)
                done[key] = result
    new = [key for key in keys if key not in done]
    ignore_interrupts = signal.SIGINT, signal.SIG_IGN
    with (
        journal.open("a", encoding="ascii") as log,
        multiprocessing.get_context("spawn").Pool(jobs, signal.signal, ignore_interrupts) as pool,
    ):
        for key, result in pool.imap_unordered(partial(_keyed, work), new):
            done[key] = result
            print("\n" + json.dumps([key, result]), end="", file=log, flush=True)
            progress(len(done))
    return [done[key] for key in keys]


def _keyed(work: Callable[[int], Any], key: int) -> tuple[int, Any]:
    return key, work(key)
