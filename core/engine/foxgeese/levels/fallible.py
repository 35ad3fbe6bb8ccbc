"""What the levels that err as people do have in common.

Such a level plays by habit, unless it sees something better. It sees a breakthrough or a trap
only so many of the fox's moves ahead, so it slips where the habit is wrong and the reason is deep.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from core.engine.foxgeese import table
from core.engine.foxgeese.board import AROUND, SIZE, file_and_rank
from core.engine.foxgeese.gaps import way_through
from core.engine.foxgeese.levels.perfect import slip_chance
from core.engine.foxgeese.levels.progressive import prospects
from core.engine.foxgeese.position import FOX, FoxGeesePosition
from core.engine.rules.budget import Budget
from core.engine.rules.position import Move, bits, own_moves


class Geese(NamedTuple):
    """Geese that like to stay level, and to stand in the fox's way."""

    foresight: float
    """How many of the fox's moves they see ahead, on average."""
    randomness: float
    """The most that chance adds to their liking for a move, where one rank counts 1."""

    def choose(self, position: FoxGeesePosition, rng: Random) -> Move:
        """Take a win that is in sight, shun a loss that is, and otherwise follow the habit."""
        horizon = _horizon(self.foresight, rng)

        def appeal(move: Move) -> tuple[float, float]:
            after = position.after(move)
            liking = _tidiness(after) + rng.uniform(0, self.randomness)
            return -_good_for_fox(after, horizon), liking

        return max(position.moves(), key=appeal)


class Fox(NamedTuple):
    """A fox that likes to head down the board."""

    foresight: float
    """How many of its moves ahead it sees a way through, on average."""
    randomness: float
    """The most that chance adds to its liking for a move, where one rank counts 1."""
    planned_plies: int = 0
    """How far it searches for a promising place, as `progressive` does."""
    guile: int = 0
    """Of equal places it picks one where geese may slip within so many moves, like `perfect`."""

    def choose(self, position: FoxGeesePosition, rng: Random) -> Move:
        """Take a win that is in sight, and otherwise follow the plan or the habit."""
        horizon = _horizon(self.foresight, rng)

        def appeal(move: Move) -> tuple[float, int, float, float]:
            after = position.after(move)
            plan = prospects(after, self.planned_plies) if self.planned_plies else 0
            bait = slip_chance(after, self.guile) if self.guile else 0
            liking = rng.uniform(0, self.randomness) - move.target // SIZE
            return max(0, _good_for_fox(after, horizon)), plan, bait, liking

        return max(position.moves(), key=appeal)


class Style(NamedTuple):
    """How a level plays each side."""

    geese: Geese
    fox: Fox

    def choose(self, position: FoxGeesePosition, rng: Random, budget: Budget) -> Move:
        """Pick a move for the side to move."""
        return (self.fox if position.fox_to_move else self.geese).choose(position, rng)


def _horizon(foresight: float, rng: Random) -> float:
    return foresight * rng.uniform(0.5, 1.5)


def _good_for_fox(position: FoxGeesePosition, horizon: float) -> float:
    """Score a breakthrough above 0 and a trap below, the nearer the more. Out of sight it is 0."""
    winner, distance = _fate(position)
    nearness = max(0, horizon - distance)
    return nearness if winner == FOX else -nearness


@lru_cache(maxsize=50_000)
def _fate(position: FoxGeesePosition) -> tuple[str, int]:
    """Name the winner, and count the fox's moves until it is through or trapped."""
    winner, line = table.winner(position), table.solve(position).line
    if winner == FOX and (path := way_through(position, line)):
        return winner, len(path) - 1
    return winner, own_moves(len(line))


def _tidiness(position: FoxGeesePosition) -> float:
    places = [file_and_rank(goose) for goose in bits(position.geese)]
    ranks = [rank for _, rank in places]
    spread = len({file // 2 for file, _ in places})
    neighbours = bits(AROUND[position.fox] & position.geese)
    in_the_way = sum(goose < position.fox for goose in neighbours)
    return min(ranks) - max(ranks) + spread + in_the_way / 2
