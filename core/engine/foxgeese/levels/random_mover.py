"""The `random` level: any legal move."""

from random import Random

from core.engine.rules.budget import Budget
from core.engine.rules.position import Move, Position


def choose(position: Position, rng: Random, budget: Budget) -> Move:
    """Pick a move."""
    return rng.choice(position.moves())
