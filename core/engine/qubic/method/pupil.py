"""The player who does only what Qubic's course teaches."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from core.engine.qubic.board import Board
from core.engine.qubic.cube import THROUGH
from core.engine.qubic.method.openings import Repertoire
from core.engine.qubic.method.sight import best_chain, first_chain
from core.engine.qubic.position import QubicPosition
from core.engine.rules.budget import Budget
from core.engine.rules.game import Strategy
from core.engine.rules.position import Move, bits

OPEN_LINE, OWN_LINE, RIVAL_PAIR = 2, 3, 6
"""What a line counts if it has at most one rival piece, one of your own, or a rival pair."""


@dataclass(frozen=True)
class Pupil(Strategy[QubicPosition]):
    """Chooses by chance among the moves that the course allows."""

    repertoire: Repertoire

    def _pick(self, position: QubicPosition, rng: Random, budget: Budget) -> Move:
        return Move(rng.choice(self.cells(position)))

    def cells(self, position: QubicPosition) -> list[int]:
        """Win by a chain, block, recall an opening, or else take the best cell that is safe."""
        board = Board.of(*position.bitboards)
        if chain := best_chain(board):
            return [chain.cells[0]]
        if cells := board.urgent() or self.repertoire.cells(position):
            return cells
        best = _best_safe_cells(board)
        return [cell for cell in best if _gets_a_chain_ready(board, cell)] or best


def count(board: Board, cell: int) -> int:
    """Count the lines through an empty cell. One with both colours, or a pair of yours, is 0."""
    lines = THROUGH[cell]
    return (
        OPEN_LINE * ((board.free | board.rival_ones) & lines).bit_count()
        + OWN_LINE * (board.ones & lines).bit_count()
        + RIVAL_PAIR * (board.rival_twos & lines).bit_count()
    )


def by_count(board: Board) -> list[list[int]]:
    """Group the empty cells by their count, best first. Threats are saved for a chain: last."""
    groups: dict[tuple[bool, int], list[int]] = {}
    for cell in bits(board.empty):
        groups.setdefault((board.threatens(cell), -count(board, cell)), []).append(cell)
    return [groups[rank] for rank in sorted(groups)]


def _best_safe_cells(board: Board) -> list[int]:
    """List the best cells that leave the rival no chain in sight or, if all do, just the best."""
    groups = by_count(board)
    for group in groups:
        if safe := [cell for cell in group if not first_chain(board.after(cell))]:
            return safe
    return groups[0]


def _gets_a_chain_ready(board: Board, cell: int) -> bool:
    return not board.threatens(cell) and bool(first_chain(board.after(cell).passed()))
