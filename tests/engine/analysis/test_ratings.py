"""A player is rated, and matched with a level."""

from itertools import product
from random import Random
from statistics import mean

import pytest

from benchmarks.matching import career
from core.engine.analysis.ratings import Rating, first_rating, level_rating, suited_level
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


def opponents(game, side):
    return [level_rating(game, level.name, game.opponent(side)) for level in game.levels]


def test_the_first_opponent_is_the_weakest(game):
    for side in game.sides:
        rating = first_rating(game, side).value
        assert suited_level(game, game.opponent(side), rating, []) == game.levels[0]


def test_first_losses_leave_a_rating_below_the_levels_that_won(game):
    for side in game.sides:
        for winners in product(opponents(game, side), repeat=2):
            rating = first_rating(game, side)
            for winner in winners:
                rating = rating.after(winner, 0)
                assert rating.value <= min(winners)


@pytest.mark.parametrize(
    ("game", "side", "lost", "won"),
    [
        (QUBIC, "X", 290, 710),
        (QUBIC, "O", 320, 740),
        (FOXGEESE, "geese", 720, 1140),
        (FOXGEESE, "fox", 290, 710),
    ],
)
def test_a_first_game_against_the_weakest_level(game, side, lost, won):
    first, weakest = first_rating(game, side), opponents(game, side)[0]
    assert [round(first.after(weakest, score).value) for score in (0, 1)] == [lost, won]


def test_losses_stop_at_a_floor_and_never_raise_a_rating():
    rating = first_rating(QUBIC, "X")
    for _ in range(50):
        rating = rating.after(500, 0)
    assert (rating.value, Rating(-80).after(500, 0).value) == (100, -80)
