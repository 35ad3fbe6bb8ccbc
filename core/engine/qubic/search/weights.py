"""The guide's weights, rounded to the whole numbers that its network runs on."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.engine.qubic.search.layers import AVERAGED, WEIGHT_BITS, WIDTH, Numbers, paired
from resources import resource_path

ONE = 256
"""A value in a row is a number of 256ths."""
_DEAF = -(2**14)  # The bias that keeps a dead line at zero.

Floats = NDArray[np.float32]


class Weights(NamedTuple):
    """The rows of each state of a line, and the matrices. The middle four have one for a round."""

    start: Numbers
    by_state: Numbers
    to_lines: Numbers
    to_cells: Numbers
    overall: Numbers
    hidden: Numbers
    out: Numbers


def rounded(learned: Mapping[str, Floats]) -> Weights:
    """Round what `training/network.py` has learned."""
    no_biases = np.zeros_like(learned["cell_bias"])
    return Weights(
        _by_state(learned["start"], 0),
        np.stack([_by_state(rows, _DEAF) for rows in learned["states"]]),
        np.stack(list(map(_matrix, learned["to_lines"], no_biases))),
        np.stack(list(map(_matrix, learned["to_cells"], no_biases))),
        np.stack(list(map(_matrix, learned["overall"] * AVERAGED, learned["cell_bias"]))),
        _matrix(learned["hidden"], learned["hidden_bias"]),
        _matrix(learned["out"], learned["out_bias"]),
    )


@cache
def shipped_weights() -> Weights:
    """Return the weights that come with the app."""
    with np.load(resource_path("book", "guide.npz")) as learned:
        return rounded(dict(learned))


def _whole(values: Floats, scale: int) -> Numbers:
    """Round some rows to whole numbers, and fill them up to the usual width."""
    rows = np.atleast_2d(np.rint(values * scale)).astype(np.int16)
    return np.pad(rows, ((0, 0), (0, WIDTH - rows.shape[1])))


def _by_state(values: Floats, if_dead: int) -> Numbers:
    return np.vstack([_whole(values, ONE), np.full(WIDTH, if_dead, np.int16)])


def _matrix(weights: Floats, bias: Floats) -> Numbers:
    return paired(_whole(weights, 2**WEIGHT_BITS), _whole(bias, ONE))
