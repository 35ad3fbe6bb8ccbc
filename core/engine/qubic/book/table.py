"""Makes all that is shipped as proved: the books' wins, the course's, and the table of openings."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from core.engine.qubic.board import Board
from core.engine.qubic.book.book import whole_book
from core.engine.qubic.book.opening_book import next_keys, quiet_moves
from core.engine.qubic.book.runner import Progress, Runner, new_pool, running
from core.engine.qubic.book.verify import ProofError, ProofSummary, verify_lost
from core.engine.qubic.method.openings import repertoire
from core.engine.qubic.position import QubicPosition, position_of
from core.engine.qubic.search.arrays import canonical
from core.engine.qubic.search.estimate import Effort
from core.engine.qubic.search.guide import shipped_guide
from core.engine.qubic.search.keys import Keys, as_keys, as_numbers, united
from core.engine.qubic.search.openings import HEADER, PLIES, format_row
from core.engine.qubic.search.proof_search import ProofTable
from core.engine.qubic.search.proofs import Proofs
from core.engine.qubic.search.solver import Solver
from core.engine.rules.budget import Budget
from core.engine.rules.position import Move
from core.engine.rules.puzzle import Puzzle

STEPS = 500_000, 2_500_000, 4_000_000, 6_500_000
"""The searches that an unproved position gets. Small proofs come first, for large ones to use."""
_MOST_KEYS = 880_000  # With these, all that is shipped stays under 3 MB.
_WAVE = 24  # So many positions are searched at once, knowing only what earlier waves have proved.
_WORTH_LOOKING_UP = 2  # Here a smaller proof is worth more than a quicker one.
_COURSE_STEPS = 100_000_000
_KEYS_A_JOB = 20_000


class Table(NamedTuple):
    """The table's text, and the lost positions that prove it."""

    text: str
    lost: Keys


def opening_keys() -> list[int]:
    """List the positions of the table of openings."""
    layers = [[0]]
    for _ in range(PLIES):
        layers.append(next_keys(layers[-1]))
    return [key for layer in layers for key in layer]


def course_keys(puzzles: Sequence[Puzzle]) -> list[int]:
    """List the quiet wins that the course states: after each opening, and in the puzzles."""
    openings = [each.position.play(Move(each.cells[-1])) for each in repertoire().openings]
    quiet = [puzzle.position for puzzle in puzzles if puzzle.theme == "quiet"]
    positions = [each for each in openings + quiet if isinstance(each, QubicPosition)]
    return [canonical(*position.bitboards)[0] for position in positions]


def book_keys() -> Keys:
    """Return the lost positions that the books lead to, after any first move."""
    book, first_moves = whole_book(), next_keys([0])

    def winning_cell(board: Board) -> int:
        return (book.cells(board.own, board.rival) or board.urgent())[0]

    moves = quiet_moves(next_keys(first_moves), winning_cell)
    lost = [canonical(board.rival, board.own | 1 << cell)[0] for board, cell in moves]
    return united([as_keys(first_moves + lost)])


def build_table(
    keys: Sequence[int],
    course: Sequence[int],
    lost: Keys,
    journal: Path,
    jobs: int,
    progress: Progress,
    steps: Sequence[int] = STEPS,
) -> Table:
    """Search some positions, and prove those of the `course`, given what is known to be `lost`."""
    efforts: dict[int, Effort] = {}
    with running(journal, jobs, progress) as runner:
        lost = _search_all(runner, course, _COURSE_STEPS, lost, {})
        for most_steps in steps:
            lost = _search_all(runner, keys, most_steps, lost, efforts)
    lost = _backed_up(keys, lost)
    known = Proofs(shipped=lost)
    for key in course:
        if not _glance(position_of(key), known).verdict.winner:
            raise ProofError(f"The course's win is not proved in {position_of(key)}.")
    rows = [
        format_row(position, _glance(position, known).verdict, efforts[key])
        for key, position in zip(keys, map(position_of, keys), strict=True)
    ]
    return Table(HEADER + "".join(rows), lost)


def verify_table(lost: Keys, jobs: int, progress: Progress) -> ProofSummary:
    """Check every lost position, or raise `ProofError`. `progress` counts them."""
    total = ProofSummary(0, 0, 0)
    with new_pool(jobs) as pool:
        starts = range(0, len(lost), _KEYS_A_JOB)
        for summary in pool.imap_unordered(partial(_verify_part, lost), starts):
            total = ProofSummary(*map(sum, zip(total, summary, strict=True)))
            progress(total.entries)
    return total


def _search_all(
    runner: Runner, keys: Sequence[int], steps: int, lost: Keys, efforts: dict[int, Effort]
) -> Keys:
    """Search the positions that no earlier search has proved, and keep the proofs that fit."""
    waiting = [key for key in keys if key not in efforts or all(efforts[key][:2])]
    for start in range(0, len(waiting), _WAVE):
        wave = waiting[start : start + _WAVE]
        results = runner.each(f"{steps} steps", partial(_search, steps, lost), wave)
        for key, (effort, proof) in zip(wave, results, strict=True):
            if key not in efforts or len(lost) + len(proof) <= _MOST_KEYS:
                efforts[key] = Effort(*effort)
                lost = united([lost, as_keys(proof)])
    return lost


def _search(steps: int, lost: Keys, key: int) -> tuple[Effort, list[int]]:
    position, known = position_of(key), Proofs(shipped=lost)
    table = ProofTable(shipped_guide(), known, worth_looking_up=_WORTH_LOOKING_UP)
    solver = Solver(position, known, table)
    winner = solver.run(Budget(steps=steps)).winner
    effort = solver.two_sided.effort if solver.two_sided else Effort(1, 1, 0)
    if winner:
        effort = effort._replace(**{"win_cost" if winner == position.turn else "loss_cost": 0})
    return effort, sorted(solver.proof)


def _backed_up(keys: Sequence[int], lost: Keys) -> Keys:
    """Add what follows with no search, for each position and each move of an unproved one."""
    while True:
        known, found = Proofs(shipped=lost), set[int]()
        solvers = {key: _glance(position_of(key), known) for key in keys}
        after = next_keys([key for key, solver in solvers.items() if not solver.verdict.winner])
        for solver in *solvers.values(), *(_glance(position_of(key), known) for key in after):
            found |= solver.proof
        lost, count = united([lost, as_keys(found)]), len(lost)
        if len(lost) == count:
            return lost


def _glance(position: QubicPosition, known: Proofs) -> Solver:
    solver = Solver(position, known)
    solver.begin(Budget())
    return solver


def _verify_part(lost: Keys, start: int) -> ProofSummary:
    return verify_lost(as_numbers(lost[start : start + _KEYS_A_JOB]), Proofs(shipped=lost))
