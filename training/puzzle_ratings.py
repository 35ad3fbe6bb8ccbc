"""Rates the puzzles by how simulated solvers fare: python -m training.puzzle_ratings"""

from argparse import ArgumentParser
from collections.abc import Sequence
from random import Random
from statistics import median

import numpy as np

from core.engine import Game, Puzzle, all_games, load_puzzles
from core.engine.analysis.ratings import POINTS_A_LOGIT
from resources import resource_path
from training.solvers import Solvers

SOLVERS = range(200, 2801, 200)
"""Their ratings."""
TRIES = 30
_RATINGS = np.arange(SOLVERS[0], SOLVERS[-1] + 1, 10)


def measure(game: Game, puzzle: Puzzle, seed: int = 0) -> list[float]:
    """Return each solver's share of successes. It does not depend on what else is in the set."""
    solvers, rng = Solvers(game, puzzle), Random(f"{seed} {puzzle.position}")
    return [sum(solvers.solves(rating, rng) for _ in range(TRIES)) / TRIES for rating in SOLVERS]


def fit(shares: Sequence[float]) -> int:
    """Find the likeliest rating: the one at which Elo's odds expect as many successes."""
    expected = 1 / (1 + np.exp((_RATINGS[:, None] - np.array(SOLVERS)) / POINTS_A_LOGIT))
    return int(_RATINGS[np.abs(expected.sum(axis=1) - sum(shares)).argmin()])


def main(seed: int) -> None:
    """Measure, write the ratings, and print each theme's."""
    for game in all_games():
        rated = {puzzle: fit(measure(game, puzzle, seed)) for puzzle in load_puzzles(game)}
        rows = sorted(f"{puzzle.position}\t{rating}\n" for puzzle, rating in rated.items())
        path = resource_path("puzzles", f"{game.key}-ratings.tsv")
        path.write_text("".join(rows), encoding="ascii", newline="\n")
        for theme in game.puzzle_themes:
            if found := [rated[puzzle] for puzzle in rated if puzzle.theme == theme.name]:
                spread = f"{min(found)} to {max(found)}, median {median(found):.0f}"
                print(f"{game.key} {theme.name}: {len(found)} puzzles, {spread}", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    main(parser.parse_args().seed)
