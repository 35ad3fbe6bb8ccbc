"""The course of lessons and drills, and its offer to a newcomer."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from core.controllers.actions import Actions
from core.controllers.modes import ModeSwitch, Steps
from core.engine import Move, Threat, tr
from core.model.common.scene import BoardState
from core.model.common.settings import Settings
from core.model.common.status import Card, Choice, Entry, Notices, Outline
from core.model.library.progress import Progress
from core.model.play.match import Match
from core.model.training.exercises import Exercise
from core.views.common.menus import Section
from core.views.game_ui import GameUi

_LINES = 10


class LessonMode(Exercise):
    """Walks through a game's lessons. A wrong move is not played; a star shows the way."""

    puzzles_wanted = Signal()

    def __init__(self, ui: GameUi, progress: Progress) -> None:
        super().__init__(ui.game.start)
        self._game, self._progress = ui.game, progress
        self._course = ui.course
        self._marks: tuple[Threat, ...] = ()
        self._dialogue: tuple[str, ...] = ()
        self._missed: Move | None = None
        done = [progress.has_finished(lesson.name) for lesson in self._course]
        self._open(done.index(False) if False in done else 0)

    def board_state(self) -> BoardState:
        """Show the position and its threats or, after a miss, the answer and its line."""
        state = replace(super().board_state(), threats=self._marks)
        if not self._missed:
            return state
        answer = self._expected()[0]
        marks = self._game.explainer.purpose(self.position, answer).marks
        return replace(state, hint=answer, threats=marks or self._marks)

    def banner(self) -> Card:
        """Name the step."""
        step = self._steps[self._index]
        text = tr("Step {step} of {steps}.", step=self._index + 1, steps=len(self._steps))
        if step.dialogue:
            text += " " + tr("You play {side}.", side=self._game.side_titles[self.side])
        return Card(str(step.title), text, (self.way_out(),), self.side if step.dialogue else None)

    def card(self) -> Card:
        """Give the task, or the praise."""
        step, index = self._steps[self._index], self._index
        back = Choice(tr("Back"), (lambda: self.show_step(index - 1)) if index else None)
        card = Card(tr("Your move"), str(step.task), (back, self._onward()), lines=_LINES)
        if not step.dialogue:
            return card._replace(title=str(self._course[self._number].title))
        if self.solved:
            return card._replace(title=tr("Well done"), text=str(step.praise), tone="good")
        if self._missed:
            text = tr("That was {move}.", move=self._game.name_move(self._missed))
            return card._replace(
                title=tr("Not quite: try the star"), text=f"{text} {step.task}", tone="bad"
            )
        if self._dialogue != step.dialogue and self.position.turn == self.side:
            return card._replace(title=tr("Good. Go on"), tone="good")
        return card

    def outline(self) -> Outline:
        """List the lessons."""
        entries = (
            Entry(
                str(lesson.title),
                tr("Done") if self._progress.has_finished(lesson.name) else "",
                partial(self._open, number),
            )
            for number, lesson in enumerate(self._course)
        )
        return Outline(tr("The course"), tuple(entries), self._number)

    def play(self, move: Move) -> None:
        """Play an expected move, and answer it."""
        if move not in self._expected():
            self._missed = move
            self.changed.emit()
            return
        answer, self._dialogue = self._dialogue[1:2], self._dialogue[2:]
        self._missed, self.solved = None, not self._dialogue
        if self.solved:
            self._unsolved.discard(self._index)
        if not self._unsolved:
            self._progress.mark_finished(self._course[self._number].name)
        self.advance(move)
        if answer:
            self.reply(self._game.parse_move(answer[0]))

    def advance(self, move: Move) -> None:
        """Make a move, and mark the threats that it leaves or the line that it has blocked."""
        explainer = self._game.explainer
        self._marks = explainer.tell(self.position, [move], None).reason.marks
        if self.solved and not self._marks:
            self._marks = explainer.purpose(self.position, move).marks
        super().advance(move)

    def steps(self) -> Steps:
        """Count in steps of the lesson."""
        return Steps(self._index, len(self._steps) - 1)

    def show_step(self, step: int) -> None:
        """Begin a step."""
        self._index = max(0, min(step, len(self._steps) - 1))
        self._dialogue = self._steps[self._index].dialogue
        self._missed, self._marks = None, ()
        self.set_out(self._steps[self._index].position)
        self.solved = not self._dialogue
        self.changed.emit()

    def _onward(self) -> Choice:
        if self._index < len(self._steps) - 1:
            label = tr("Next") if self.solved else tr("Skip")
            return Choice(label, lambda: self.show_step(self._index + 1), self.solved)
        is_last = self._number == len(self._course) - 1
        return Choice(
            tr("To the puzzles") if is_last else tr("Next lesson"), self._finish, self.solved
        )

    def _finish(self) -> None:
        if self._number < len(self._course) - 1:
            self._open(self._number + 1)
        else:
            self.puzzles_wanted.emit()

    def _open(self, number: int) -> None:
        self._number, self._steps = number, self._course[number].steps(Random())
        self._unsolved = {index for index, step in enumerate(self._steps) if step.dialogue}
        self.show_step(0)

    def _expected(self) -> list[Move]:
        return [self._game.parse_move(name) for name in self._dialogue[0].split()]


_TOPIC = "welcome"


class LessonController(QObject):
    """The Learn command."""

    puzzles_wanted = Signal()

    def __init__(
        self,
        actions: Actions,
        ui: GameUi,
        modes: ModeSwitch,
        match: Match,
        progress: Progress,
        settings: Settings,
        notices: Notices,
    ) -> None:
        super().__init__(actions)
        self._ui, self._modes, self._progress = ui, modes, progress
        self._settings, self._notices = settings, notices
        learn = actions.add(
            Section.TRAINING, "learn", tr("&Learn"), self._learn, "Ctrl+L", image="learn"
        )
        actions.menus.add_button(Section.TRAINING, learn)
        # Not on a move, for the board would shift under the mouse.
        for signal in modes.switched, match.loaded, match.ended:
            signal.connect(lambda: notices.withdraw(_TOPIC))

    def offer_to_newcomer(self) -> None:
        """Offer the first lesson, once, if this game's window has never been closed."""
        settings = self._settings
        if not settings.welcomed.value and not settings.layout.value:
            settings.welcomed.set(True)
            text = tr(
                "New to {game}? Learn it in two minutes, or just play.", game=self._ui.game.title
            )
            self._notices.post(text, Choice(tr("Start the lesson"), self._learn), topic=_TOPIC)

    def _learn(self) -> None:
        self._progress.refresh()
        mode = LessonMode(self._ui, self._progress)
        mode.puzzles_wanted.connect(self.puzzles_wanted)
        self._modes.enter(mode)
