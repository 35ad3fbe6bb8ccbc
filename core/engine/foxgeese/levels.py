"""How each level of Fox and Geese plays. Each plays either side."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from core.engine.foxgeese.board import AROUND, SIZE, file_and_rank
from core.engine.foxgeese.habits import Habit, creep, hunt, lurk
from core.engine.foxgeese.lookahead import Lookahead
from core.engine.foxgeese.position import FOX, FoxGeesePosition
from core.engine.foxgeese.table import best_moves, score, winner
from core.engine.rules.budget import Budget
from core.engine.rules.game import Strategy
from core.engine.rules.position import Move, bits

_PROGRESSIVE_PLIES = 2, 3  # It looks so far ahead, one or the other by chance.
_GOOSE_MOVES_AHEAD = 4
_NEAR_TRAP = 2  # In moves of the geese.
_WHIM = 0.5


def strategies(lookahead: Lookahead) -> dict[str, Strategy[FoxGeesePosition]]:
    """Make the strategy of each level in `FOXGEESE.levels` that has none of its own."""
    return {
        "newcomer": Fallible(
            lookahead, Geese(foresight=0, randomness=9), Fox(foresight=0, randomness=8)
        ),
        "beginner": Fallible(
            lookahead, Geese(foresight=0, randomness=4.5), Fox(foresight=0, randomness=2)
        ),
        "learner": Fallible(
            lookahead,
            Geese(foresight=0, randomness=2.6),
            Fox(foresight=2, randomness=4, planned_plies=1),
        ),
        "progressive": Progressive(lookahead),
        "steady": Fallible(
            lookahead,
            Geese(foresight=2, randomness=1),
            SlyFox(creep, foresight=12, guile=8),
        ),
        "skilled": Fallible(
            lookahead,
            Geese(foresight=3.2, randomness=1),
            SlyFox(lurk, foresight=12, guile=1.5),
        ),
        "expert": Fallible(
            lookahead,
            Geese(foresight=5.5, randomness=1),
            SlyFox(hunt, foresight=12, guile=4.5),
        ),
        "perfect": Perfect(lookahead),
    }


class Geese(NamedTuple):
    """Geese that like to stay level, and to stand in the fox's way."""

    foresight: float
    """How many of the fox's moves they see ahead, on average."""
    randomness: float
    """The most that chance adds to their liking for a move, where one rank counts 1."""

    def choose(self, position: FoxGeesePosition, rng: Random, lookahead: Lookahead) -> Move:
        """Take a win that is in sight, shun a loss that is, and otherwise follow the habit."""
        horizon = _horizon(self.foresight, rng)

        def appeal(move: Move) -> tuple[float, float]:
            after = position.after(move)
            liking = _tidiness(after) + rng.uniform(0, self.randomness)
            return -_good_for_fox(*lookahead.fate(after), horizon), liking

        return max(position.moves(), key=appeal)


class Fox(NamedTuple):
    """A fox that likes to head down the board."""

    foresight: float
    """How many of its moves ahead it sees a way through, on average."""
    randomness: float
    """The most that chance adds to its liking for a move, where one rank counts 1."""
    planned_plies: int = 0
    """How far it searches for a promising place, as `progressive` does."""

    def choose(self, position: FoxGeesePosition, rng: Random, lookahead: Lookahead) -> Move:
        """Take a win that is in sight, and otherwise follow the plan or the habit."""
        horizon = _horizon(self.foresight, rng)

        def appeal(move: Move) -> tuple[float, int, float]:
            after = position.after(move)
            plan = lookahead.prospects(after, self.planned_plies) if self.planned_plies else 0
            liking = rng.uniform(0, self.randomness) - move.target // SIZE
            return max(0, _good_for_fox(*lookahead.fate(after), horizon)), plan, liking

        return max(position.moves(), key=appeal)


