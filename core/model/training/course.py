"""A game's course, and the player's way through it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from core.engine import Game, Phrase, Position
from core.engine.rules.analyst import Threat
from core.engine.rules.position import Move
from core.model.coach.playback import Steps
from core.model.common.scene import BoardState
from core.model.library.progress import Progress
from core.model.training.exercise import Exercise


class LessonStep(NamedTuple):
    """An exercise on the real board.

    `dialogue` alternates the moves that are accepted, separated by spaces, with the reply. A step
    with none is only read.
    """

    title: Phrase
    task: Phrase
    position: Position
    dialogue: tuple[str, ...]
    praise: Phrase


@dataclass(frozen=True)
class Lesson:
    """A part of a game's course. A drill makes its steps afresh each time, by chance."""

    name: str
    """Is stored once the lesson is finished, and so must never change."""
    title: Phrase
    steps: Callable[[Random], tuple[LessonStep, ...]]

    @cached_property
    def sample(self) -> tuple[LessonStep, ...]:
        """Its steps as they may come, for a picture and a count."""
        return self.steps(Random(0))


class LessonAttempt(Exercise):
    """Walks through the lessons, and answers each right move. A wrong one is not played."""

    def __init__(
        self, game: Game, course: tuple[Lesson, ...], number: int, progress: Progress
    ) -> None:
        super().__init__(game.start)
        self.course = course
        self.missed: Move | None = None
        """The wrong move that was tried last in this position."""
        self.shows_answer = False
        self._game, self._progress = game, progress
        self._marks: tuple[Threat, ...] = ()
        self._dialogue: tuple[str, ...] = ()
        self.open(number)

    @property
    def step(self) -> LessonStep:
        """The step that is on the board."""
        return self._steps[self.steps.shown]

    @property
    def is_under_way(self) -> bool:
        """Whether a right move has been made and answered, and the next is due."""
        return self._dialogue != self.step.dialogue and self.position.turn == self.side

    def board_state(self) -> BoardState:
        """Show the position and its threats or, after a miss or a hint, the answer and its line."""
        state = replace(super().board_state(), threats=self._marks)
        if not self.shows_answer:
            return state
        answer = self._expected()[0]
        marks = self._game.explainer.purpose(self.position, answer).marks
        return replace(state, hint=answer, threats=marks or self._marks)

    def open(self, number: int) -> None:
        """Begin a lesson of the course."""
        self.number, self._steps = number, self.course[number].steps(Random())
        self._unsolved = {index for index, step in enumerate(self._steps) if step.dialogue}
        self.show_step(0)

    def show_step(self, step: int) -> None:
        """Begin a step, or the nearest that there is."""
        last = len(self._steps) - 1
        self.steps = Steps(max(0, min(step, last)), last)
        self._dialogue, self.missed, self._marks = self.step.dialogue, None, ()
        self.shows_answer = False
        self._set_out(self.step.position, solved=not self._dialogue)

    def show_answer(self) -> None:
        """Mark the move that is wanted."""
        self.shows_answer = True
        self.changed.emit()

    def play(self, move: Move) -> None:
        """Play an expected move, and answer it."""
        if move not in self._expected():
            self.missed = move
            self.show_answer()
            return
        answer, self._dialogue = self._dialogue[1:2], self._dialogue[2:]
        self.missed, self.shows_answer, self.solved = None, False, not self._dialogue
        if self.solved:
            self._unsolved.discard(self.steps.shown)
        if not self._unsolved:
            self._progress.mark_finished(self.course[self.number].name)
        self._advance(move)
        if answer:
            self._reply_with(self._game.parse_move(answer[0]))

    def _advance(self, move: Move) -> None:
        """Make a move, and mark the threats that it leaves or the line that it has blocked."""
        explainer = self._game.explainer
        self._marks = explainer.tell(self.position, [move], None).reason.marks
        if self.solved and not self._marks:
            self._marks = explainer.purpose(self.position, move).marks
        super()._advance(move)

    def _expected(self) -> list[Move]:
        return [self._game.parse_move(name) for name in self._dialogue[0].split()]
