"""A player's rating, on the Elo scale: 400 points stand for odds of ten to one."""

from __future__ import annotations

import math
from typing import NamedTuple

POINTS_A_LOGIT = 400 / math.log(10)
SETTLED_DEVIATION = 150
"""A rating that is less sure than this is shown as a rough one."""
_OPPONENT_DEVIATION = 30
_DRIFT = 15  # How much less sure a rating gets with each game, so that it follows a learner.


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
        return Rating(player.mu, player.sigma)
