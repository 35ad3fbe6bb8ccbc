"""Rates the levels from their games against each other: python -m training.ratings"""

import json
import multiprocessing
from argparse import ArgumentParser
from itertools import product
from pathlib import Path
from random import Random

import numpy as np

from core.engine import DRAW, Game, Level, Record, all_games, play_game
from core.engine.analysis.ratings import POINTS_A_LOGIT
from core.engine.qubic.search.estimate import Numbers, logistic
from resources import resource_path

GAMES = 400
_FEWER_FOR_A_SEARCHER = 10
_FARTHEST_FOR_A_SEARCHER = 2  # Levels apart.
_CLOSE = 0.15  # A pairing in which each side takes this share says most, and so is played on.
_MORE_IF_CLOSE = 3
_WEAKEST = 500
_CAP = 400  # Above the best rating of the other side, for a side that cannot lose.
_NEWTON_STEPS = 60
_WEIGHT_DECAY = 0.01

Pairing = tuple[Game, Level, Level, int]
"""A game, the levels on its two sides, and how many times they play at least."""


def pairings(game: Game, games: int) -> list[Pairing]:
    """Pair all levels. One that takes seconds a move meets only its neighbours, and less often."""
    found = []
    for (row, first), (column, second) in product(enumerate(game.levels), repeat=2):
        if game.sides[0] == first.unbeatable_as:
            continue
        if not game.strategy(second.name).searches_for_proofs:
            found.append((game, first, second, games))
        elif abs(row - column) <= _FARTHEST_FOR_A_SEARCHER:
            found.append((game, first, second, max(1, games // _FEWER_FOR_A_SEARCHER)))
    return found


def play(pairing: Pairing) -> tuple[float, int]:
    """Return the points that the first side takes, and of how many games."""
    game, first, second, games = pairing
    seats = dict(zip(game.sides, (first.name, second.name), strict=True))
    start = Record.new(game.with_memory(), seats)

    def points(seeds: range) -> float:
        results = [play_game(start, Random(seed)).result for seed in seeds]
        return results.count(game.sides[0]) + results.count(DRAW) / 2

    taken = points(range(games))
    if min(taken, games - taken) < _CLOSE * games:
        return taken, games
    return taken + points(range(games, games * _MORE_IF_CLOSE)), games * _MORE_IF_CLOSE


def fit(rows: Numbers, points: Numbers, games: Numbers) -> Numbers:
    """Find the likeliest ratings, given a row with 1 and -1 for the two players of each pairing."""
    strengths = np.zeros(rows.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = logistic(strengths, rows)
        gradient = rows.T @ (games * chances - points) + _WEIGHT_DECAY * strengths
        curvature = rows.T * (games * chances * (1 - chances)) @ rows
        strengths -= 0.5 * np.linalg.solve(
            curvature + _WEIGHT_DECAY * np.eye(len(strengths)), gradient
        )
    return strengths * POINTS_A_LOGIT


def rate(
    game: Game, played: list[Pairing], scores: list[tuple[float, int]]
) -> dict[str, dict[str, int]]:
    """Rate each level on each side."""
    first, second = game.sides
    players = [
        (n.name, side) for n in game.levels for side in game.sides if n.unbeatable_as != side
    ]
    rows = np.zeros((len(played), len(players)))
    for row, (_, one, other, _) in zip(rows, played, strict=True):
        row[players.index((one.name, first))], row[players.index((other.name, second))] = 1, -1
    fitted = fit(rows, *np.array(scores).T)
    ratings = dict(zip(players, fitted - fitted.min() + _WEAKEST, strict=True))
    cap = {
        side: max(ratings[key] for key in players if key[1] != side) + _CAP for side in game.sides
    }
    return {
        level.name: {
            side: int(round(ratings.get((level.name, side), cap[side]), -1)) for side in game.sides
        }
        for level in game.levels
    }


def main(games: int, output: Path) -> None:
    """Play, print each score, fit, and write the ratings."""
    ratings = {}
    with multiprocessing.get_context("spawn").Pool() as pool:
        for game in all_games():
            played = pairings(game, games)[::-1]  # The slowest go first.
            scores = pool.map(play, played, chunksize=1)
            for (_, first, second, _), (taken, count) in zip(played, scores, strict=True):
                print(f"{game.key} {first.name} v {second.name}: {taken:g} of {count}", flush=True)
            ratings[game.key] = rate(game, played, scores)
    output.write_text(json.dumps(ratings, indent=1) + "\n", encoding="ascii")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--output", type=Path, default=resource_path("ratings.json"))
    options = parser.parse_args()
    main(options.games, options.output)
