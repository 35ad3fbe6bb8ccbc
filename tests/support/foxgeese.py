"""Positions of Fox and Geese that no game need reach."""

from core.engine.foxgeese import SQUARES, FoxGeesePosition


def placement(rng, squares=SQUARES):
    geese = rng.sample(squares, 4)
    fox = rng.choice([square for square in SQUARES if square not in geese])
    return FoxGeesePosition(fox, sum(1 << goose for goose in geese), rng.random() < 0.5)
