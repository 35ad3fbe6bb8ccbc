# cython: wraparound=False
"""The learned guide: which moves to try first, and how dear a proof will be. It proves nothing.

It is a small network over the empty cells and the lines that can still be won. Lines and cells
take turns to listen to each other, and none is told where it lies, so the cube's 192 symmetries
hold by construction. `training/network.py` is the same network in the form that can learn, and
`guide.pxd` gives the C types.
"""

from __future__ import annotations

import numpy as np

from core.engine.qubic import cube
from core.engine.qubic.search import bitsets, layers, weights
from core.engine.qubic.search.layers import WIDTH, Numbers
from core.engine.qubic.search.weights import Weights, shipped_weights

ROUNDS = 4
STATES = 7
"""A live line is free, or holds one to three pieces of the side to move, or of the other."""

_ONE = weights.ONE
_NO_CELL, _NO_LINE = 64, 76  # Rows that stay at zero.
_BIT = [1 << cell for cell in range(64)]
_LINE_CELLS = list(cube.LINE_MASKS)
_CELLS_OF = [cell for line in cube.LINES for cell in line]
_LINES_AT = [
    ([index for index, line in enumerate(cube.LINES) if cell in line] + [_NO_LINE] * 3)[place]
    for cell in range(64)
    for place in range(7)
]


class Guide:
    """Steers a proof search. A *price* is the log2 of the tries that a proof needs."""

    def __init__(self) -> None:
        self.logits = [0.0] * 64
        """For each empty cell, how well it attacks."""
        self.prices = [0.0] * 64
        """For each, the price of the opponent's win once the side to move has played there."""
        self.price = 0.0
        """The price of a win for the side to move."""

    def judge(self, own: int, rival: int) -> None:
        """Set the three for a position in which `own` is to move."""
        raise NotImplementedError


class Network(Guide):
    """The guide that weights describe."""

    def __init__(self, given: Weights) -> None:
        super().__init__()
        self._start, self._by_state = given.start, given.by_state
        self._to_lines, self._to_cells = given.to_lines, given.to_cells
        self._overall, self._hidden, self._out = given.overall, given.hidden, given.out

        self._lines, self._cells = _zeros(_NO_LINE + 1, WIDTH), _zeros(_NO_CELL + 1, WIDTH)
        self._said, self._heard = _zeros(_NO_CELL + 1, WIDTH), _zeros(76, WIDTH)
        self._mean, self._mood = _zeros(1, WIDTH), _zeros(1, WIDTH)
        self._nothing, self._alike = _zeros(1, WIDTH), _zeros(64, 1)
        self._states, self._line_members = _zeros(76, 1), _zeros(76, 4)
        self._cell_members = _zeros(64, 7)
        self._row_of = [0] * 64

    def judge(self, own: int, rival: int) -> None:
        """Set the three for a position in which `own` is to move."""
        empties = self._link(own, rival)
        layers.gather(self._lines, self._start, self._states, 76)
        self._cells[:, :] = 0
        for number in range(ROUNDS):
            if number:
                layers.multiply(self._said, self._cells, self._to_lines[number], empties)
                layers.gather(self._heard, self._said, self._line_members, 76)
                layers.absorb(self._lines, self._heard, self._by_state[number], self._states, 76)
            layers.average(self._mean, self._lines, 76)
            layers.multiply(self._mood, self._mean, self._overall[number], 1)
            layers.gather(self._heard, self._lines, self._cell_members, empties)
            layers.multiply(self._said, self._heard, self._to_cells[number], empties)
            layers.absorb(self._cells, self._said, self._mood, self._alike, empties)

        layers.multiply(self._heard, self._cells, self._hidden, empties)
        self._cells[:, :] = 0
        layers.absorb(self._cells, self._heard, self._nothing, self._alike, empties)
        layers.multiply(self._said, self._cells, self._out, empties)
        shares = 0.0
        for cell in range(64):
            row = self._row_of[cell]
            self.logits[cell] = float(self._said[row, 0]) / _ONE
            self.prices[cell] = float(self._said[row, 1]) / _ONE
            shares += float(self._said[row, 2]) / _ONE
        self.price = shares / max(1, empties)

    def _link(self, own: int, rival: int) -> int:
        """Give each empty cell a row, note who listens to whom, and return how many are empty."""
        empties = 0
        for cell in range(64):
            self._row_of[cell] = _NO_CELL
            if not (own | rival) & _BIT[cell]:
                for place in range(7):
                    self._cell_members[empties, place] = _LINES_AT[7 * cell + place]
                self._row_of[cell] = empties
                empties += 1
        for line in range(76):
            held = bitsets.count(own & _LINE_CELLS[line])
            rival_held = bitsets.count(rival & _LINE_CELLS[line])
            self._states[line, 0] = state_of(held, rival_held)
            for place in range(4):
                self._line_members[line, place] = self._row_of[_CELLS_OF[4 * line + place]]
        return empties


def state_of(held: int, rival_held: int) -> int:
    """Number a line's state by the pieces that each side has on it. A dead one is `STATES`."""
    if (held and rival_held) or held + rival_held == 4:
        return STATES
    return 3 + rival_held if rival_held else held


def shipped_guide() -> Network:
    """Make a guide from the weights that come with the app."""
    return Network(shipped_weights())


def _zeros(rows: int, columns: int) -> Numbers:
    return np.zeros((rows, columns), np.int16)
