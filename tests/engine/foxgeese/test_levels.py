from collections import Counter
from random import Random

import pytest

from benchmarks.foxes import agreements
from benchmarks.ladder import score
from core.engine import Budget, Record, play_game
from core.engine.foxgeese import FOXGEESE, SQUARES, FoxGeesePosition
from core.engine.foxgeese.table import best_moves
from tests.support import plain, random_game
from tests.support.foxgeese import placement

parse, name = FOXGEESE.parse_position, FOXGEESE.name_move


def test_perfect_geese_never_lose_whatever_the_fox_or_their_own_dice_do():
    layer, endings = {FoxGeesePosition(fox) for fox in SQUARES[-4:]}, set()
    perfect = FOXGEESE.strategy("perfect")
    while layer:
        endings |= {position.outcome.winner for position in layer if position.outcome}
        for position in layer:
            if not position.fox_to_move and not position.outcome:
                assert perfect.choose(position, Random(0)) in best_moves(position)
        layer = {p.after(m) for p in layer for m in (p.moves() if p.fox_to_move else best_moves(p))}
    assert endings == {"geese"}


def test_progressive_geese_follow_their_rule():
    choose = FOXGEESE.strategy("progressive").choose
    for text, move in [
        ("e8 b1,d1,f1,h1", "b1-a2"),
        ("e8 a2,c2,e2,g2", "a2-b3"),
        ("c2 a2,d1,f1,h1", "f1-e2"),
        ("b7 a8,c6,e8,g8", "c6-d7"),
        ("d7 a8,c6,e8,g8", "c6-b7"),
    ]:
        assert name(choose(parse(f"{text} geese"), Random(0))) == move


@pytest.mark.parametrize(
    ("fox", "games", "least", "most"),
    [("random", 1000, 0.32, 0.38), ("progressive", 30, 0.9, 1), ("perfect", 30, 0.9, 1)],
)
def test_foxes_against_progressive_geese(fox, games, least, most):
    start = Record.new(FOXGEESE.with_memory(), {"geese": "progressive", "fox": fox})
    wins = sum(play_game(start, Random(seed)).result == "fox" for seed in range(games))
    assert least <= wins / games <= most


def test_every_level_handles_any_placement():
    game = FOXGEESE.with_memory()
    rng, strategies = Random(1), [game.strategy(level.name) for level in game.levels]
    for position in (placement(rng) for _ in range(200)):
        for strategy in strategies * (not position.outcome):
            assert strategy.choose(position, rng) in position.moves()


def test_geese_slip_only_where_the_way_through_is_long():
    level, slips = FOXGEESE.strategy("skilled"), Counter()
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


def test_the_five_best_foxes_have_habits_of_their_own():
    assert max(agreements(games=8).values()) < 0.8
