"""The work that a window asks of its thinking process. Each task yields its results."""

from collections.abc import Iterator, Mapping
from random import Random

from core.engine.analysis import Assessment, Hint, Threat, Verdict
from core.engine.budget import Budget
from core.engine.game import Game, Prover, strategy_of
from core.engine.position import Move, Position
from core.engine.puzzle import Attempt, Puzzle

_GLANCE_SECONDS = 0.08


def warm_up(budget: Budget, game: Game) -> Iterator[None]:
    """Load the searches and their tables before the first move is wanted."""
    game.analyst.solve(game.start, budget)
    yield None


def choose(
    budget: Budget, game: Game, level_name: str, position: Position, seed: str
) -> Iterator[tuple[Move, bool]]:
    """Yield a level's move, and whether the level now holds a proof that it will win."""
    level = game.level(level_name)
    move = level.choose(position, Random(seed), budget)
    strategy, glance = strategy_of(level), budget.untimed().portion(seconds=_GLANCE_SECONDS)
    yield (
        move,
        isinstance(strategy, Prover) and strategy.is_sure_to_win(position.play(move), glance),
    )


def solve(budget: Budget, game: Game, position: Position) -> Iterator[Verdict]:
    """Yield what can be proved."""
    yield game.analyst.solve(position, budget)


def assess(budget: Budget, game: Game, position: Position) -> Iterator[Assessment]:
    """Yield what a review needs."""
    yield game.analyst.assess(position, budget)


def hint(budget: Budget, game: Game, position: Position) -> Iterator[Hint]:
    """Yield a suggestion."""
    yield game.analyst.hint(position, budget)


def threats(budget: Budget, game: Game, position: Position) -> Iterator[tuple[Threat, ...]]:
    """Yield the cells to watch."""
    yield game.analyst.threats(position)


def verdicts(budget: Budget, game: Game, position: Position) -> Iterator[Mapping[Move, Verdict]]:
    """Yield every move's verdict, again and again as more is proved."""
    return game.analyst.verdicts(position, budget)


def judge(
    budget: Budget, game: Game, puzzle: Puzzle, position: Position, move: Move
) -> Iterator[Attempt]:
    """Yield the judgement of a move in a puzzle."""
    yield game.analyst.judge(puzzle, position, move, budget)
