"""Turns the costs of two unfinished proofs into chances. `training/estimate.py` fits it."""

import json
import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.engine.outlook import Estimate
from core.engine.position import DRAW
from core.engine.qubic.board import Board
from core.engine.qubic.endgame import potential
from core.engine.qubic.position import O, QubicPosition, X
from resources import resource_path

_HIGHEST_PRICE = 18
_MOST_TRIES = 2048  # The weights know nothing of longer searches.
_USUAL_ROOM = 6.5


class Effort(NamedTuple):
    """Where a search stands: the costs of proving a win and a loss, after so many tries."""

    win_cost: float
    loss_cost: float
    tries: int


def price(cost: float) -> float:
    """Put a cost, which may be infinite, on the scale on which costs are compared."""
    return min(math.log2(max(cost, 1)), _HIGHEST_PRICE)


def features(position: QubicPosition, effort: Effort) -> list[float]:
    """List what an estimate is made from."""
    win, loss = price(effort.win_cost), price(effort.loss_cost)
    depth = math.log2(1 + min(effort.tries, _MOST_TRIES))
    board = Board.of(*position.bitboards)
    room = math.log2(1 + potential(board) + potential(board.passed())) - _USUAL_ROOM
    row = [1, min(win, loss), depth, room, room * room]
    for side_price in win, loss:
        row += side_price, side_price**2 / 16, side_price * depth / 8, side_price * room
    return row


def chances(weights: NDArray[np.float64], rows: NDArray[np.float64]) -> NDArray[np.float64]:
    """For rows of features, give the chances that the side to move wins, loses and draws."""
    logits = rows @ weights.T
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def estimate(position: QubicPosition, effort: Effort) -> Estimate:
    """Estimate an unproved position."""
    win, loss, draw = chances(_weights(), np.array(features(position, effort))).tolist()
    return {X: win, O: loss, DRAW: draw} if position.turn == X else {X: loss, O: win, DRAW: draw}


@cache
def _weights() -> NDArray[np.float64]:
    return np.array(json.loads(resource_path("book", "estimate.json").read_bytes()))
