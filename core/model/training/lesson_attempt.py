"""The player's way through the steps of a lesson."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal

from core.engine import Game, Move, Record, Threat
from core.model.coach.playback import Steps, ghosts_of
from core.model.common.scene import BoardState
from core.model.training.exercise import Exercise
from core.model.training.tutor import Help, LessonStep


class LessonAttempt(Exercise):
    """Plays a right move, and has the step's tutor answer it. A wrong one is not played."""

    step_solved = Signal(int, bool)
    """The step at this index is solved for the first time, with no hint or miss if True."""
    helped = Signal()
    """The player has had a hint, or has missed."""
    finished = Signal()
    """Every step that has a move to make has been solved."""

    def __init__(self, game: Game, steps: Sequence[LessonStep]) -> None:
        super().__init__(game.start)
        self.missed: Move | None = None
        """The wrong move that was tried last in this position."""
        self.help = Help.NONE
        self._game, self._steps = game, steps
        self._unsolved = {index for index, step in enumerate(steps) if self._has_moves(step)}
        self._helped: set[int] = set()
        self.show_step(0)

    @property
    def step(self) -> LessonStep:
        """The step that is on the board."""
        return self._steps[self.steps.shown]

    @property
    def is_reading(self) -> bool:
        """Whether the step has no move to make."""
        return self.solved and not self.played.moves

    @property
    def is_lost(self) -> bool:
        """Whether the step is a game, and the other side has won it."""
        return bool(self.played.moves) and self.played.result == self._game.opponent(self.side)

    @property
    def first_skipped(self) -> int | None:
        """The first step before this one that has not been solved."""
        return min((index for index in self._unsolved if index < self.steps.shown), default=None)

    @property
    def can_help(self) -> bool:
        """Whether a hint would show more."""
        return self.board_state().playable and self.help < Help.MOVE

    def board_state(self) -> BoardState:
        """Show the position and its threats, and as much help as is given."""
        cue, state = self.cue, replace(super().board_state(), threats=self._marks)
        if self.solved or self.help >= Help.IDEA:
            state = replace(state, idea=cue.idea, ghosts=ghosts_of(self.position, cue.line))
        if state.playable and self.help is Help.MOVE:
            marks = self._game.explainer.purpose(self.position, cue.right[0]).marks
            return replace(state, hint=cue.right[0], threats=marks or self._marks)
        return state

    def show_step(self, step: int) -> None:
        """Begin a step, or the nearest that there is."""
        last = len(self._steps) - 1
        self.steps = Steps(max(0, min(step, last)), last)
        self.played = Record.new(self._game, start=self.step.position)
        self._marks: tuple[Threat, ...] = ()
        self._take_cue()
        self._set_out(self.step.position, solved=not self.cue.right)

    def give_help(self) -> None:
        """Draw the idea or, if that is on show or there is none, mark the move."""
        self.help = Help.IDEA if self.cue.idea and not self.help else Help.MOVE
        self._helped.add(self.steps.shown)
        self.helped.emit()
        self.changed.emit()

    def play(self, move: Move) -> None:
        """Try a move."""
        if move not in self.cue.right:
            self.missed = move
            self.give_help()
            return
        reply = self.step.tutor.reply(self.played.play(move))
        self._advance(move, is_answered=reply is not None)
        if reply:
            self._reply_with(reply)

    def _advance(self, move: Move, *, is_answered: bool = False) -> None:
        """Make a move, and mark the threats that it leaves or the line that it has blocked."""
        explainer = self._game.explainer
        self.played, self.missed = self.played.play(move), None
        self._marks = explainer.tell(self.position, [move], None).reason.marks
        if not is_answered:
            self._take_cue()
            self.solved = not self.cue.right
        if self.solved and not self._marks:
            self._marks = explainer.purpose(self.position, move).marks
        if self.solved and not self.is_lost:
            self._note_solved(self.steps.shown)
        super()._advance(move)

    def _take_cue(self) -> None:
        self.cue = self.step.tutor.cue(self.played)
        self.help, self.missed = self.cue.help, None

    def _note_solved(self, index: int) -> None:
        if index in self._unsolved:
            self._unsolved.remove(index)
            self.step_solved.emit(index, index not in self._helped)
            if not self._unsolved:
                self.finished.emit()

    def _has_moves(self, step: LessonStep) -> bool:
        return bool(step.tutor.cue(Record.new(self._game, start=step.position)).right)
