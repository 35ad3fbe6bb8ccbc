"""The interactive lesson."""

from __future__ import annotations

from dataclasses import replace

from core.controllers.modes.exercise import Exercise
from core.controllers.modes.mode import Steps
from core.engine import Move, tr
from core.model.cards import Card, Choice
from core.model.scene import Picture
from core.views.game_app import GameApp


class LessonMode(Exercise):
    """Walks through a game's `LessonStep`s. A wrong move is not played; a star shows the way."""

    def __init__(self, app: GameApp) -> None:
        super().__init__(app.game.start)
        self._game, self._lesson = app.game, app.lesson()
        self._dialogue: tuple[str, ...] = ()
        self.show_step(0)

    def picture(self) -> Picture:
        """Show the position, with the answer marked after a miss."""
        return replace(super().picture(), hint=self._expected()[0] if self._missed else None)

    def banner(self) -> Card:
        """Name the step."""
        text = tr(
            "Step {step} of {steps}. You play {side}.",
            step=self._index + 1,
            steps=len(self._lesson),
            side=self._game.side_titles[self.side],
        )
        return Card(str(self._lesson[self._index].title), text, (self.way_out(),), self.side)

    def card(self) -> Card:
        """Give the task, or the praise."""
        step, index = self._lesson[self._index], self._index
        back = Choice(tr("Back"), (lambda: self.show_step(index - 1)) if index else None)
        onward = Choice(
            tr("Next") if self.solved else tr("Skip"),
            lambda: self.show_step(index + 1),
            self.solved,
        )
        if index == len(self._lesson) - 1:
            onward = Choice(tr("Finish"), self.ended.emit, self.solved)
        if self.solved:
            return Card(tr("Well done"), str(step.praise), (back, onward), tone="good")
        if self._missed:
            return Card(tr("Not quite: try the star"), str(step.task), (back, onward), tone="bad")
        return Card(tr("Your move"), str(step.task), (back, onward))

    def play(self, move: Move) -> None:
        """Play an expected move, and answer it."""
        self._missed = move not in self._expected()
        if self._missed:
            self.changed.emit()
            return
        answer, self._dialogue = self._dialogue[1:2], self._dialogue[2:]
        self.solved = not self._dialogue
        self.advance(move)
        if answer:
            self.reply(self._game.parse_move(answer[0]))

    def steps(self) -> Steps:
        """Count in steps of the lesson."""
        return Steps(self._index, len(self._lesson) - 1)

    def show_step(self, step: int) -> None:
        """Begin a step."""
        self._index = max(0, min(step, len(self._lesson) - 1))
        self._dialogue, self._missed = self._lesson[self._index].dialogue, False
        self.set_out(self._lesson[self._index].position)

    def _expected(self) -> list[Move]:
        return [self._game.parse_move(name) for name in self._dialogue[0].split()]
