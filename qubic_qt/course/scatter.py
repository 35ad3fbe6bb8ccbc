"""Makes the positions of drills, by chance."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random

from core.engine.qubic import CELL_COUNT, O, QubicPosition, X
from core.engine.qubic.board import Board


def scattered(
    rng: Random,
    given: Mapping[str, Sequence[int]],
    count: int,
    fits: Callable[[Board], object],
    *,
    turn: str = X,
    avoiding: Collection[int] = (),
) -> QubicPosition:
    """Add to some pieces until the side to move has `count`, and do it again until they fit."""
    xs, os = given.get(X, ()), given.get(O, ())
    free = sorted({*range(CELL_COUNT)}.difference(xs, os, avoiding))
    more_xs = count + (turn == O) - len(xs)
    while True:
        added = rng.sample(free, more_xs + count - len(os))
        position = QubicPosition(_bitboard(*xs, *added[:more_xs]), _bitboard(*os, *added[more_xs:]))
        if not position.outcome and fits(Board.of(*position.bitboards)):
            return position


def _bitboard(*cells: int) -> int:
    return sum(1 << cell for cell in cells)
