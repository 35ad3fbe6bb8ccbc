"""The `random` level: any legal move."""

from random import Random

from core.engine import Budget, Move, Position


def choose(position: Position, rng: Random, budget: Budget) -> Move:
    """Pick a move."""
    return rng.choice(position.moves())
