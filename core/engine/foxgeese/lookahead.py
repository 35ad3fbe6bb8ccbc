"""What the levels see ahead of a position."""

from functools import lru_cache
from statistics import fmean

from core.engine.foxgeese import table
from core.engine.foxgeese.board import SIZE, has_clear_run
from core.engine.foxgeese.gaps import way_through
from core.engine.foxgeese.position import FOX, FoxGeesePosition
from core.engine.rules.position import bits, own_moves

_MOST_REMEMBERED = 50_000
_WIN = 1000


class Lookahead:
    """Answers three questions, and remembers the answers, since games meet the same positions."""

    def __init__(self) -> None:
        remembered = lru_cache(_MOST_REMEMBERED)
        self.fate = remembered(_fate)
        self.prospects = remembered(_prospects)
        self.slip_chance = remembered(self._slip_chance)

    def _slip_chance(self, position: FoxGeesePosition, goose_moves: int) -> float:
        """Return the chance that geese who choose at random throw the win away soon."""
        if table.winner(position) == FOX:
            return 1
        moves = position.moves()
        if not moves or not goose_moves:
            return 0
        if position.fox_to_move:
            return max(self.slip_chance(position.after(move), goose_moves) for move in moves)
        return fmean(self.slip_chance(position.after(move), goose_moves - 1) for move in moves)


def _fate(position: FoxGeesePosition) -> tuple[str, int]:
    """Name the winner, and count the fox's moves until it is through or trapped."""
    winner, line = table.winner(position), table.solve(position).line
    if winner == FOX and (path := way_through(position, line)):
        return winner, len(path) - 1
    return winner, own_moves(len(line))


def _prospects(position: FoxGeesePosition, plies: int) -> int:
    """Score a position for the fox, looking so many plies ahead. One rank counts 3."""
    return _alpha_beta(position, plies, -_WIN * 2, _WIN * 2)


def _alpha_beta(position: FoxGeesePosition, plies: int, floor: int, ceiling: int) -> int:
    if outcome := position.outcome:
        return _WIN + plies if outcome.winner == FOX else -_WIN - plies
    if not plies:
        rank = position.fox // SIZE
        passed = sum(goose // SIZE >= rank for goose in bits(position.geese))
        gap = has_clear_run(position.fox, position.geese)
        return 20 * gap + 2 * passed - 3 * rank
    for move in position.moves():
        score = _alpha_beta(position.after(move), plies - 1, floor, ceiling)
        if position.fox_to_move:
            floor = max(floor, score)
        else:
            ceiling = min(ceiling, score)
        if floor >= ceiling:
            break
    return floor if position.fox_to_move else ceiling