class SlyFox(NamedTuple):
    """A fox with a habit of its own, which keeps out of near traps and invites slips."""

    habit: Habit
    foresight: float
    """How many of its moves ahead it sees a way through, on average."""
    guile: float
    """What a sure slip of the geese would add to its liking for a move, where one rank counts 1."""

    def choose(self, position: FoxGeesePosition, rng: Random, lookahead: Lookahead) -> Move:
        """Take a win that is in sight, and otherwise follow the habit where that is safe."""
        horizon = _horizon(self.foresight, rng)

        def appeal(move: Move) -> tuple[float, bool, float]:
            after = position.after(move)
            winner, distance = lookahead.fate(after)
            is_safe = winner == FOX or distance > _NEAR_TRAP
            bait = self.guile * lookahead.slip_chance(after, 1)
            liking = self.habit(after) + bait + rng.uniform(0, _WHIM)
            return max(0, _good_for_fox(winner, distance, horizon)), is_safe, liking

        return max(position.moves(), key=appeal)


@dataclass(frozen=True)
class Fallible(Strategy[FoxGeesePosition]):
    """Errs as people do: it plays by habit, unless it sees something better.

    It sees a breakthrough or a trap only so many of the fox's moves ahead, so it slips where the
    habit is wrong and the reason is deep.
    """

    lookahead: Lookahead
    geese: Geese
    fox: Fox | SlyFox

    def _pick(self, position: FoxGeesePosition, rng: Random, budget: Budget) -> Move:
        side = self.fox if position.fox_to_move else self.geese
        return side.choose(position, rng, self.lookahead)


def _horizon(foresight: float, rng: Random) -> float:
    return foresight * rng.uniform(0.5, 1.5)


def _good_for_fox(side: str, distance: int, horizon: float) -> float:
    """Score a breakthrough above 0 and a trap below, the nearer the more. Out of sight it is 0."""
    nearness = max(0, horizon - distance)
    return nearness if side == FOX else -nearness


def _tidiness(position: FoxGeesePosition) -> float:
    places = [file_and_rank(goose) for goose in bits(position.geese)]
    ranks = [rank for _, rank in places]
    spread = len({file // 2 for file, _ in places})
    neighbours = bits(AROUND[position.fox] & position.geese)
    in_the_way = sum(goose < position.fox for goose in neighbours)
    return min(ranks) - max(ranks) + spread + in_the_way / 2


@dataclass(frozen=True)
class Progressive(Strategy[FoxGeesePosition]):
    """Geese that keep a line by rote, and a fox that heads for gaps and the bottom row."""

    lookahead: Lookahead

    def _pick(self, position: FoxGeesePosition, rng: Random, budget: Budget) -> Move:
        moves = position.moves()
        if not position.fox_to_move:
            # The moves come rearmost goose first, then leftmost.
            return next(filter(_keeps_line, moves), moves[0])
        rng.shuffle(moves)
        moves.sort(key=lambda move: move.target // SIZE)  # Between equal moves, go down.
        prospects, plies = self.lookahead.prospects, rng.choice(_PROGRESSIVE_PLIES)
        return max(moves, key=lambda move: prospects(position.after(move), plies - 1))


def _keeps_line(move: Move) -> bool:
    """Whether a goose steps up-left from an odd rank, or up-right from an even one."""
    origin = move.origin or 0
    return move.target - origin == (SIZE + 1 if origin // SIZE % 2 else SIZE - 1)


@dataclass(frozen=True)
class Perfect(Strategy[FoxGeesePosition]):
    """Wins as fast as the table allows. A lost fox steers to where geese are likeliest to slip."""

    lookahead: Lookahead

    def _pick(self, position: FoxGeesePosition, rng: Random, budget: Budget) -> Move:
        if not position.fox_to_move or winner(position) == FOX:
            return rng.choice(best_moves(position))
        moves = position.moves()
        rng.shuffle(moves)

        def hope(move: Move) -> tuple[float, int]:
            after = position.after(move)
            return self.lookahead.slip_chance(after, _GOOSE_MOVES_AHEAD), -score(after)

        return max(moves, key=hope)

    def is_sure_to_win(self, position: FoxGeesePosition) -> bool:
        """Say whether the table gives the game to the side that has just moved."""
        return winner(position) != position.turn
