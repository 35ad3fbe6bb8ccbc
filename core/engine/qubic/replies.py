"""Which replies a forcing win does not answer: the step that every proof is made of."""

from collections.abc import Callable, Iterator

from core.engine.budget import Budget
from core.engine.qubic.arrays import canonical_replies
from core.engine.qubic.board import Board
from core.engine.qubic.forcing import any_win, brief_win

_STEPS_A_REPLY = 3  # Starting a forcing search costs about as much as this many of its steps.
_STEPS_A_MOVE = 30

_Search = Callable[[Board, Budget], list[int] | None]


def zone(board: Board, line: list[int]) -> int:
    """Return the cells where one more defending piece could spoil the attacker's forcing `line`.

    These are the cells that it uses, and those of every line on which the defender comes to
    hold two, where a third would make a counter-threat.
    """
    used, counters, now = 0, board.rival_twos, board
    for index in range(1, len(line) - 2, 2):
        now = now.after(line[index - 1]).after(line[index])
        counters |= now.rival_twos
    for cell in line:
        used |= 1 << cell
    return used | board.cells_on(counters)


def _answers(
    board: Board, budget: Budget, search: _Search
) -> Iterator[tuple[int, list[int] | None]]:
    """Yield moves, each with the opponent's forcing win against it, if there is one.

    The side to move must have a move, and no three. A win found against one move, or passing, also
    beats every move outside its zone, and those are left out.
    """
    if board.rival_threes:
        block = board.urgent()[0]
        yield block, search(board.after(block), budget)
        return
    attack = board.passed()
    line = search(attack, budget)
    if not line:
        # One more defending piece cannot help the attacker.
        yield from dict.fromkeys(board.candidates()).items()
        return
    cells = zone(attack, line)
    while cells:
        cell = cells.bit_length() - 1
        cells ^= 1 << cell
        budget.spend(_STEPS_A_REPLY)
        if line := search(board.after(cell), budget):
            cells &= zone(attack, line)
        yield cell, line


def defences(board: Board, budget: Budget) -> list[int]:
    """List the moves after which the opponent has no forcing win, most promising first."""
    safe = [cell for cell, line in _answers(board, budget, any_win) if not line]
    return sorted(safe, key=board.promise, reverse=True)


def longest_defeat(board: Board, budget: Budget) -> list[int]:
    """Return the line that lasts longest for a side to move that has no `defences`."""
    return max(
        ([cell, *(line or ())] for cell, line in _answers(board, budget, brief_win)), key=len
    )


def open_replies(board: Board, budget: Budget) -> tuple[int, ...] | None:
    """Return the canonical keys of what the defender, to move, can reach short of a forced loss.

    An empty result proves the attacker's win. None means that the attack has failed: the board
    is full, or the defender has a forcing win.
    """
    if not board.empty or any_win(board, budget):
        return None
    cells = defences(board, budget)
    budget.spend(_STEPS_A_MOVE + len(cells))
    return tuple(dict.fromkeys(canonical_replies(board.rival, board.own, cells)))
