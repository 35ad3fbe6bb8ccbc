"""The method is checked from what `method` lists, with rules of its own."""

from functools import cache
from random import Random

import pytest

from core.engine import Record, play_game
from core.engine.foxgeese import FOXGEESE
from tests.support.foxgeese import placement

FACTS, PUPIL = FOXGEESE.method().facts, FOXGEESE.strategy("pupil")


def square(name, ranks=0):
    file = "abcdefgh".index(name[0])
    return 7 - file if ranks % 2 else file, int(name[1]) - 1 + ranks


def name(place):
    return f"{'abcdefgh'[place[0]]}{place[1] + 1}"


def formation_of(geese):
    ranks = min(rank for _, rank in geese)
    (fact,) = (fact for fact in FACTS if {square(at, ranks) for at in fact["geese"]} == geese)
    return fact, ranks


def fox_steps(fox, geese):
    near = [(fox[0] + across, fox[1] + up) for across in (-1, 1) for up in (-1, 1)]
    return [at for at in near if min(at) >= 0 and max(at) < 8 and at not in geese]


@cache
def walk(fox, geese):
    """Play the listed step against every fox, and return the formations that are met."""
    fact, ranks = formation_of(geese)
    is_alarm = fox in {square(at, ranks) for at in fact.get("alarms", ())}
    origin, target = (square(at, ranks) for at in fact["answer" if is_alarm else "step"].split("-"))
    assert (fox[1] > 0, origin in geese, target not in geese | {fox}) == (True, True, True)
    assert (abs(target[0] - origin[0]), target[1] - origin[1], max(target) < 8) == (1, 1, True)
    position = FOXGEESE.parse_position(f"{name(fox)} {','.join(map(name, geese))} geese")
    assert FOXGEESE.name_move(PUPIL.choose(position, Random(0))) == f"{name(origin)}-{name(target)}"
    geese = geese - {origin} | {target}
    assert formation_of(geese)[0]["name"] == fact["answer_makes" if is_alarm else "makes"]
    return {fact["name"]}.union(*(walk(to, geese) for to in fox_steps(fox, geese)))


@pytest.mark.parametrize("start", ["a8", "c8", "e8", "g8"])
def test_the_listed_formations_beat_every_fox_whoever_starts(start):
    fox, geese = square(start), frozenset(map(square, ["b1", "d1", "f1", "h1"]))
    for first in fox, *fox_steps(fox, geese):
        assert walk(first, geese) == {fact["name"] for fact in FACTS}
    assert len(FACTS) == 16


def test_the_pupil_has_a_move_in_any_placement():
    rng = Random(0)
    for position in (placement(rng) for _ in range(500)):
        assert position.outcome or PUPIL.choose(position, rng) in position.moves()


def test_as_the_fox_the_pupil_beats_weak_geese():
    start = Record.new(FOXGEESE.with_memory(), {"geese": "learner", "fox": "pupil"})
    assert sum(play_game(start, Random(seed)).result == "fox" for seed in range(20)) >= 18
