"""Makes Qubic's puzzles from careful games with one slip in them."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from core.engine.qubic.board import Board
from core.engine.qubic.levels import ranked
from core.engine.qubic.method.ideas import sighting
from core.engine.qubic.method.shapes import SHAPES
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.search.arrays import canonical
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.solver import Solver
from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.position import DRAW, Move, own_moves
from core.engine.rules.puzzle import Puzzle

_STEPS = 150_000
_PLIES = range(7, 36)
_PLAUSIBLE = 12
_LONG = 11
_MOST_QUIET_WINS = 5
# How many are wanted of each kind: a theme, a shape or, for a forcing win, its length in own moves,
# where `_LONG` stands for that and more.
_WANTED = Counter[str | int](["defence", "quiet"] * 40 + [*range(2, _LONG + 1)] * 24 + [2] * 48)
_WANTED.update(dict.fromkeys((shape.lesson for shape in SHAPES), 4))
_HANDICAP = {"forcing": 0, "shape": 0, "defence": 1, "quiet": 2}


def generate(rng: Random) -> Iterator[Puzzle]:
    """Yield puzzles, distinct under symmetry and at most one a game, until there are enough."""
    wanted, seen = Counter(_WANTED), set()
    forcing = ForcingSearch()
    while +wanted:
        positions = list(_positions_of_a_game(rng, forcing))
        rng.shuffle(positions)
        for position in positions:
            puzzle = None
            with suppress(BudgetExhaustedError):
                puzzle = _puzzle(position, +wanted, forcing, Budget(steps=_STEPS))
            if puzzle and wanted[_kind(puzzle)] > 0 and _key(puzzle) not in seen:
                seen.add(_key(puzzle))
                wanted[_kind(puzzle)] -= 1
                yield puzzle
                break


def _positions_of_a_game(rng: Random, forcing: ForcingSearch) -> Iterator[QubicPosition]:
    """Play a careful game, and yield where each plausible move along the way would have led."""
    position = QubicPosition()
    for ply in range(_PLIES.stop):
        board = Board.of(*position.bitboards)
        if ply in _PLIES:
            cells = ranked(board, board.candidates(), rng)[:_PLAUSIBLE]
            yield from (position.play(Move(cell)) for cell in cells)
        safe = [] if board.threes else forcing.defences(board, Budget())
        if not safe:
            return
        position = position.play(Move(rng.choice(ranked(board, safe, rng)[:_PLAUSIBLE])))


def difficulty(puzzle: Puzzle) -> tuple[int, int]:
    """Rank a puzzle by its length and theme, and then by how crowded it is."""
    return own_moves(puzzle.plies) + _HANDICAP[puzzle.theme], len(puzzle.position.pieces())


def _kind(puzzle: Puzzle) -> str | int:
    assert isinstance(puzzle.position, QubicPosition)
    if puzzle.theme == "shape" and (seen := sighting(Board.of(*puzzle.position.bitboards))):
        return seen.idea.lesson
    return min(own_moves(puzzle.plies), _LONG) if puzzle.theme == "forcing" else puzzle.theme


def _key(puzzle: Puzzle) -> int:
    assert isinstance(puzzle.position, QubicPosition)
    return canonical(*puzzle.position.bitboards)[0]


def _puzzle(
    position: QubicPosition, wanted: Counter[str | int], forcing: ForcingSearch, budget: Budget
) -> Puzzle | None:
    board = Board.of(*position.bitboards)
    if board.urgent():
        return None
    if line := forcing.shortest_win(board, budget):
        seen = sighting(board)
        is_shape = seen and seen.idea.lesson in wanted and len(seen.chain.cells) == len(line)
        return Puzzle(position, len(line), "shape" if is_shape else "forcing")
    safe = forcing.defences(board, budget)
    quiet = [cell for cell in safe if not board.threatens(cell)]
    if len(quiet) == 1 and "defence" in wanted:
        if delays := [cell for cell in safe if board.threatens(cell)]:
            # A threat only puts off the question, so spend it, as a worried player would.
            block = board.after(delays[0]).urgent()[0]
            return _puzzle(
                position.play(Move(delays[0])).play(Move(block)), wanted, forcing, budget
            )
        plies = len(forcing.shortest_win(board.passed(), budget) or ())
        winner = Solver(position, forcing=forcing).run(budget.portion(steps=_STEPS / 10)).winner
        sound = plies > 3 and winner in (position.turn, DRAW, None)
        return Puzzle(position, plies, "defence") if sound else None
    if "quiet" in wanted:
        wins = (after for after in map(board.after, quiet) if not forcing.defences(after, budget))
        if 0 < len(few := list(islice(wins, _MOST_QUIET_WINS + 1))) <= _MOST_QUIET_WINS:
            plies = 1 + min(len(forcing.longest_defeat(after, budget)) for after in few)
            budget.spend()  # A length is exact only if the budget lasted.
            return Puzzle(position, plies, "quiet")
    return None
