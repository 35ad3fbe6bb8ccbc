"""What the guide's network asks of its matrices. `layers.pxd` says the same in C.

Each row is `WIDTH` integers of 16 bits, so both forms give the same result on every processor.
A function fills the first `count` rows of `out`.
"""

import numpy as np
from numpy.typing import NDArray

WIDTH = 32
WEIGHT_BITS = 10
"""A weight is a number of 1,024ths."""
AVERAGED = 64
"""What `average` divides by."""
_HALF = 2**WEIGHT_BITS // 2

Numbers = NDArray[np.int16]


def gather(out: Numbers, rows: Numbers, members: Numbers, count: int) -> None:
    """Add up, for each row of `members`, the rows that it lists."""
    rows.take(members[:count], 0).sum(1, np.int16, out[:count])


def average(out: Numbers, rows: Numbers, count: int) -> None:
    """Fill one row with the sum of the first `count` rows, divided by `AVERAGED`."""
    out[0] = (rows[:count].sum(0, np.int32) + AVERAGED // 2) // AVERAGED


def multiply(out: Numbers, rows: Numbers, weights: Numbers, count: int) -> None:
    """Multiply rows by a matrix that `paired` has laid out, and add its last row."""
    matrix = weights.reshape(-1, WIDTH, 2).transpose(0, 2, 1).reshape(-1, WIDTH)
    products = rows[:count].astype(float).dot(matrix[:WIDTH]).astype(np.int64).astype(np.int32)
    out[:count] = (products + _HALF >> WEIGHT_BITS) + matrix[WIDTH]


def absorb(out: Numbers, heard: Numbers, biases: Numbers, kinds: Numbers, count: int) -> None:
    """Add to each row what it has heard and the bias of its kind, where their sum is positive."""
    out[:count] += np.maximum(heard[:count] + biases.take(kinds[:count, 0], 0), 0)


def paired(matrix: Numbers, last_row: Numbers) -> Numbers:
    """Interleave each two rows of a matrix, as a processor multiplies two and adds in one step."""
    rows = np.vstack([matrix, last_row, np.zeros_like(last_row)])
    return rows.reshape(-1, 2, WIDTH).transpose(0, 2, 1).reshape(-1, 2 * WIDTH)
