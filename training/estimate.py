"""Fits the estimate to master's games against itself: python -m training.estimate"""

import json
import multiprocessing
from argparse import ArgumentParser
from pathlib import Path
from random import Random

import numpy as np

from core.engine import DRAW, Budget
from core.engine.qubic.master import Master
from core.engine.qubic.position import position_of
from core.engine.qubic.search.estimate import (
    FOR_DRAW,
    FOR_WIN,
    Numbers,
    chances,
    features,
    logistic,
)
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.guide import shipped_guide
from core.engine.qubic.search.proofs import Proofs
from core.engine.qubic.search.shelf import Shelves
from core.engine.qubic.search.solver import Solver
from resources import resource_path
from training.samples import noisy_opening

GAMES = 1200
_MOVE_STEPS = 600_000
# Each position is sampled after each of these searches, and a game's first after the last too.
_STEPS = 0, 15_000, 60_000, 250_000, 1_500_000
_EVERY_PLY_UNTIL, _LATER_STRIDE = 4, 5  # Or the few long draws would be half of all samples.
_HELD_OUT = 3  # Every third game is kept from the fit.
_WEIGHT_DECAY = 0.1
_NEWTON_STEPS = 30
_BANDS = 0, 0.1, 0.3, 0.5, 0.7, 0.9, 1

Sample = tuple[list[float], int]
"""Features, and whether the side to move went on to win (0), lose (1) or draw (2)."""


def play(seed: str) -> list[Sample]:
    """Play one game from a noisy opening, and sample its unproved positions."""
    rng, shelves, forcing = Random(seed), Shelves(), ForcingSearch()
    master = Master(shelves, forcing)
    position, ply = position_of(noisy_opening(shipped_guide(), rng)[0].key), 0
    seen = []
    while not position.outcome:
        if ply < _EVERY_PLY_UNTIL or ply % _LATER_STRIDE == 0:
            solver = Solver(position, Proofs(), forcing=forcing)
            for steps in _STEPS[:-1] if ply else _STEPS:
                if not solver.run(Budget(steps=steps)).winner and solver.two_sided:
                    seen.append((features(position, solver.two_sided.effort), position.turn))
        position = position.play(master.choose(position, rng, Budget(steps=_MOVE_STEPS)))
        ply += 1
    winner = position.outcome.winner
    return [(row, 2 if winner == DRAW else int(winner != side)) for row, side in seen]


def fit(rows: Numbers, results: Numbers) -> Numbers:
    """Fit the chance of a draw to all samples, and that of a win to the others."""
    wins, _, draws = results.T
    decided = draws == 0
    parts = _regress(rows[:, FOR_DRAW], draws), _regress(rows[decided, FOR_WIN], wins[decided])
    return np.concatenate(parts)


def _regress(rows: Numbers, truths: Numbers) -> Numbers:
    """Fit a logistic regression by Newton's method."""
    weights = np.zeros(rows.shape[1])
    for _ in range(_NEWTON_STEPS):
        guesses = logistic(weights, rows)
        gradient = rows.T @ (guesses - truths) + _WEIGHT_DECAY * weights
        curvature = rows.T * guesses * (1 - guesses) @ rows + _WEIGHT_DECAY * np.eye(len(weights))
        weights -= 0.5 * np.linalg.solve(curvature, gradient)
    return weights


def print_calibration(guesses: Numbers, results: Numbers) -> None:
    """Compare the chances given with what came true, and with always giving the usual ones."""
    bands = np.digitize(guesses, _BANDS[1:-1])
    for band in np.unique(bands):
        chosen = bands == band
        print(
            f"{_BANDS[band]:.0%} to {_BANDS[band + 1]:.0%}: {chosen.sum()} chances, "
            f"said {guesses[chosen].mean():.1%}, came true {results[chosen].mean():.1%}"
        )
    errors = (((given - results) ** 2).sum(axis=1).mean() for given in (guesses, results.mean(0)))
    print("Brier score {:.3f}; {:.3f} for constant chances".format(*errors))


def _arrays(games: list[list[Sample]]) -> tuple[Numbers, Numbers]:
    rows, results = zip(*(sample for game in games for sample in game), strict=True)
    return np.array(rows), np.eye(3)[list(results)]


def main(games: int, output: Path) -> None:
    """Play, fit, write the weights, and show their calibration on the games held out."""
    with multiprocessing.get_context("spawn").Pool() as pool:
        played = pool.map(play, [f"estimate {number}" for number in range(games)], chunksize=1)
    weights = fit(*_arrays([game for number, game in enumerate(played) if number % _HELD_OUT]))
    output.write_text(json.dumps(weights.round(4).tolist()) + "\n", encoding="ascii")
    held_out = [game for game in played[::_HELD_OUT] if game]
    rows, results = _arrays(held_out)
    print(f"Held out: {len(rows)} samples from the {len(held_out)} games not proved at once")
    print_calibration(chances(weights, rows), results)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--output", type=Path, default=resource_path("book", "estimate.json"))
    options = parser.parse_args()
    main(options.games, options.output)
