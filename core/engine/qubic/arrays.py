"""The cube as numpy bitboards: all 76 lines, or all 192 symmetries, in one operation."""

from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from core.engine.position import bits
from core.engine.qubic.lines import (
    CELL_COUNT,
    FULL_BOARD,
    LINE_MASKS,
    SIZE,
    cell_at,
    coordinates,
)

LINE_BITBOARDS = np.array(LINE_MASKS, dtype=np.uint64)
"""The 76 lines, one bitboard each."""
CELL_BITBOARDS = np.uint64(1) << np.arange(CELL_COUNT, dtype=np.uint64)
"""The 64 cells, one bitboard each."""


def _find_symmetries() -> tuple[tuple[int, ...], ...]:
    # Lines survive any relabelling of 0..3 that keeps opposite values opposite, applied to all
    # three axes alike, followed by any reflection and any exchange of the axes.
    last = SIZE - 1
    labels = [p for p in permutations(range(SIZE)) if p[0] + p[last] == last]
    found = set()
    for label, flips, axes in product(labels, product((0, last), repeat=3), permutations(range(3))):
        places = (coordinates(cell) for cell in range(CELL_COUNT))
        found.add(tuple(cell_at(*(label[at[a]] ^ flips[a] for a in axes)) for at in places))
    return tuple(sorted(found))


SYMMETRIES = _find_symmetries()
"""The 192 ways to rearrange the cells that keep every line a line. Each maps a cell to a cell."""

_IMAGES = CELL_BITBOARDS[np.array(SYMMETRIES).T]  # [cell, symmetry]


def _images(pieces: int) -> NDArray[np.uint64]:
    images: NDArray[np.uint64] = _IMAGES[list(bits(pieces))].sum(axis=0, dtype=np.uint64)
    return images


def canonical(own: int, rival: int) -> tuple[int, list[tuple[int, ...]]]:
    """Return the least key among a position's images, and the symmetries that give it."""
    owns, rivals = _images(own), _images(rival)
    best = np.flatnonzero(owns == owns.min())
    best = best[rivals[best] == rivals[best].min()]
    return int(owns[best[0]]) << CELL_COUNT | int(rivals[best[0]]), [SYMMETRIES[i] for i in best]


def canonical_replies(own: int, rival: int, cells: list[int]) -> list[int]:
    """Return the canonical key of the position after the rival plays each of `cells`."""
    if not cells:
        return []
    owns = _images(own)
    least = owns.min()
    best = np.flatnonzero(owns == least)
    rivals = (_IMAGES[cells][:, best] | _images(rival)[best]).min(axis=1)
    return [int(least) << CELL_COUNT | pieces for pieces in rivals.tolist()]


def split_key(key: int) -> tuple[int, int]:
    """Return the two bitboards of a key: the side to move's, then the other's."""
    return key >> CELL_COUNT, key & FULL_BOARD


def line_counts(pieces: int | NDArray[np.uint64]) -> NDArray[np.uint8]:
    """Count the pieces on each line, for one bitboard or, along a new last axis, for many."""
    held = np.asarray(pieces, dtype=np.uint64)[..., None] & LINE_BITBOARDS
    return np.asarray(np.bitwise_count(held))
