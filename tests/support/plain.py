"""Plain versions of the solvers, written from the rules alone, to check the real ones against."""

from functools import cache
from itertools import product

_RANGE = range(4)
LINES = {
    frozenset(16 * p + 4 * r + c for p, r, c in cells)
    for start in product(_RANGE, repeat=3)
    for way in product((-1, 0, 1), repeat=3)
    for cells in [[tuple(s + w * n for s, w in zip(start, way, strict=True)) for n in _RANGE]]
    if any(way) and all(at in _RANGE for cell in cells for at in cell)
}
_THROUGH = [[line for line in LINES if cell in line] for cell in range(64)]


def qubic_winner(position):
    """Search every move to the end."""

    @cache
    def value(own, rival):
        empty = set(range(64)) - own - rival
        if any(line - {cell} <= own for cell in empty for line in _THROUGH[cell]):
            return 1
        best = -1 if empty else 0
        for cell in empty:
            if (best := max(best, -value(rival, own | {cell}))) == 1:
                break
        return best

    pieces, other = position.pieces(), "O" if position.turn == "X" else "X"
    own = frozenset(cell for cell in pieces if pieces[cell] == position.turn)
    return {1: position.turn, 0: "draw", -1: other}[value(own, frozenset(pieces) - own)]


def foxgeese_value(fox, geese, fox_to_move):
    """Return the winner and the plies left. Squares are (file, rank), counted from 0."""
    return _foxgeese(fox, frozenset(geese), fox_to_move)


@cache
def _foxgeese(fox, geese, fox_to_move):
    def steps(square, rises):
        near = ((square[0] + side, square[1] + rise) for side in (-1, 1) for rise in rises)
        return [at for at in near if max(at) < 8 and min(at) >= 0 and at not in geese | {fox}]

    runs = [(to, geese) for to in steps(fox, (-1, 1))]
    walks = [(fox, geese - {goose} | {to}) for goose in geese for to in steps(goose, (1,))]
    if fox[1] == 0:
        return "fox", 0
    if not runs:
        return "geese", 0
    if not walks:
        return "fox", 0
    side = "fox" if fox_to_move else "geese"
    results = [_foxgeese(*placed, not fox_to_move) for placed in (runs if fox_to_move else walks)]
    wins = [result for result in results if result[0] == side]
    winner, plies = min(wins) if wins else max(results)
    return winner, plies + 1


def winner_of(position):
    """Solve a position of Fox and Geese."""
    squares = {"fox": [], "geese": []}
    for square, side in position.pieces().items():
        squares[side].append((square % 8, square // 8))
    return foxgeese_value(squares["fox"][0], squares["geese"], position.turn == "fox")[0]


def open_lines(position, side, count):
    """List each empty cell, with its line, of the Qubic lines that hold only so many of a side."""
    pieces = position.pieces()
    return [
        (cell, line)
        for line in LINES
        if [pieces[cell] for cell in line if cell in pieces] == [side] * count
        for cell in line - set(pieces)
    ]


def threes(position, side):
    return open_lines(position, side, 3)


def forks(position, side):
    pairs = open_lines(position, side, 2)
    cells = [cell for cell, _ in pairs]
    return [(cell, line) for cell, line in pairs if cells.count(cell) > 1]
