"""The checkerboard as a bitboard, one bit a square. Only the black squares are used.

8  56  .  58  .  60  .  62  .
7   . 49   . 51   . 53   . 55
...
2   8  .  10  .  12  .  14  .
1   .  1   .  3   .  5   .  7
    a  b   c  d   e  f   g  h
"""

SIZE = 8
"""Squares along an edge."""
GOOSE_COUNT = 4


def square_at(file: int, rank: int) -> int:
    """Return the square on a file and a rank, each counted from 0."""
    return rank * SIZE + file


def file_and_rank(square: int) -> tuple[int, int]:
    """Return a square's file and rank, each counted from 0."""
    return square % SIZE, square // SIZE


SQUARES = tuple(square for square in range(SIZE**2) if sum(file_and_rank(square)) % 2)
"""The 32 black squares."""
SQUARE_NAMES = {square: f"{'abcdefgh'[square % SIZE]}{square // SIZE + 1}" for square in SQUARES}
BOTTOM_RANK = (1 << SIZE) - 1


def _steps(square: int, rise: int) -> int:
    file, rank = file_and_rank(square)
    files = (file + side for side in (-1, 1) if 0 <= file + side < SIZE)
    return sum(1 << square_at(to, rank + rise) for to in files if 0 <= rank + rise < SIZE)


UP = {square: _steps(square, 1) for square in SQUARES}
DOWN = {square: _steps(square, -1) for square in SQUARES}
AROUND = {square: UP[square] | DOWN[square] for square in SQUARES}


def flood(start: int, blocked: int, steps: dict[int, int] = AROUND) -> int:
    """Return the bitboard of the squares that can be walked to from a square, itself included."""
    reached = waiting = 1 << start
    while waiting:
        square = waiting.bit_length() - 1
        new = steps[square] & ~(blocked | reached)
        reached |= new
        waiting ^= 1 << square | new
    return reached


def has_clear_run(square: int, geese: int) -> bool:
    """Say whether a fox could walk straight down from a square to the bottom rank."""
    return bool(flood(square, geese, DOWN) & BOTTOM_RANK)
