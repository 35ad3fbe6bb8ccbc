"""Finds play that leads through given formations, on any rank."""

from __future__ import annotations

from collections.abc import Container, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from core.engine import Move
from core.engine.foxgeese import FoxGeesePosition
from core.engine.foxgeese.formations import method_move, stand_of
from core.engine.foxgeese.method import method_positions

Replies = dict[FoxGeesePosition, Move]


class Route(NamedTuple):
    """A position of the method, and the fox's replies that steer the geese from there."""

    start: FoxGeesePosition
    replies: Replies

    @property
    def rank(self) -> int:
        """The rank of the last goose at the start."""
        stand = stand_of(self.start)
        return stand.rank if stand else 0


@cache
def routes(keys: str) -> list[Route]:
    """List the ways through some formations, such as "wall hook stair", the lowest first."""
    found = ((start, _replies(start, keys.split())) for start in _positions())
    return [Route(start, replies) for start, replies in found if replies is not None]


def any_route(keys: str, rng: Random) -> Route:
    """Pick a rank by chance, and then a route on it."""
    rank = rng.choice(sorted({route.rank for route in routes(keys)}))
    return rng.choice([route for route in routes(keys) if route.rank == rank])


def played_out(keys: str, lessons: Container[str]) -> Route:
    """Lead the highest route on to the end of the game, by the steps of some lessons alone."""
    endings = ((start, _ending(start, replies, lessons)) for start, replies in routes(keys)[::-1])
    return next(Route(start, replies) for start, replies in endings if replies is not None)


@cache
def _positions() -> list[FoxGeesePosition]:
    return list(method_positions())


def _key(position: FoxGeesePosition) -> str:
    stand = stand_of(position)
    return stand.formation.key if stand else ""


def _replies(position: FoxGeesePosition, keys: Sequence[str]) -> Replies | None:
    """Find the replies that lead from a position through formations, the first being its own."""
    step = method_move(position) if _key(position) == keys[0] else None
    if not step or _key(stepped := position.after(step)) != keys[1]:
        return None
    if len(keys) == 2:
        return {}
    for reply in stepped.moves():  # The lowest come first, so the fox keeps close.
        if (later := _replies(stepped.after(reply), keys[1:])) is not None:
            return {stepped: reply} | later
    return None


def _ending(position: FoxGeesePosition, given: Replies, lessons: Container[str]) -> Replies | None:
    """Find replies that begin with those given, and call for no step of another lesson."""
    stand = stand_of(position)
    if not stand or stand.lesson(position.fox) not in lessons:
        return None
    stepped = position.after(stand.step(position.fox))
    if stepped.outcome:
        return {}
    for reply in [given[stepped]] if stepped in given else stepped.moves():
        if (later := _ending(stepped.after(reply), given, lessons)) is not None:
            return {stepped: reply} | later
    return None
