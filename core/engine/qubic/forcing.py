"""The forcing search, on which every other Qubic engine stands.

A *pair* is a line with two of the attacker's pieces and two empty cells. Taking one cell forces
the defender to take the other. The attacker wins on reaching a cell shared by two pairs. If a
block makes three for the defender, the attacker must block in turn, and goes on only if that
block takes a cell of a pair.

The search is complete: it finds a forcing win whenever there is one.
"""

from __future__ import annotations

from itertools import combinations

from core.engine.budget import Budget, BudgetExhaustedError
from core.engine.position import own_moves
from core.engine.qubic.board import Board
from core.engine.qubic.lines import ALL_LINES, CELL_COUNT, LINE_MASKS, LINES, THROUGH

_UNLIMITED = CELL_COUNT
_STEPS_BETWEEN_CHECKS = 512
_MAX_REMEMBERED = 1_000_000

# A threat and its block: the two cells, the lines through each, the lines through neither, the
# bitboard of both, what they add to a position's key, and the lines that rank the exchange.
_Exchange = tuple[int, int, int, int, int, int, int, int]
# It is a plain tuple because Python unpacks those much faster than named ones.
_CELL, _AT_CELL, _MERITS = 0, 2, 7
_LINE_COUNT = len(LINES)


def _exchange(cell: int, block: int) -> _Exchange:
    neither = ALL_LINES ^ (THROUGH[cell] | THROUGH[block])
    both = 1 << cell | 1 << block
    change = 1 << cell + CELL_COUNT | 1 << block
    merits = THROUGH[cell] | (ALL_LINES ^ THROUGH[block]) << _LINE_COUNT
    return cell, block, THROUGH[cell], THROUGH[block], neither, both, change, merits


# For the two empty cells of a pair: the lines through either, and both ways to play them.
_PAIRS = {
    1 << a | 1 << b: (THROUGH[a] | THROUGH[b], (_exchange(a, b), _exchange(b, a)))
    for line in LINES
    for a, b in combinations(line, 2)
}
# Both are indexed by the `bit_length` of a line set, which picks its highest line.
_CELLS = (0, *LINE_MASKS)
_LINE = (0, *(1 << index for index in range(len(LINES))))


def any_win(board: Board, budget: Budget, most_moves: int = _UNLIMITED) -> list[int] | None:
    """Find a forcing win for the side to move, in at most `most_moves` of its own moves.

    The result holds both sides' cells in order, up to the completed line.
    """
    if board.threes:
        return board.urgent()[:1]
    if not board.twos or most_moves < 2:
        return None
    forced = -1
    if board.rival_threes:
        forced, *others = board.urgent()
        if others or not board.twos & THROUGH[forced]:
            return None
    line = _search(board, forced, most_moves, budget)
    return None if line is None else line[::-1]


def shortest_win(board: Board, budget: Budget) -> list[int] | None:
    """Find a forcing win that no other is shorter than."""
    line = any_win(board, budget)
    return line and _shortened(board, line, budget)


def brief_win(board: Board, budget: Budget) -> list[int] | None:
    """Find the shortest forcing win or, if the budget ends while shortening one, that one."""
    line = any_win(board, budget)
    try:
        return line and _shortened(board, line, budget)
    except BudgetExhaustedError:
        return line


def _shortened(board: Board, line: list[int], budget: Budget) -> list[int]:
    for most_moves in range(2, own_moves(len(line))):
        if shorter := any_win(board, budget, most_moves):
            return shorter
    return line


def _search(board: Board, forced: int, most_moves: int, budget: Budget) -> list[int] | None:
    """Return a winning line backwards. Neither side has a three, except one blocked at `forced`."""
    seen: set[int] = set()
    steps = 0

    def extend(
        key: int,
        empty: int,
        free: int,
        ones: int,
        twos: int,
        rival_ones: int,
        rival_twos: int,
        forced: int,
        left: int,
    ) -> list[int] | None:
        nonlocal steps
        steps += 1
        if steps == _STEPS_BETWEEN_CHECKS:
            budget.spend(steps)
            steps = 0
            if len(seen) > _MAX_REMEMBERED:
                seen.clear()

        # Gather the pairs, and the lines that cross their empty cells once and twice.
        pairs = twos if forced < 0 else twos & THROUGH[forced]
        cells = crossed = crossed_twice = 0
        exchanges: list[_Exchange] = []
        while pairs:
            index = pairs.bit_length()
            pairs ^= _LINE[index]
            pair = _CELLS[index] & empty
            if cells & pair:
                return _finish(cells & pair, twos, empty)
            cells |= pair
            crossing, both_ways = _PAIRS[pair]
            crossed_twice |= crossed & crossing
            crossed |= crossing
            exchanges += both_ways
        if left < 3:
            return None

        # A line with one piece that crosses two pairs is a fork in the making.
        forking = ones & crossed_twice
        if forced >= 0:
            exchanges = [exchange for exchange in exchanges if exchange[_CELL] == forced]
        elif left == 3:
            exchanges = [exchange for exchange in exchanges if exchange[_AT_CELL] & forking]
        else:
            # First the forks in the making; failing those, the threats that build the most
            # lines and whose blocks spoil the fewest.
            wanted = forking or ones | free | ones << _LINE_COUNT
            exchanges.sort(
                key=lambda exchange: (exchange[_MERITS] & wanted).bit_count(), reverse=True
            )

        for cell, block, at_cell, at_block, neither, both, change, _ in exchanges:
            next_key = key | change
            if next_key in seen:
                continue
            seen.add(next_key)
            next_twos = twos & neither | ones & at_cell
            if not next_twos:
                continue
            next_forced = -1
            if counter := rival_twos & at_block:
                if counter & counter - 1:
                    continue
                next_forced = (_CELLS[counter.bit_length()] & (empty ^ both)).bit_length() - 1
                if not next_twos & THROUGH[next_forced]:
                    continue
            line = extend(
                next_key,
                empty ^ both,
                free & neither,
                ones & neither | free & at_cell,
                next_twos,
                rival_ones & neither | free & at_block,
                rival_twos & neither | rival_ones & at_block,
                next_forced,
                left - 1,
            )
            if line:
                line += block, cell
                return line
        return None

    _, _, free, ones, twos, _, rival_ones, rival_twos, _ = board
    try:
        line = extend(0, board.empty, free, ones, twos, rival_ones, rival_twos, forced, most_moves)
    finally:
        seen.clear()  # `extend` refers to itself, and would keep it until the next collection.
    budget.spend(steps)
    return line


def _finish(forks: int, twos: int, empty: int) -> list[int]:
    """Play out a fork, backwards: the winning cell, the futile block and the fork itself."""
    cell = forks.bit_length() - 1
    fork = 1 << cell
    pairs = twos & THROUGH[cell]
    first = _CELLS[pairs.bit_length()] & empty ^ fork
    second = _CELLS[(pairs & -pairs).bit_length()] & empty ^ fork
    return [first.bit_length() - 1, second.bit_length() - 1, cell]
