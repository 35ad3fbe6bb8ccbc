"""The table of every position of up to three plies: how a long search of it ended.

Its proofs are among the shipped ones. The app reads only the costs, for better estimates.
"""

from __future__ import annotations

from functools import cache

from core.engine.qubic.cube import CELL_COUNT, CELL_NAMES
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.search.arrays import canonical
from core.engine.qubic.search.estimate import Effort
from core.engine.rules.analyst import Verdict
from resources import resource_path

PLIES = 3
HEADER = "# position\tproved winner, or ?\tcost of a win\tcost of a loss\ttries\tline\n"
_DIGITS = str.maketrans("XO.", "100"), str.maketrans("XO.", "010")


def long_effort(position: QubicPosition) -> Effort | None:
    """Look up an unproved position, or any of its images."""
    return _unproved().get(canonical(*position.bitboards)[0])


def format_row(position: QubicPosition, verdict: Verdict, effort: Effort) -> str:
    """Write a line of the table. The position is the least of its images."""
    moves = " ".join(CELL_NAMES[move.target] for move in verdict.line) or "-"
    costs = f"{effort.win_cost:.1f}\t{effort.loss_cost:.1f}\t{effort.tries}"
    return f"{position}\t{verdict.winner or '?'}\t{costs}\t{moves}\n"


@cache
def _unproved() -> dict[int, Effort]:
    rows = resource_path("book", "openings.tsv").read_text(encoding="ascii").splitlines()[1:]
    return {
        _key(marks): Effort(float(win_cost), float(loss_cost), int(tries))
        for marks, winner, win_cost, loss_cost, tries, _ in (row.split("\t") for row in rows)
        if winner == "?"
    }


def _key(marks: str) -> int:
    x, o = (int(marks[::-1].translate(digits), 2) for digits in _DIGITS)
    own, rival = QubicPosition(x, o).bitboards
    return own << CELL_COUNT | rival
