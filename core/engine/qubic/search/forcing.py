"""Forcing wins: any, the shortest, the moves that stop them, and the longest defeat."""

from collections.abc import Iterable
from contextlib import suppress

from core.engine.qubic.board import Board
from core.engine.qubic.cube import CELL_COUNT
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.search.chains import ANY_LENGTH, NEVER_GIVE_UP, ChainSearch, has_line
from core.engine.qubic.search.replies import open_cells
from core.engine.rules.analyst import Verdict
from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.position import Move, bits, own_moves

_MOVES = tuple(Move(cell) for cell in range(CELL_COUNT))


class ForcingSearch:
    """Answers questions about forcing wins. Its tables take longer to make than most answers."""

    def __init__(self) -> None:
        self.chains = ChainSearch()

    def verdict(self, position: QubicPosition, *, shortest: bool = False) -> Verdict:
        """Find a forcing win of the side to move, with no time limit, or give an empty verdict."""
        own, rival = position.bitboards
        budget, is_over = Budget(), has_line(own) or has_line(rival)
        if is_over or not self.chains.find(own, rival, ANY_LENGTH, NEVER_GIVE_UP, budget):
            return Verdict()
        line = self.chains.line()
        if shortest:
            line = self.briefest(Board.of(own, rival), line, budget)
        return with_length(position.turn, line)

    def any_win(
        self, board: Board, budget: Budget, most_moves: int = ANY_LENGTH
    ) -> list[int] | None:
        """Find a forcing win for the side to move, in at most `most_moves` of its own moves.

        The result holds both sides' cells in order, up to the completed line.
        """
        won = self.chains.find(board.own, board.rival, most_moves, NEVER_GIVE_UP, budget)
        line = self.chains.line() if won else None
        with suppress(BudgetExhaustedError):  # An answer that is already found is not thrown away.
            self.chains.pay(budget)
        return line

    def shortest_win(self, board: Board, budget: Budget) -> list[int] | None:
        """Find a forcing win that no other is shorter than."""
        line = self.any_win(board, budget)
        return line and self._shortened(board, line, budget)

    def brief_win(self, board: Board, budget: Budget) -> list[int] | None:
        """Find the shortest forcing win or, if the budget ends while shortening one, that one."""
        line = self.any_win(board, budget)
        return line and self.briefest(board, line, budget)

    def briefest(self, board: Board, line: list[int], budget: Budget) -> list[int]:
        """Return the shortest forcing win or, if the budget ends first, the one that is given."""
        try:
            return self._shortened(board, line, budget)
        except BudgetExhaustedError:
            return line

    def _shortened(self, board: Board, line: list[int], budget: Budget) -> list[int]:
        for most_moves in range(2, own_moves(len(line))):
            if shorter := self.any_win(board, budget, most_moves):
                return shorter
        return line

    def defences(self, board: Board, budget: Budget) -> list[int]:
        """List the moves after which the opponent has no forcing win, most promising first.

        The side to move must have a move, and no three.
        """
        safe = open_cells(self.chains, board.own, board.rival, NEVER_GIVE_UP, budget)
        self.chains.pay(budget)
        return sorted(bits(safe), key=board.promise, reverse=True)

    def longest_defeat(self, board: Board, budget: Budget) -> list[int]:
        """Return the line that lasts longest for a side to move whose every move loses by force."""
        longest: list[int] = []
        for cell in board.candidates():
            after = board.after(cell)
            if not longest or not self.any_win(after, budget, own_moves(len(longest) - 1)):
                longest = [cell, *(self.brief_win(after, budget) or ())]
        return longest


def with_length(winner: str, line: list[int]) -> Verdict:
    """Make the verdict of a line that the loser cannot lengthen. A shorter win may exist."""
    return Verdict(winner, len(line), as_moves(line))


def as_moves(cells: Iterable[int]) -> tuple[Move, ...]:
    """Turn a line of cells into one of moves."""
    return tuple([_MOVES[cell] for cell in cells])
