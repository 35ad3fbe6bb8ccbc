"""Geese that keep a line by rote, and a fox that heads for gaps and the bottom row."""

from functools import lru_cache
from random import Random

from core.engine.foxgeese.board import SIZE, has_clear_run
from core.engine.foxgeese.position import FOX, FoxGeesePosition
from core.engine.rules.budget import Budget
from core.engine.rules.position import Move, bits

_PLIES = 6
_WIN = 1000


def choose(position: FoxGeesePosition, rng: Random, budget: Budget) -> Move:
    """Pick a move."""
    moves = position.moves()
    if not position.fox_to_move:
        # The moves come rearmost goose first, then leftmost.
        return next(filter(_keeps_line, moves), moves[0])
    rng.shuffle(moves)
    moves.sort(key=lambda move: move.target // SIZE)  # Between equal moves, go down.
    return max(moves, key=lambda move: prospects(position.after(move), _PLIES - 1))


@lru_cache(maxsize=50_000)
def prospects(position: FoxGeesePosition, plies: int) -> int:
    """Score a position for the fox, looking so many plies ahead. One rank counts 3."""
    return _outlook(position, plies, -_WIN * 2, _WIN * 2)


def _keeps_line(move: Move) -> bool:
    """Whether a goose steps up-left from an odd rank, or up-right from an even one."""
    origin = move.origin or 0
    return move.target - origin == (SIZE + 1 if origin // SIZE % 2 else SIZE - 1)


def _outlook(position: FoxGeesePosition, plies: int, floor: int, ceiling: int) -> int:
    """Score a position for the fox, by alpha-beta search."""
    if outcome := position.outcome:
        return _WIN + plies if outcome.winner == FOX else -_WIN - plies
    if not plies:
        rank = position.fox // SIZE
        passed = sum(goose // SIZE >= rank for goose in bits(position.geese))
        gap = has_clear_run(position.fox, position.geese)
        return 20 * gap + 2 * passed - 3 * rank
    for move in position.moves():
        score = _outlook(position.after(move), plies - 1, floor, ceiling)
        if position.fox_to_move:
            floor = max(floor, score)
        else:
            ceiling = min(ceiling, score)
        if floor >= ceiling:
            break
    return floor if position.fox_to_move else ceiling
