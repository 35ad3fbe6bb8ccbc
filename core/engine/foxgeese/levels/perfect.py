"""Wins as fast as the table allows. A lost fox steers to where the geese are likeliest to slip."""

from functools import lru_cache
from random import Random
from statistics import fmean

from core.engine.foxgeese.position import FOX, FoxGeesePosition
from core.engine.foxgeese.table import best_moves, score, winner
from core.engine.rules.budget import Budget
from core.engine.rules.position import Move

_GOOSE_MOVES_AHEAD = 4


def choose(position: FoxGeesePosition, rng: Random, budget: Budget) -> Move:
    """Pick a move."""
    if not position.fox_to_move or winner(position) == FOX:
        return rng.choice(best_moves(position))
    moves = position.moves()
    rng.shuffle(moves)

    def hope(move: Move) -> tuple[float, int]:
        after = position.after(move)
        return slip_chance(after, _GOOSE_MOVES_AHEAD), -score(after)

    return max(moves, key=hope)


def is_sure_to_win(position: FoxGeesePosition, budget: Budget) -> bool:
    """Say whether the table gives the game to the side that has just moved."""
    return winner(position) != position.turn


@lru_cache(maxsize=50_000)
def slip_chance(position: FoxGeesePosition, goose_moves: int) -> float:
    """Return the chance that geese who choose at random throw the win away soon."""
    if winner(position) == FOX:
        return 1
    moves = position.moves()
    if not moves or not goose_moves:
        return 0
    if position.fox_to_move:
        return max(slip_chance(position.after(move), goose_moves) for move in moves)
    return fmean(slip_chance(position.after(move), goose_moves - 1) for move in moves)
