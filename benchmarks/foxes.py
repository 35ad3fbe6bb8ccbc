"""How often the five best foxes choose the same move: `python -m benchmarks.foxes`."""

from itertools import combinations
from operator import eq
from random import Random
from statistics import fmean

from core.engine.foxgeese import FOXGEESE
from core.engine.foxgeese.table import winning_moves

GAMES = 40


def choices_of_a_game(rng):
    """Yield where a fox that presses forward has a choice, against geese who never slip."""
    position = FOXGEESE.start
    while not position.outcome:
        if not position.fox_to_move:
            position = position.after(rng.choice(winning_moves(position)))
            continue
        if len(position.moves()) > 1:
            yield position
        position = position.after(
            min(position.moves(), key=lambda m: m.target + rng.uniform(0, 24))
        )


def agreements(games):
    """Return the share of positions in which each pair of foxes agrees."""
    game = FOXGEESE.with_memory()
    positions = [at for seed in range(games) for at in choices_of_a_game(Random(seed))]
    moves = {
        name: [
            game.strategy(name).choose(at, Random(f"{name}{i}")) for i, at in enumerate(positions)
        ]
        for name in (level.name for level in game.levels[-5:])
    }
    return {(a, b): fmean(map(eq, moves[a], moves[b])) for a, b in combinations(moves, 2)}


if __name__ == "__main__":
    for (one, other), share in agreements(GAMES).items():
        print(f"{one} and {other}: {share:.0%}")
