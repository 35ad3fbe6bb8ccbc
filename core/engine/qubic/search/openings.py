"""The table of every position of up to three plies: its proved value, or a long search's costs.

It also has the later positions of those proofs that are too dear to prove again during a move.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from core.engine.qubic.cube import CELL_COUNT, CELL_NAMES
from core.engine.qubic.position import QubicPosition, parse_move, parse_position
from core.engine.qubic.search.arrays import canonical
from core.engine.qubic.search.estimate import Effort
from core.engine.rules.analyst import Verdict
from core.engine.rules.position import Move
from resources import resource_path

PLIES = 3
HEADER = "# position\tproved winner, or ?\tcost of a win\tcost of a loss\ttries\tline\n"
_DIGITS = str.maketrans("XO.", "100"), str.maketrans("XO.", "010")


class Opening(NamedTuple):
    """How the search of a position ended."""

    verdict: Verdict
    effort: Effort


def known_opening(position: QubicPosition) -> Opening | None:
    """Look up a position, or any of its images."""
    key, symmetries = canonical(*position.bitboards)
    if key not in _shipped():
        return None
    _, (verdict, effort) = parse_row(_shipped()[key])
    line = tuple(Move(symmetries[0].index(move.target)) for move in verdict.line)
    return Opening(verdict._replace(line=line), effort)


def format_row(position: QubicPosition, opening: Opening) -> str:
    """Write a line of the table. The position is the least of its images."""
    (winner, _, line), (win_cost, loss_cost, tries) = opening
    moves = " ".join(CELL_NAMES[move.target] for move in line) or "-"
    return f"{position}\t{winner or '?'}\t{win_cost:.1f}\t{loss_cost:.1f}\t{tries}\t{moves}\n"


def parse_row(row: str) -> tuple[QubicPosition, Opening]:
    """Undo `format_row`."""
    where, winner, win_cost, loss_cost, tries, moves = row.rstrip("\n").split("\t")
    verdict = Verdict()
    if winner != "?":
        verdict = Verdict(winner, None, tuple(map(parse_move, moves.split())))
    effort = Effort(float(win_cost), float(loss_cost), int(tries))
    return parse_position(where), Opening(verdict, effort)


@cache
def _shipped() -> dict[int, str]:
    """Map keys to rows, of which only the few that are looked up are worth parsing."""
    rows = resource_path("book", "openings.tsv").read_text(encoding="ascii").splitlines()[1:]
    return {_key(row[:CELL_COUNT]): row for row in rows}


def _key(marks: str) -> int:
    x, o = (int(marks[::-1].translate(digits), 2) for digits in _DIGITS)
    own, rival = QubicPosition(x, o).bitboards
    return own << CELL_COUNT | rival
