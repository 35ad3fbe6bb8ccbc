"""The work that a window asks of its thinking process. Each task yields its results.

The `game` that a task is given has a memory, which lasts as long as the process.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from core.engine.analysis import puzzles
from core.engine.errors import GameError
from core.engine.record.notation.reader import parse_game
from core.engine.rules.analyst import Assessment, Hint, MoveEvaluations, Threat, Verdict
from core.engine.rules.budget import Budget
from core.engine.rules.game import Game
from core.engine.rules.position import Move, Position
from core.engine.rules.puzzle import Attempt, Posed, Puzzle, Refusal


def warm_up(budget: Budget, game: Game, data_folder: Path | None = None) -> Iterator[None]:
    """Load the searches and their tables, so that no move's time is spent on that."""
    game.analyst.solve(game.start, budget.untimed())
    if data_folder:
        game.engine.keep_proofs_in(data_folder)
    yield None


def choose(
    budget: Budget, game: Game, level_name: str, position: Position, seed: str
) -> Iterator[tuple[Move, bool]]:
    """Yield a level's move, and whether the level now holds a proof that it will win."""
    strategy = game.strategy(level_name)
    move = strategy.choose(position, Random(seed), budget)
    yield move, strategy.is_sure_to_win(position.play(move))


def ponder(budget: Budget, game: Game, level_name: str, position: Position) -> Iterator[None]:
    """Let a level think on its opponent's time, if it can make use of that."""
    game.strategy(level_name).ponder(position, budget)
    yield None


def solve(budget: Budget, game: Game, position: Position) -> Iterator[Verdict]:
    """Yield what can be proved, by the win that the course explains if there is one."""
    yield game.explainer.plain_win(position) or game.analyst.solve(position, budget)


def assess(budget: Budget, game: Game, position: Position) -> Iterator[Assessment]:
    """Yield what a review needs."""
    yield game.analyst.assess(position, budget)


def assess_move(
    budget: Budget,
    game: Game,
    position: Position,
    move: Move,
    before: Assessment | None,
    after: Assessment | None,
) -> Iterator[tuple[Assessment, Assessment]]:
    """Yield what a review needs of the positions before and after a move, if that is not known."""
    before = before or game.analyst.assess(position, budget.share(0.5))
    yield before, after or game.analyst.assess(position.play(move), budget.share(1))


def hint(budget: Budget, game: Game, position: Position) -> Iterator[Hint]:
    """Yield a suggestion."""
    yield game.analyst.hint(position, budget)


def threats(budget: Budget, game: Game, position: Position) -> Iterator[tuple[Threat, ...]]:
    """Yield the cells to watch."""
    yield game.analyst.threats(position)


def evaluate_moves(budget: Budget, game: Game, position: Position) -> Iterator[MoveEvaluations]:
    """Yield every move's evaluation, again and again as it sharpens."""
    return game.analyst.evaluate_moves(position, budget)


def judge(
    budget: Budget, game: Game, puzzle: Puzzle, position: Position, move: Move
) -> Iterator[Attempt]:
    """Yield the judgement of a move in a puzzle."""
    yield game.analyst.judge(puzzle, position, move, budget)


def pose(budget: Budget, game: Game, position: Position) -> Iterator[Posed | Refusal]:
    """Yield the puzzle that a position makes, or why it makes none."""
    yield puzzles.pose(game, position, budget)


def solution(
    budget: Budget, game: Game, puzzle: Puzzle, position: Position, moves: int | None
) -> Iterator[Verdict]:
    """Yield the rest of a puzzle's solution."""
    yield puzzles.solution(game, puzzle, position, moves, budget)


def answer(budget: Budget, game: Game, puzzle: Puzzle) -> Iterator[puzzles.Answer]:
    """Yield what a worksheet says of a puzzle."""
    yield puzzles.answer(game, puzzle, budget)


def faults(budget: Budget, game: Game, text: str, side: str) -> Iterator[list[tuple[Puzzle, Move]]]:
    """Yield the puzzles that a side's faults in a saved game make. An unreadable game has none."""
    try:
        record = parse_game(text, game, limit=None).tree.record()
    except GameError:
        yield []
    else:
        yield puzzles.puzzles_from(game, record, side, budget)
