"""Exhaustive search of late positions, which is what proves a draw."""

from core.engine.qubic.board import Board
from core.engine.qubic.cube import THROUGH
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.rules.budget import Budget
from core.engine.rules.position import bits

_MAX_REMEMBERED = 500_000
_WHOLE_LINE = 16
_STEPS_A_POSITION = 10


def potential(board: Board, lines: int = -1) -> int:
    """Weigh the open lines of the side to move, doubling for each piece.

    By the theorem of Erdős and Selfridge, a side whose lines weigh less than a whole line on the
    opponent's turn, or less than half of one on its own, can be kept from completing any.
    """
    counts = board.free, board.ones, board.twos, board.threes
    return sum((held & lines).bit_count() << pieces for pieces, held in enumerate(counts))


class Endgame:
    """Decides whether a side can force a win. What it has decided survives an interruption."""

    def __init__(self, forcing: ForcingSearch) -> None:
        self._forcing = forcing
        self._wins: dict[int, bool] = {}

    def wins(self, board: Board, budget: Budget) -> bool:
        """Say whether the side to move can force a win."""
        if potential(board) * 2 < _WHOLE_LINE:
            return False
        known = self._wins.get(board.key)
        if known is None:
            budget.spend(_STEPS_A_POSITION)
            known = bool(self._forcing.any_win(board, budget)) or any(
                not self.holds(board.after(cell), budget) for cell in _useful(board)
            )
            if len(self._wins) > _MAX_REMEMBERED:
                self._wins.clear()
            self._wins[board.key] = known
        return known

    def holds(self, board: Board, budget: Budget) -> bool:
        """Say whether the side to move can keep the other from winning."""
        attack = board.passed()
        if potential(attack) < _WHOLE_LINE or self._forcing.any_win(board, budget):
            return True
        cells = self._forcing.defences(board, budget)
        cells.sort(key=lambda cell: potential(attack, THROUGH[cell]), reverse=True)
        return any(not self.wins(board.after(cell), budget) for cell in cells)


def _useful(board: Board) -> list[int]:
    """List the moves worth trying. A cell on no open line is never better than one on some."""
    live = board.free | board.ones | board.twos | board.rival_ones | board.rival_twos
    return board.urgent() or sorted(bits(board.cells_on(live)), key=board.promise, reverse=True)
