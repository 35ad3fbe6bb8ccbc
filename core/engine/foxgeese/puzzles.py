"""Makes the puzzles of Fox and Geese from well-played games with one slip, and from the method."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from core.engine.foxgeese import table
from core.engine.foxgeese.board import has_clear_run
from core.engine.foxgeese.formations import Formation, stand_of
from core.engine.foxgeese.method import method_positions
from core.engine.foxgeese.position import FoxGeesePosition
from core.engine.rules.position import Position, own_moves
from core.engine.rules.puzzle import Puzzle

# How many of each theme and length of the fox's win, in its own moves.
_WANTED = Counter(
    {("break-through", moves): 10 for moves in range(4, 10)}
    | {("hold-the-line", moves): 10 for moves in range(4, 10)}
)
_TO_A_FORMATION = 2
_SHORTEST_HOLD = 6  # Plies. The fox must not be trapped before the puzzle's three moves are up.


def generate(rng: Random) -> Iterator[Puzzle]:
    """Yield distinct puzzles of every theme."""
    of_games = list(_of_games(rng))
    yield from of_games
    yield from _of_formations(rng, {puzzle.position for puzzle in of_games})


def _of_games(rng: Random) -> Iterator[Puzzle]:
    """Yield at most one puzzle a game, until there are enough."""
    wanted, seen = Counter(_WANTED), set()
    while +wanted:
        puzzles = list(_puzzles_of_a_game(rng))
        rng.shuffle(puzzles)
        for puzzle in puzzles:
            kind = puzzle.theme, difficulty(puzzle)
            if wanted[kind] > 0 and puzzle.position not in seen:
                wanted[kind] -= 1
                seen.add(puzzle.position)
                yield puzzle
                break


def _of_formations(rng: Random, used: set[Position]) -> Iterator[Puzzle]:
    """For each formation, yield positions of the method in which fewest other moves win."""
    positions = [position for position in method_positions() if position not in used]
    rng.shuffle(positions)
    positions.sort(key=lambda position: len(table.winning_moves(position)))
    taken = Counter[Formation]()
    for position in positions:
        stand, winning = stand_of(position), table.winning_moves(position)
        slips = [position.after(move) for move in position.moves() if move not in winning]
        is_early = (table.solve(position).plies or 0) > _SHORTEST_HOLD
        if stand and slips and is_early and taken[stand.formation] < _TO_A_FORMATION:
            taken[stand.formation] += 1
            yield Puzzle(position, max(table.solve(slip).plies or 0 for slip in slips), "formation")


def difficulty(puzzle: Puzzle) -> int:
    """Rank a puzzle by how far off the fox's win is."""
    return own_moves(puzzle.plies)


def _puzzles_of_a_game(rng: Random) -> Iterator[Puzzle]:
    position = FoxGeesePosition()
    while moves := position.moves():
        if position.fox_to_move:
            # A fox that presses forward, as a person's would.
            position = position.after(min(moves, key=lambda move: move.target + rng.uniform(0, 24)))
            continue
        winning = table.winning_moves(position)
        slips = [position.after(move) for move in moves if move not in winning]
        for slip in slips:
            clear_run = has_clear_run(slip.fox, slip.geese)
            if len(table.winning_moves(slip)) == 1 < len(slip.moves()) and not clear_run:
                yield Puzzle(slip, table.solve(slip).plies or 0, "break-through")
        is_early = (table.solve(position).plies or 0) > _SHORTEST_HOLD
        if len(winning) == 1 and len(slips) > 2 and is_early:
            yield Puzzle(
                position, max(table.solve(slip).plies or 0 for slip in slips), "hold-the-line"
            )
        position = position.after(rng.choice(winning))
