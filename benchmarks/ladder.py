"""The levels against each other and against simulated people: `python -m benchmarks.ladder`."""

import multiprocessing
from itertools import pairwise
from random import Random

from benchmarks.people import PEOPLE, points
from core.engine.foxgeese import FOXGEESE
from core.engine.qubic import QUBIC

GAMES = 400
MASTER_GAMES = 100


def score(task):
    """Return a person's or a level's share of the points, against a level, on the sides in turn."""
    game, name, rival, sides, games = task
    total, game = 0, game.with_memory()
    for number in range(games):
        side = sides[number % len(sides)]
        player = PEOPLE[game][side].get(name) or game.strategy(name).choose
        total += points(game, side, player, game.strategy(rival).choose, Random(f"ladder {number}"))
    return total / games


def print_people(pool, game, names, sides, levels):
    """Print what each simulated person scores against each level."""
    print(f"\n{game.name}, as {' and '.join(sides)}:", *(level.name for level in levels))
    for name in names:
        shares = pool.map(score, [(game, name, n.name, sides, GAMES // 2) for n in levels], 1)
        print(f"{name:15}", *(f"{share:4.0%}" for share in shares), flush=True)


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool() as pool:
        steps = [
            (QUBIC, high.name, low.name, QUBIC.sides, MASTER_GAMES if high.unbeatable_as else GAMES)
            for low, high in pairwise(QUBIC.levels)
        ][::-1]
        for (_, name, rival, *_), share in zip(steps, pool.map(score, steps, 1), strict=True):
            print(f"{name} scores {share:.1%} against {rival}", flush=True)
        print_people(pool, QUBIC, PEOPLE[QUBIC]["X"], QUBIC.sides, QUBIC.levels[:-1])
        for side, people in PEOPLE[FOXGEESE].items():
            print_people(pool, FOXGEESE, people, [side], FOXGEESE.levels)
