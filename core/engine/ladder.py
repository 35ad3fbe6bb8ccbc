"""The measured ratings of the levels, and which level suits a player."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache

from core.engine.game import Game, Level
from core.engine.rating import Rating
from resources import resource_path

_RECENT_GAMES = 10
_POINTS_A_NET_WIN = 40
_UNMEASURED = 1000


@cache
def _shipped() -> dict[str, dict[str, dict[str, int]]]:
    return dict(json.loads(resource_path("ratings.json").read_text(encoding="utf-8")))


def level_rating(game: Game, name: str, side: str) -> int | None:
    """Return the rating of a level on a side, if it has been measured."""
    return _shipped().get(game.key, {}).get(name, {}).get(side)


def first_rating(game: Game, side: str) -> Rating:
    """Place a new player on a side: low on the ladder, so that the first games are kind."""
    low = game.levels[len(game.levels) // 4]
    return Rating(level_rating(game, low.name, game.opponent(side)) or _UNMEASURED)


def suited_level(game: Game, side: str, rating: float, scores: Sequence[float]) -> Level:
    """Pick the level to play `side` against a player with a rating, and scores so far.

    The levels are far apart, so the nearest alone would give a player between two of them a
    lopsided score. Recent wins and losses therefore tilt the choice, until they are even.
    """
    net_wins = sum(2 * score - 1 for score in scores[-_RECENT_GAMES:])
    wanted = rating + _POINTS_A_NET_WIN * net_wins

    def distance(level: Level) -> float:
        measured = level_rating(game, level.name, side)
        is_fair = measured is not None and level.unbeatable_as != side
        return abs((measured or 0) - wanted) if is_fair else float("inf")

    return min(game.levels, key=distance)
