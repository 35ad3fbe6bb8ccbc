"""Puzzles: a game's set, the one of the day, those made of a player's faults, and solutions."""

from __future__ import annotations

import datetime
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.engine.analysis.review import Review
from core.engine.record.record import Record
from core.engine.rules.analyst import Verdict
from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.game import Game
from core.engine.rules.position import Move, Position
from core.engine.rules.puzzle import Attempt, Posed, Puzzle, Refusal
from resources import resource_path

_UNMEASURED = 1500


def load_puzzles(game: Game) -> list[Puzzle]:
    """Read the puzzles shipped for `game`, easiest first."""
    return list(rated_puzzles(game))


def rated_puzzles(game: Game) -> dict[Puzzle, int]:
    """Read the puzzles with the ratings that `training.puzzle_ratings` measured, easiest first."""
    ratings = dict(_rows(f"{game.key}-ratings.tsv"))
    rated = {
        Puzzle(game.parse_position(where), int(plies), theme): int(ratings.get(where, _UNMEASURED))
        for where, plies, theme in _rows(f"{game.key}.tsv")
    }
    return {puzzle: rated[puzzle] for puzzle in sorted(rated, key=rated.__getitem__)}


def _rows(name: str) -> list[list[str]]:
    text = resource_path("puzzles", name).read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines()]


def generate_puzzles(game: Game, seed: int = 0) -> list[Puzzle]:
    """Make a set of puzzles with the game's solver, easiest first."""
    maker = game.engine.puzzle_maker
    return sorted(maker.generate(random.Random(seed)), key=maker.difficulty)


def puzzle_of_the_day(puzzles: Sequence[Puzzle], day: datetime.date) -> Puzzle:
    """Pick the same puzzle for everyone on a day, and none twice until all have had a turn."""
    order = sorted(puzzles, key=lambda puzzle: str(puzzle.position))  # Whatever their ratings.
    random.Random(0).shuffle(order)
    return order[day.toordinal() % len(order)]


_GLANCE_SECONDS = 0.02
_CHECK_SECONDS = 0.6
_MOST_A_GAME = 3


def puzzles_from(
    game: Game, record: Record, side: str, budget: Budget
) -> list[tuple[Puzzle, Move]]:
    """Make puzzles of a side's plainest proved faults, each with the move that was played."""
    game = game.with_memory()
    glances = [
        game.analyst.assess(position, budget.portion(seconds=_GLANCE_SECONDS))
        for position in record.positions
    ]
    review = Review.of(record, glances)
    candidates = []
    for ply, move, grade, better in review.proved:
        position = record.positions[ply - 1]
        if position.turn == side and grade.is_fault and better:
            puzzle = game.explainer.puzzle(position, *review.verdicts[ply - 1 : ply + 1])
            candidates += [(puzzle, move, better)] if puzzle else []
    found = list(_from_first_danger(game, review, side, budget))
    for puzzle, move, better in sorted(candidates, key=lambda candidate: candidate[0].plies):
        is_new = all(puzzle.position != other.position for other, _ in found)
        if len(found) < _MOST_A_GAME and is_new and _is_sound(game, puzzle, move, better, budget):
            found.append((puzzle, move))
    return found


def _from_first_danger(
    game: Game, review: Review, side: str, budget: Budget
) -> Iterator[tuple[Puzzle, Move]]:
    """Ask for the danger to be spoilt, though a computer might still win afterwards."""
    if not review.first_danger:
        return
    ply, move, _, better = review.first_danger
    position = review.record.positions[ply - 1]
    danger = game.explainer.danger(position, move)
    if position.turn == side and danger and better:
        puzzle = game.explainer.puzzle(position, Verdict(), danger.win)
        if puzzle and _tells_apart(game, puzzle, move, better, budget):
            yield puzzle, move


def _is_sound(game: Game, puzzle: Puzzle, wrong: Move, right: Move, budget: Budget) -> bool:
    """Whether a longer look finds the position not yet lost, and the judge agrees on two moves."""
    position = puzzle.position
    verdict = game.analyst.solve(position, budget.portion(seconds=_CHECK_SECONDS))
    is_lost = verdict.winner == game.opponent(position.turn)
    return not is_lost and _tells_apart(game, puzzle, wrong, right, budget)


def _tells_apart(game: Game, puzzle: Puzzle, wrong: Move, right: Move, budget: Budget) -> bool:
    accepts = (_judge(game, puzzle, puzzle.position, move, budget).right for move in (wrong, right))
    return list(accepts) == [False, True]


def pose(game: Game, position: Position, budget: Budget) -> Posed | Refusal:
    """Make a puzzle of any position, with a move that the judge accepts, or say why not."""
    if position.outcome:
        return Refusal.FINISHED
    game = game.with_memory()
    strict = Budget(cancelled=lambda: budget.exhausted)  # It ends even the untimed searches.
    try:
        posed = game.analyst.pose(position, strict)
        if isinstance(posed, Refusal):
            return posed
        is_accepted = _judge(game, posed.puzzle, position, posed.move, strict).right
    except BudgetExhaustedError:
        return Refusal.UNPROVED
    return posed if is_accepted and not strict.exhausted else Refusal.UNPROVED


def solution(
    game: Game, puzzle: Puzzle, position: Position, moves: int | None, budget: Budget
) -> Verdict:
    """Play a puzzle out from a position in its course, for at most so many of the solver's moves.

    The winner is named only if the line ends in a proved win for the solver.
    """
    game = game.with_memory()
    side, line = position.turn, list[Move]()
    while not position.outcome:
        move, attempt = next(_right_moves(game, puzzle, position, budget), (None, None))
        if not move or not attempt:
            break
        line.append(move)
        position = position.play(move)
        if position.outcome or len(line) // 2 + 1 == moves:
            break
        line.append(attempt.line[0])
        position = position.play(attempt.line[0])
    verdict = game.analyst.solve(position, budget.portion(seconds=_GLANCE_SECONDS))
    return Verdict(side if verdict.winner == side else None, None, tuple(line))


class Answer(NamedTuple):
    """What a worksheet says of a task. With no `line`, no solution is proved."""

    line: tuple[Move, ...] = ()
    others: tuple[Move, ...] = ()
    """Further first moves that are known to be right."""


def answer(game: Game, puzzle: Puzzle, budget: Budget) -> Answer:
    """Solve a puzzle, and glance at every other first move."""
    game, position = game.with_memory(), puzzle.position
    moves = game.theme_of(puzzle).moves
    winner, _, line = solution(game, puzzle, position, moves, budget)
    if not line or not (winner or moves):
        return Answer()

    def is_right(move: Move) -> bool:
        glance = budget.portion(seconds=_GLANCE_SECONDS)
        return game.analyst.judge(puzzle, position, move, glance).right

    others = (move for move in position.moves() if move != line[0])
    return Answer(line, tuple(filter(is_right, others)))


def _right_moves(
    game: Game, puzzle: Puzzle, position: Position, budget: Budget
) -> Iterator[tuple[Move, Attempt]]:
    hint = game.analyst.hint(position, budget.portion(seconds=_CHECK_SECONDS))
    for move in hint.move, *position.moves():
        attempt = _judge(game, puzzle, position, move, budget)
        if attempt.right:
            yield move, attempt


def _judge(game: Game, puzzle: Puzzle, position: Position, move: Move, budget: Budget) -> Attempt:
    return game.analyst.judge(puzzle, position, move, budget.portion(seconds=_CHECK_SECONDS))
