"""The learned guide: which moves to try first, and how dear a proof will be. It proves nothing.

It is a small network over the empty cells and the lines that can still be won. Lines and cells
take turns to listen to each other, and none is told where it lies, so the cube's 192 symmetries
hold by construction. `training/network.py` is the same network in the form that can learn.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from core.engine.qubic.cube import CELL_COUNT
from core.engine.qubic.search.arrays import CELL_BITBOARDS, LINE_BITBOARDS
from resources import resource_path

ROUNDS = 4
WIDTH = 32
STATES = 7
"""A live line is free, or holds one to three pieces of either side."""
INCIDENCE = (LINE_BITBOARDS[:, None] & CELL_BITBOARDS != 0).astype(np.float32)
"""A row for each line, with 1 at its cells."""

Floats = NDArray[np.float32]


class Advice(NamedTuple):
    """What a guide makes of a position. A *price* is the log2 of the tries that a proof needs."""

    logits: list[float]
    """For each cell, how well it attacks."""
    prices: list[float]
    """For each cell, the price of the opponent's win once the side to move has played there."""
    price: float
    """The price of a win for the side to move."""


class Guide(Protocol):
    """Steers a proof search."""

    def advise(self, own: int, rival: int) -> Advice:
        """Judge a position in which `own` is to move."""


class Network:
    """The guide that weights describe."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._start = weights["start"]
        names = "states", "to_lines", "to_cells", "overall", "cell_bias"
        self._rounds = list(zip(*(weights[name] for name in names), strict=True))
        self._hidden, self._hidden_bias = weights["hidden"], weights["hidden_bias"]
        self._out, self._out_bias = weights["out"], weights["out_bias"]

    def advise(self, own: int, rival: int) -> Advice:
        """Judge a position in which `own` is to move."""
        held = np.bitwise_count(np.array([[own], [rival]], np.uint64) & LINE_BITBOARDS)
        states = STATE_OF[held[0], held[1]]
        live = (states >= 0).nonzero()[0]
        states = states.take(live)
        empty = (CELL_BITBOARDS & np.uint64(own | rival) == 0).nonzero()[0]
        touching = INCIDENCE.take(live, 0).take(empty, 1)
        every_line, no_lines = _ONES[: len(live)], _ZEROS[: len(live)]
        no_cells = cells = _ZEROS[: len(empty)]

        lines = self._start.take(states, 0)
        for number, (by_state, to_lines, to_cells, overall, bias) in enumerate(self._rounds):
            if number:
                heard = touching.dot(cells.dot(to_lines))
                heard += by_state.take(states, 0)
                lines += np.maximum(heard, no_lines, out=heard)
            heard = touching.T.dot(lines).dot(to_cells)
            heard += every_line.dot(lines).dot(overall) + bias
            cells = cells + np.maximum(heard, no_cells, out=heard)

        hidden = np.maximum(cells.dot(self._hidden) + self._hidden_bias, no_cells)
        outputs = np.zeros((CELL_COUNT, 3), np.float32)
        outputs[empty] = hidden.dot(self._out) + self._out_bias
        logits, prices, shares = outputs.T.tolist()
        return Advice(logits, prices, sum(shares) / max(1, len(empty)))


def _state_table() -> NDArray[np.intp]:
    table = np.full((5, 5), -1, np.intp)
    table[:4, 0] = 0, 1, 2, 3
    table[0, 1:4] = 4, 5, 6
    return table


STATE_OF = _state_table()
"""A line's state by the pieces that each side has on it, or -1 if it is not live."""
_ONES = np.ones(len(LINE_BITBOARDS), np.float32)
_ZEROS = np.zeros((len(LINE_BITBOARDS), WIDTH), np.float32)  # Far quicker than the scalar 0.


@cache
def shipped_guide() -> Network:
    """Return the guide that comes with the app."""
    with np.load(resource_path("book", "guide.npz")) as weights:
        return Network(dict(weights))
