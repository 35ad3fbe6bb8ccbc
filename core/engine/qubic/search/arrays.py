"""The cube as numpy bitboards: all 76 lines, or all 192 symmetries, in one operation."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from core.engine.qubic.cube import CELL_COUNT, FULL_BOARD, LINE_MASKS, symmetries
from core.engine.rules.position import bits

LINE_BITBOARDS = np.array(LINE_MASKS, dtype=np.uint64)
"""The 76 lines, one bitboard each."""
CELL_BITBOARDS = np.uint64(1) << np.arange(CELL_COUNT, dtype=np.uint64)
"""The 64 cells, one bitboard each."""


SYMMETRIES = symmetries()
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


def cells_in(entries: Mapping[int, int], own: int, rival: int) -> list[int]:
    """Look up a position in a map from canonical keys to cells."""
    if not entries:
        return []
    key, symmetries = canonical(own, rival)
    if key not in entries:
        return []
    return sorted({symmetry.index(entries[key]) for symmetry in symmetries})


def split_key(key: int) -> tuple[int, int]:
    """Return the two bitboards of a key: the side to move's, then the other's."""
    return key >> CELL_COUNT, key & FULL_BOARD


def line_counts(pieces: int | NDArray[np.uint64]) -> NDArray[np.uint8]:
    """Count the pieces on each line, for one bitboard or, along a new last axis, for many."""
    held = np.asarray(pieces, dtype=np.uint64)[..., None] & LINE_BITBOARDS
    return np.asarray(np.bitwise_count(held))
