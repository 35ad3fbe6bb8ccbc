"""The tasks of a worksheet, and their answers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from core.engine import Game, Puzzle, Record, tr
from core.engine.analysis.puzzles import Answer
from core.engine.record.puzzle_set import Entry
from core.engine.rules.idea import Idea
from core.model.common.scene import BoardState
from core.model.training.course import Figure
from core.model.training.lesson_attempt import LessonAttempt
from core.model.training.tutor import LessonStep

_LONGEST_WIN = 17  # In plies.
MOST_TASKS = 24
"""So many answers fit on a page. A longer list of puzzles is printed in parts."""


class PuzzleList(NamedTuple):
    """A theme, or a teacher's set."""

    title: str
    entries: tuple[Entry, ...]

    @property
    def parts(self) -> int:
        """How many worksheets it makes."""
        return -(-len(self.entries) // MOST_TASKS)

    def part(self, number: int) -> tuple[Entry, ...]:
        """Return the entries of one worksheet, counted from 1."""
        return self.entries[(number - 1) * MOST_TASKS : number * MOST_TASKS]


class Task(NamedTuple):
    """A diagram of a worksheet. One that is only read has no answer."""

    figure: Figure
    answer: Answer | None
    idea: Idea | None = None
    """What was to be recognised, which the answer names."""


def puzzle_task(game: Game, puzzle: Puzzle, line: str, answer: Answer) -> Task:
    """Give a puzzle its theme's goal, and quote any line of the teacher's."""
    theme = game.theme_of(puzzle)
    text = tr("{task}\n\n“{note}”", task=theme.goal, note=line) if line else str(theme.goal)
    return Task(Figure(str(theme.title), text, BoardState.of(puzzle.position)), answer)


def lesson_tasks(game: Game, steps: Sequence[LessonStep]) -> list[Task]:
    """Show each step as it begins in the window."""
    attempt, tasks = LessonAttempt(game, steps), []
    for index, step in enumerate(steps):
        attempt.show_step(index)
        figure = Figure(str(step.title), str(attempt.cue.text), attempt.board_state())
        answer = None if attempt.is_reading else _played_out(game, step)
        tasks.append(Task(figure, answer, attempt.cue.idea))
    return tasks


def _played_out(game: Game, step: LessonStep) -> Answer:
    """Give the move that is asked for or, if that begins a short win, all of the win."""
    played = Record.new(game, start=step.position)
    others = step.tutor.cue(played).right[1:]
    while right := step.tutor.cue(played).right:
        played = played.play(right[0])
        if not (reply := step.tutor.reply(played)):
            break
        played = played.play(reply)
    is_short_win = played.result == step.position.turn and len(played.moves) <= _LONGEST_WIN
    return Answer(played.moves if is_short_win else played.moves[:1], others)
