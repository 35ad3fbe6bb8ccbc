"""The course of lessons and drills, and its offer to a newcomer."""

from __future__ import annotations

from functools import partial

from core.controllers.actions import Actions, Button
from core.controllers.controller import Context, Controller
from core.controllers.modes import Mode
from core.engine import Move, tr
from core.model.coach.playback import Steps
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice, Entry, Outline
from core.model.play.match_state import MatchChange
from core.model.session import GameSession
from core.model.training.course import Lesson, LessonAttempt
from core.views.common.menus import Section

_LINES = 10
_TOPIC = "welcome"


class LessonMode(Mode):
    """Words a `LessonAttempt`."""

    def __init__(self, session: GameSession, course: tuple[Lesson, ...], actions: Actions) -> None:
        super().__init__()
        self._game, self._progress, self._actions = session.game, session.progress, actions
        self._lesson = LessonAttempt(session.game, course, session.progress)
        self._lesson.setParent(self)
        self._lesson.changed.connect(self.changed)

    def board_state(self) -> BoardState:
        """Show the step."""
        return self._lesson.board_state()

    def banner(self) -> Card:
        """Name the step."""
        (shown, last), step, side = self.steps(), self._lesson.step, self._lesson.side
        text = tr("Step {step} of {steps}.", step=shown + 1, steps=last + 1)
        if step.dialogue:
            text += " " + tr("You play {side}.", side=self._game.side_titles[side])
        return Card(str(step.title), text, (self.way_out(),), side if step.dialogue else None)

    def card(self) -> Card:
        """Give the task, or the praise."""
        lesson, step, (back, _) = self._lesson, self._lesson.step, self.step_choices()
        card = Card(tr("Your move"), str(step.task), (back, self._onward()), lines=_LINES)
        if not step.dialogue:
            return card._replace(title=str(lesson.course[lesson.number].title))
        if lesson.solved:
            return card._replace(title=tr("Well done"), text=str(step.praise), tone="good")
        if lesson.missed:
            text = tr("That was {move}.", move=self._game.name_move(lesson.missed))
            return card._replace(
                title=tr("Not quite: try the star"), text=f"{text} {step.task}", tone="bad"
            )
        return card._replace(title=tr("Good. Go on"), tone="good") if lesson.is_under_way else card

    def outline(self) -> Outline:
        """List the lessons."""
        entries = (
            Entry(
                str(lesson.title),
                tr("Done") if self._progress.has_finished(lesson.name) else "",
                partial(self._lesson.open, number),
            )
            for number, lesson in enumerate(self._lesson.course)
        )
        return Outline(tr("The course"), tuple(entries), self._lesson.number)

    def play(self, move: Move) -> None:
        """Try a move."""
        self._lesson.play(move)

    def steps(self) -> Steps:
        """Count in steps of the lesson."""
        return self._lesson.steps

    def show_step(self, step: int) -> None:
        """Begin a step."""
        self._lesson.show_step(step)

    def _onward(self) -> Choice:
        lesson, (shown, last) = self._lesson, self.steps()
        if shown < last:
            label = tr("Next") if lesson.solved else tr("Skip")
            return Choice(label, partial(lesson.show_step, shown + 1), lesson.solved)
        if lesson.number + 1 < len(lesson.course):
            return Choice(tr("Next lesson"), partial(lesson.open, lesson.number + 1), lesson.solved)
        return Choice(tr("To the puzzles"), self._actions.for_button("puzzles"), lesson.solved)


class LessonController(Controller):
    """The Learn command."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        add = partial(self.actions.add, Section.TRAINING, button=Button.NAMED)
        add("learn", tr("&Learn"), self._learn, "Ctrl+L", image="learn")
        self.modes.switched.connect(lambda: self.session.notices.withdraw(_TOPIC))
        self.match.changed.connect(self._withdraw_offer)

    def offer_to_newcomer(self) -> None:
        """Offer the first lesson, once, if this game has never been played here."""
        settings = self.session.settings
        if not settings.welcomed.value and not settings.layout.value:
            settings.welcomed.set(True)
            text = tr("New to {game}? Learn it in two minutes, or just play.", game=self.game.title)
            choice = Choice(tr("Start the lesson"), self._learn)
            self.session.notices.post(text, choice, topic=_TOPIC)

    def _withdraw_offer(self, change: MatchChange) -> None:
        if change.loaded or change.ended:  # Not on a move: the board would shift under the mouse.
            self.session.notices.withdraw(_TOPIC)

    def _learn(self) -> None:
        self.session.progress.refresh()
        self.modes.enter(LessonMode(self.session, self.views.ui.course, self.actions))
