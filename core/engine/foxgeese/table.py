"""The whole game, solved backward with numpy.

A *score* is positive where the geese win and negative where the fox does. Its size is `_ENDED`
less the plies left under best play, so the geese always want the highest and the fox the lowest.
Geese only advance, so flocks are solved in order of the sum of their ranks, furthest first.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.engine.foxgeese.board import GOOSE_COUNT, SIZE, SQUARES, above
from core.engine.foxgeese.position import (
    ENDINGS,
    FOX,
    GEESE,
    FoxGeesePosition,
    endings,
    fox_steps,
    goose_steps,
)
from core.engine.rules.analyst import Verdict
from core.engine.rules.position import Move, bits

_ENDED = 100
_NO_MOVE = np.int8(127)


class Table(NamedTuple):
    """Every flock's bitboard, in order, and scores by [fox to move, flock, fox's square // 2]."""

    flocks: NDArray[np.uint64]
    scores: NDArray[np.int8]


@cache
def table() -> Table:
    """Solve every placement. It takes a fraction of a second, so nothing is shipped."""
    bit = np.uint64(1) << np.arange(SIZE**2, dtype=np.uint64)
    geese = np.array(list(combinations(SQUARES, GOOSE_COUNT)))
    geese = geese[np.argsort(bit[geese].sum(axis=1))]
    flocks = bit[geese].sum(axis=1)
    foxes = bit[list(SQUARES)]
    # Each square's four steps on an empty board. Where there are fewer, they repeat.
    fox_targets = np.array([([*bits(fox_steps(1 << at, 0))] * 4)[:4] for at in SQUARES])
    results = [np.int8(_ENDED if ending.winner == GEESE else -_ENDED) for ending in ENDINGS]
    scores = np.zeros((2, len(flocks), len(foxes)), dtype=np.int8)
    advancement = (geese // SIZE).sum(axis=1)

    for layer in range(advancement.max(), -1, -1):
        rows = np.flatnonzero(advancement == layer)
        flock = flocks[rows, None]  # A row for each flock, and a column for each fox.
        ended = endings(foxes, flock)

        best = np.full((len(rows), len(foxes)), -_NO_MOVE)
        for goose in bit[geese[rows].T][..., None]:
            steps = goose_steps(goose, flock | foxes)
            either = above(goose)
            left = either & -either
            for target in left, either ^ left:
                legal = steps & target != 0
                moved = np.searchsorted(flocks, (flock ^ goose | target).ravel()) % len(flocks)
                best = np.maximum(best, np.where(legal, scores[1, moved], -_NO_MOVE))
        scores[0, rows] = np.select(ended, results, best - np.sign(best))

        best = np.full_like(best, _NO_MOVE)
        steps = fox_steps(foxes, flock)
        for squares in fox_targets.T:
            legal = steps & bit[squares] != 0
            best = np.minimum(best, np.where(legal, scores[0, rows][:, squares // 2], _NO_MOVE))
        scores[1, rows] = np.select(ended, results, best - np.sign(best))
    return Table(flocks, scores)


def score(position: FoxGeesePosition) -> int:
    """Look up a position."""
    flocks, scores = table()
    row = flocks.searchsorted(np.uint64(position.geese))
    return int(scores[int(position.fox_to_move), row, position.fox // 2])


def winner(position: FoxGeesePosition) -> str:
    """Name the side that wins under best play."""
    return GEESE if score(position) > 0 else FOX


def winning_moves(position: FoxGeesePosition) -> list[Move]:
    """List the moves after which the side to move wins, however slowly."""
    return [move for move in position.moves() if winner(position.after(move)) == position.turn]


def best_moves(position: FoxGeesePosition) -> list[Move]:
    """List the moves that win soonest or, failing that, lose latest."""
    sign = -1 if position.fox_to_move else 1
    scores = {move: sign * score(position.after(move)) for move in position.moves()}
    return [move for move in scores if scores[move] == max(scores.values())]


def solve(position: FoxGeesePosition) -> Verdict:
    """Give the winner, the exact distance and a line of best play."""
    line, now = [], position
    while moves := best_moves(now):
        line.append(moves[0])
        now = now.after(moves[0])
    return Verdict(winner(position), _ENDED - abs(score(position)), tuple(line))
