"""Each level against the one below, by side, with move times: `python -m benchmarks.ladder`."""

import time
from collections import Counter, defaultdict
from itertools import pairwise
from random import Random
from statistics import mean

from core.engine import DRAW, Record, find_game

GAMES_A_SIDE = 100


def play(game, seats, games, times):
    """Count the results of some games, and add each move's time to its level's."""
    results = Counter()
    for seed in range(games):
        record, rng = Record.new(game, dict(zip(game.sides, seats, strict=True))), Random(seed)
        while not record.position.outcome:
            level, start = game.level(record.seats[record.position.turn]), time.perf_counter()
            record = record.play(level.choose(record.position, rng))
            times[level.name].append(time.perf_counter() - start)
        results[record.result] += 1
    first, second = game.sides
    print(
        f"{' v '.join(seats):28} +{results[first]} ={results[DRAW]} -{results[second]}",
        flush=True,
    )


if __name__ == "__main__":
    qubic, foxgeese, times = find_game("qubic"), find_game("foxgeese"), defaultdict(list)
    for geese in foxgeese.levels:
        for fox in foxgeese.levels:
            play(foxgeese, (geese.name, fox.name), 2000 if fox.name == "random" else 200, times)
    for lower, higher in pairwise(level.name for level in qubic.levels):
        play(qubic, (higher, lower), GAMES_A_SIDE, times)
        play(qubic, (lower, higher), GAMES_A_SIDE, times)
    for name, seconds in times.items():
        print(f"{name:13} mean {mean(seconds) * 1000:.1f} ms, longest {max(seconds) * 1000:.0f} ms")
