"""The checkerboard as a bitboard, one bit a square. Only the black squares are used.

8  56  .  58  .  60  .  62  .
7   . 49   . 51   . 53   . 55
...
2   8  .  10  .  12  .  14  .
1   .  1   .  3   .  5   .  7
    a  b   c  d   e  f   g  h
"""

from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Bitboards = TypeVar("Bitboards", int, "NDArray[np.uint64]")
"""One bitboard, or an array of them. numpy's stubs wrongly type a shifted array as signed."""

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
_BOARD = sum(1 << square for square in SQUARES)


def above(squares: Bitboards) -> Bitboards:
    """Return the squares one diagonal step up. A step off the side lands on a white square."""
    return (squares << (SIZE - 1) | squares << (SIZE + 1)) & _BOARD  # type: ignore[return-value]


def below(squares: Bitboards) -> Bitboards:
    """Return the squares one diagonal step down."""
    return (squares >> (SIZE - 1) | squares >> (SIZE + 1)) & _BOARD  # type: ignore[return-value]


DOWN = {square: below(1 << square) for square in SQUARES}
AROUND = {square: above(1 << square) | DOWN[square] for square in SQUARES}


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


def steps_home(square: int, geese: int) -> float:
    """Count a fox's steps to the bottom rank if the geese stood still: infinity if shut out."""
    reached, steps = 1 << square, 0
    while not reached & BOTTOM_RANK:
        wider = reached | (above(reached) | below(reached)) & ~geese
        if wider == reached:
            return float("inf")
        reached, steps = wider, steps + 1
    return steps
