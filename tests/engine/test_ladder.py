"""The levels err as people do, and a player is matched with one of them."""

from collections import Counter
from random import Random
from statistics import mean

import pytest

from benchmarks.ladder import score
from benchmarks.matching import career
from core.engine import Budget, parse_game
from core.engine.analysis.ratings import Rating, suited_level
from core.engine.foxgeese import FOXGEESE
from core.engine.qubic import QUBIC
from tests.support import plain, random_game

TRIES = 200


def share_choosing(level, moves, wanted):
    position, wanted = parse_game(moves).record.position, set(map(QUBIC.parse_move, wanted.split()))
    chosen = (QUBIC.level(level).choose(position, Random(seed)) for seed in range(TRIES))
    return sum(move in wanted for move in chosen) / TRIES


@pytest.mark.parametrize("level", ["starter", "newcomer", "beginner"])
def test_a_weak_level_never_misses_a_row_but_overlooks_harder_lines(level):
    row = share_choosing(level, "121 343 122 431 123", "124")
    diagonal = share_choosing(level, "211 343 222 431 244", "233")
    slant = share_choosing(level, "121 343 222 431 424", "323")
    assert 1 == row > diagonal > slant


def test_a_level_sees_only_so_far_down_a_chain():
    fork = "111 343 112 431 214 132 314 422", "114"
    assert 0.3 < share_choosing("steady", *fork) < 0.95
    assert share_choosing("steady", *fork) > share_choosing("learner", *fork)


def test_geese_slip_only_where_the_way_through_is_long():
    level, slips = FOXGEESE.level("skilled"), Counter()
    for seed in range(150):
        for position in random_game(FOXGEESE, Random(seed), 24).positions[14:]:
            if position.turn == "geese" and position.moves():
                played = position.play(level.choose(position, Random(seed)))
                was, now = (FOXGEESE.analyst.solve(at, Budget()) for at in (position, played))
                if was.winner == "geese" and now.winner == "fox":
                    assert plain.winner_of(played) == "fox"
                    slips[now.plies] += 1
    assert min(slips) > 3


def test_the_geese_play_as_they_did_when_they_were_rated():
    """They share `way_through` with the coach. If this fails, run `training.ratings` again."""
    shares = [score((FOXGEESE, "right 70%", level, ["fox"], 25)) for level in ("steady", "skilled")]
    assert shares == [0.52, 0.24]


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
