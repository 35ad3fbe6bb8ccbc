"""Turns the costs of two unfinished proofs into chances. `training/estimate.py` fits it."""

import json
import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.engine.qubic.board import Board
from core.engine.qubic.position import O, QubicPosition, X
from core.engine.qubic.search.endgame import potential
from core.engine.rules.analyst import Estimate
from core.engine.rules.position import DRAW
from resources import resource_path

_HIGHEST_PRICE = 18

Numbers = NDArray[np.float64]
FOR_DRAW, FOR_WIN = slice(0, 4), slice(4, 6)
"""The features that say whether a game is drawn and, if it is not, who wins."""


class Effort(NamedTuple):
    """Where a search stands: the costs of proving a win and a loss, after so many tries."""

    win_cost: float
    loss_cost: float
    tries: int


def price(cost: float) -> float:
    """Put a cost, which may be infinite, on the scale on which costs are compared."""
    return min(math.log2(max(cost, 1)), _HIGHEST_PRICE)


def features(position: QubicPosition, effort: Effort) -> list[float]:
    """List what an estimate is made from.

    A draw is likelier when even the cheaper proof is dear, and late in a game. The cheaper proof
    names the likelier winner, and the more surely the nearer it is.
    """
    win, loss = price(effort.win_cost), price(effort.loss_cost)
    board = Board.of(*position.bitboards)
    room = math.log2(1 + potential(board) + potential(board.passed()))
    nearness = 1 / (2 + min(win, loss))
    return [1, min(win, loss), room, board.key.bit_count(), nearness, nearness * (loss - win)]


def logistic(weights: Numbers, rows: Numbers) -> Numbers:
    """Give a chance for each row of features."""
    return np.asarray(1 / (1 + np.exp(-rows @ weights)))


def chances(weights: Numbers, rows: Numbers) -> Numbers:
    """For rows of features, give the chances that the side to move wins, loses and draws."""
    draw, win = (logistic(weights[part], rows[..., part]) for part in (FOR_DRAW, FOR_WIN))
    return np.stack([(1 - draw) * win, (1 - draw) * (1 - win), draw], axis=-1)


def estimate(position: QubicPosition, effort: Effort) -> Estimate:
    """Estimate an unproved position."""
    win, loss, draw = chances(_weights(), np.array(features(position, effort))).tolist()
    return {X: win, O: loss, DRAW: draw} if position.turn == X else {X: loss, O: win, DRAW: draw}


@cache
def _weights() -> Numbers:
    return np.array(json.loads(resource_path("book", "estimate.json").read_bytes()))
