"""Makes Qubic's puzzles from games between the weaker levels."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from core.engine import Budget, BudgetExhaustedError, Puzzle, Record, play_game
from core.engine.qubic import QUBIC, O, QubicPosition, X
from core.engine.qubic._arrays import canonical
from core.engine.qubic._board import Board
from core.engine.qubic._book import Book
from core.engine.qubic._forcing import any_win, shortest_win
from core.engine.qubic._replies import defences, longest_defeat
from core.engine.qubic._solver import Solver

_STEPS = 150_000
_LONG = 11
# How many of each theme and length, in the winner's own moves; `_LONG` stands for that and more.
_WANTED = Counter(
    {("forcing", moves): 24 for moves in range(2, _LONG + 1)}
    | {("defence", moves): 12 for moves in range(3, 8)}
    | {("quiet", moves): 10 for moves in range(5, _LONG)}
)
_HANDICAP = {"forcing": 0, "defence": 1, "quiet": 4}


def generate(rng: Random) -> Iterator[Puzzle]:
    """Yield puzzles, distinct under symmetry and at most one a game, until there are enough."""
    wanted, seen = Counter(_WANTED), set()
    while +wanted:
        seats = {side: rng.choice(("novice", "intermediate")) for side in (X, O)}
        positions = list(play_game(Record.new(QUBIC, seats), rng).positions[6:-1])
        rng.shuffle(positions)
        for position in positions:
            assert isinstance(position, QubicPosition)
            key = canonical(*position.bitboards)[0]
            if key not in seen and (puzzle := _puzzle(position, +wanted)):
                seen.add(key)
                wanted[_kind(puzzle.theme, puzzle.plies)] -= 1
                yield puzzle
                break


def difficulty(puzzle: Puzzle) -> int:
    """Rank a puzzle by its length and theme."""
    return (puzzle.plies + 1) // 2 + _HANDICAP[puzzle.theme]


def _kind(theme: str, plies: int) -> tuple[str, int]:
    return theme, min((plies + 1) // 2, _LONG)


def _puzzle(position: QubicPosition, wanted: Counter[tuple[str, int]]) -> Puzzle | None:
    board, budget = Board.of(*position.bitboards), Budget(steps=_STEPS)
    if board.urgent():
        return None
    with suppress(BudgetExhaustedError):
        if line := shortest_win(board, budget):
            puzzle = Puzzle(position, len(line), "forcing")
            return puzzle if _kind("forcing", len(line)) in wanted else None
        safe = defences(board, budget)
        if len(safe) == 1 and not board.threatens(safe[0]):
            plies = len(shortest_win(board.passed(), budget) or ())
            holds = _kind("defence", plies) in wanted and not _is_lost(position, budget)
            return Puzzle(position, plies, "defence") if holds else None
        if any(theme == "quiet" for theme, _ in wanted):
            afters = [board.after(cell) for cell in safe if not board.threatens(cell)]
            wins = [
                after
                for after in afters
                if not any_win(after, budget) and not defences(after, budget)
            ]
            if 0 < len(wins) <= 3:
                plies = 1 + min(len(longest_defeat(after, budget)) for after in wins)
                budget.spend()
                return Puzzle(position, plies, "quiet") if _kind("quiet", plies) in wanted else None
    return None


def _is_lost(position: QubicPosition, budget: Budget) -> bool:
    winner = Solver(position, Book()).run(budget.portion(steps=_STEPS / 5)).winner
    return winner == QUBIC.opponent(position.turn)
