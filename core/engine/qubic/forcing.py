"""Forcing wins: any, the shortest, the moves that stop them, and the longest defeat."""

import threading
from contextlib import suppress

from core.engine.qubic.board import Board
from core.engine.qubic.chains import ANY_LENGTH, NEVER_GIVE_UP, ChainSearch
from core.engine.qubic.replies import open_cells
from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.position import bits, own_moves


class _Searches(threading.local):
    def __init__(self) -> None:
        self.search = ChainSearch()


_SEARCHES = _Searches()


def chain_search() -> ChainSearch:
    """Return this thread's search. Its tables are too dear to make for each position."""
    return _SEARCHES.search


def any_win(board: Board, budget: Budget, most_moves: int = ANY_LENGTH) -> list[int] | None:
    """Find a forcing win for the side to move, in at most `most_moves` of its own moves.

    The result holds both sides' cells in order, up to the completed line.
    """
    search = _SEARCHES.search
    won = search.find(board.own, board.rival, most_moves, NEVER_GIVE_UP, budget)
    line = search.line() if won else None
    with suppress(BudgetExhaustedError):  # An answer that is already found is not thrown away.
        search.pay(budget)
    return line


def shortest_win(board: Board, budget: Budget) -> list[int] | None:
    """Find a forcing win that no other is shorter than."""
    line = any_win(board, budget)
    return line and _shortened(board, line, budget)


def brief_win(board: Board, budget: Budget) -> list[int] | None:
    """Find the shortest forcing win or, if the budget ends while shortening one, that one."""
    line = any_win(board, budget)
    return line and briefest(board, line, budget)


def briefest(board: Board, line: list[int], budget: Budget) -> list[int]:
    """Return the shortest forcing win or, if the budget ends first, the one that is given."""
    try:
        return _shortened(board, line, budget)
    except BudgetExhaustedError:
        return line


def _shortened(board: Board, line: list[int], budget: Budget) -> list[int]:
    for most_moves in range(2, own_moves(len(line))):
        if shorter := any_win(board, budget, most_moves):
            return shorter
    return line


def defences(board: Board, budget: Budget) -> list[int]:
    """List the moves after which the opponent has no forcing win, most promising first.

    The side to move must have a move, and no three.
    """
    search = _SEARCHES.search
    safe = open_cells(search, board.own, board.rival, NEVER_GIVE_UP, budget)
    search.pay(budget)
    return sorted(bits(safe), key=board.promise, reverse=True)


def longest_defeat(board: Board, budget: Budget) -> list[int]:
    """Return the line that lasts longest for a side to move whose every move loses by force."""
    longest: list[int] = []
    for cell in board.candidates():
        after = board.after(cell)
        if not longest or not any_win(after, budget, own_moves(len(longest) - 1)):
            longest = [cell, *(brief_win(after, budget) or ())]
    return longest
