"""The code that makes the guide, the estimate and the ratings, on a small scale."""

from itertools import combinations
from random import Random

import numpy as np
import pytest

from core.engine.analysis.puzzles import rated_puzzles
from core.engine.qubic import QUBIC
from core.engine.qubic.search.estimate import chances
from core.engine.qubic.search.guide import Network
from core.engine.qubic.search.weights import rounded
from resources import resource_path
from tests.support import random_game
from training import puzzle_ratings, ratings
from training.estimate import fit
from training.samples import explore


def test_a_seed_repeats_the_samples_and_they_name_only_empty_cells():
    samples, again = (explore(None, "seed", 100, 300) for _ in range(2))
    assert np.array_equal(samples.boards, again.boards)
    assert {*samples.moves.sum(1).round(2).tolist()} == {0, 1}
    for (own, rival), moves, prices, price in zip(*samples, strict=True):
        named = np.flatnonzero(~np.isnan(prices) | (moves > 0)).tolist()
        assert not any(int(own | rival) >> cell & 1 for cell in named)
        assert named or price >= 0


def test_the_fit_finds_the_weights_that_made_the_results():
    rng = np.random.default_rng(0)
    weights, rows = np.array([1.0, -1, 0, 0.5, -1, 2]), rng.normal(size=(40_000, 6))
    results = rng.multinomial(1, chances(weights, rows))
    assert np.allclose(fit(rows, results), weights, atol=0.08)


def test_the_app_runs_the_network_that_is_trained():
    pytest.importorskip("torch", reason="only the train extra has PyTorch")
    from training.network import Learner

    learner = Learner()
    own, rival = random_game(QUBIC, Random(0), 11).position.bitboards
    empty = [cell for cell in range(64) if not (own | rival) >> cell & 1]
    logits, prices, price = (
        part.detach().numpy()[0] for part in learner(np.uint64([[own, rival]]))
    )
    guide = Network(rounded(learner.weights()))
    guide.judge(own, rival)
    judged = np.array([guide.logits, guide.prices])
    assert np.allclose(judged[:, empty], [logits[empty], prices[empty]], atol=0.1)
    assert guide.price == pytest.approx(price, abs=0.1)
    assert np.std(prices[empty]) > 0.2


def test_the_fit_finds_the_ratings_that_made_the_scores():
    true = np.array([-300.0, 0, 100, 200])
    rows = np.array([np.eye(4)[a] - np.eye(4)[b] for a, b in combinations(range(4), 2)])
    games = np.full(len(rows), 10_000)
    points = games / (1 + 10 ** (-rows @ true / 400))
    assert np.allclose(ratings.fit(rows, points, games), true, atol=1)


def test_the_fit_finds_the_rating_of_a_puzzle():
    shares = [1 / (1 + 10 ** ((1230 - solver) / 400)) for solver in puzzle_ratings.SOLVERS]
    assert puzzle_ratings.fit(shares) == 1230


def test_every_puzzle_is_measured_and_longer_sight_solves_more(game):
    rated = rated_puzzles(game)
    rows = resource_path("puzzles", f"{game.key}-ratings.tsv").read_text("ascii").splitlines()
    assert set(rows) == {f"{puzzle.position}\t{rating}" for puzzle, rating in rated.items()}
    assert list(rated.values()) == sorted(rated.values())
    puzzle = list(rated)[len(rated) // 3]
    shares = puzzle_ratings.measure(game, puzzle)
    assert shares[0] < 0.5 < shares[-1]
    assert puzzle_ratings.fit(shares) == pytest.approx(rated[puzzle], abs=150)
