"""The automatic level against simulated people, with a fixed level as the baseline.

`python -m benchmarks.matching`
"""

import multiprocessing
from random import Random
from statistics import mean

from benchmarks.people import PEOPLE, points
from core.engine.analysis.ratings import first_rating, level_rating, suited_level

SETTLING_GAMES, COUNTED_GAMES = 10, 100
RUNS = 5


def career(game, name, sides, seed, fixed=None):
    """Return a new player's share of the points in the games after the first few."""
    rng, game = Random(seed), game.with_memory()
    ratings = {side: first_rating(game, side) for side in sides}
    by_side, scores = {side: [] for side in sides}, []
    for number in range(SETTLING_GAMES + COUNTED_GAMES):
        side = sides[number % len(sides)]
        other = game.opponent(side)
        level = fixed or suited_level(game, other, ratings[side].value, by_side[side])
        score = points(game, side, PEOPLE[game][side][name], game.strategy(level.name).choose, rng)
        ratings[side] = ratings[side].after(level_rating(game, level.name, other), score)
        by_side[side].append(score)
        scores.append(score)
    return mean(scores[SETTLING_GAMES:])


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool() as pool:
        for game, people in PEOPLE.items():
            first, second = game.sides
            both = [game.sides] if people[first] is people[second] else []
            middle = game.levels[len(game.levels) // 2]
            for sides in (first,), (second,), *both:
                for name in people[sides[0]]:
                    runs = [(game, name, sides, seed) for seed in range(RUNS)]
                    *shares, baseline = pool.starmap(career, [*runs, (*runs[0], middle)], 1)
                    print(
                        f"{game.key} {'+'.join(sides):5} {name:15} {min(shares):4.0%} to "
                        f"{max(shares):4.0%}; against {middle.name} alone {baseline:4.0%}",
                        flush=True,
                    )
