"""A player is rated, and matched with a level."""

from random import Random
from statistics import mean

import pytest

from benchmarks.matching import career
from core.engine.analysis.ratings import Rating, suited_level
from core.engine.foxgeese import FOXGEESE
from core.engine.qubic import QUBIC


def test_matching_rises_with_the_rating_and_never_picks_a_side_that_cannot_lose(game):
    for side in game.sides:
        levels = [suited_level(game, side, rating, []) for rating in range(0, 4000, 10)]
        assert list(dict.fromkeys(levels)) == [n for n in game.levels if n.unbeatable_as != side]


@pytest.mark.parametrize(
    ("game", "name", "side"), [(QUBIC, "child", "X"), (FOXGEESE, "heads down", "fox")]
)
def test_a_matched_player_scores_about_half(game, name, side):
    assert 0.4 <= career(game, name, [side], seed=0) <= 0.6


@pytest.mark.parametrize("gap", [-400, 0, 200, 400])
def test_a_rating_settles_where_the_elo_scale_puts_it(gap):
    rng, rating, values = Random(0), Rating(1000), []
    for _ in range(8000):
        rating = rating.after(1500, rng.random() < 1 / (1 + 10 ** (-gap / 400)))
        values.append(rating.value)
    assert mean(values[200:]) == pytest.approx(1500 + gap, abs=25)


def test_a_draw_is_half_a_point():
    loss, draw, win = (Rating(1500).after(1500, points).value for points in (0, 0.5, 1))
    assert (loss < draw < win, draw) == (True, pytest.approx(1500))
