"""Where a fox likes to stand while it sees no way through. One rank counts 1."""

from collections.abc import Callable

from core.engine.foxgeese.board import SIZE, file_and_rank, steps_home
from core.engine.foxgeese.position import FoxGeesePosition
from core.engine.rules.position import bits

Habit = Callable[[FoxGeesePosition], float]
"""Scores the position after a move of the fox."""

_EDGE_PULL = 1.2


def charge(position: FoxGeesePosition) -> float:
    """Take the shortest way home, or else go down."""
    return -min(steps_home(position.fox, position.geese), 2 * SIZE) - position.fox // SIZE


def creep(position: FoxGeesePosition) -> float:
    """Go down along a side of the board."""
    file, rank = file_and_rank(position.fox)
    return _EDGE_PULL * abs(file - (SIZE - 1) / 2) - rank


def lurk(position: FoxGeesePosition) -> float:
    """Keep one rank ahead of the leading goose."""
    return -abs(position.fox // SIZE - max(bits(position.geese)) // SIZE - 1)


def hunt(position: FoxGeesePosition) -> float:
    """Get close to the last goose."""
    fox, goose = file_and_rank(position.fox), file_and_rank(min(bits(position.geese)))
    return -abs(fox[0] - goose[0]) - abs(fox[1] - goose[1])
