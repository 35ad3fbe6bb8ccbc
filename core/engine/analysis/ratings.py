"""Ratings of players and levels, on the Elo scale: 400 points stand for odds of ten to one."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from core.engine.rules.game import Game, Level
from resources import resource_path

POINTS_A_LOGIT = 400 / math.log(10)
SETTLED_DEVIATION = 150
"""A rating that is less sure than this is shown as a rough one."""
_OPPONENT_DEVIATION = 30
_DRIFT = 15  # How much less sure a rating gets with each game, so that it follows a learner.
_FLOOR = 100  # No loss takes a rating below this.


class Rating(NamedTuple):
    """A rating, and the standard deviation of what is known of it."""

    value: float
    deviation: float = 350

    def after(self, opponent: float, score: float) -> Rating:
        """Take in a win (1), draw (0.5) or loss (0) against an opponent of fixed strength."""
        from openskill.models import BradleyTerryFull  # Too slow to load at every launch.

        # OpenSkill flattens the odds by both deviations, so a player who always met weaker
        # opponents would be rated too high. Widening the gap as much keeps the odds Elo's.
        spread = math.hypot(POINTS_A_LOGIT, self.deviation, _DRIFT, _OPPONENT_DEVIATION, _DRIFT)
        widened = self.value + (opponent - self.value) * spread / POINTS_A_LOGIT
        model = BradleyTerryFull(beta=POINTS_A_LOGIT / math.sqrt(2), tau=_DRIFT)
        teams = [[model.rating(*self)], [model.rating(widened, _OPPONENT_DEVIATION)]]
        (player,), _ = model.rate(teams, ranks=[1 - score, score])
        return Rating(max(player.mu, min(self.value, _FLOOR)), player.sigma)


_RECENT_GAMES = 10
_POINTS_A_NET_WIN = 40
_UNMEASURED = 1000
_FIRST_DEVIATION = 450  # Wide, so that a strong newcomer climbs the ladder in a few games.


@cache
def _shipped() -> dict[str, dict[str, dict[str, int]]]:
    return dict(json.loads(resource_path("ratings.json").read_text(encoding="utf-8")))


def level_rating(game: Game, name: str, side: str) -> int | None:
    """Return the rating of a level on a side, if it has been measured."""
    return _shipped().get(game.key, {}).get(name, {}).get(side)


def first_rating(game: Game, side: str) -> Rating:
    """Place a new player on a side, level with the weakest opponent.

    So the first game is kind, and only a win or a draw can lift a rating above a level.
    """
    ratings = (level_rating(game, level.name, game.opponent(side)) for level in game.levels)
    return Rating(min(filter(None, ratings), default=_UNMEASURED), _FIRST_DEVIATION)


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
