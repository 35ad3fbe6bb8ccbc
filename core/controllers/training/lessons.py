"""The course of lessons and drills."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from core.controllers.actions import Actions
from core.controllers.modes import Mode, PageMode
from core.engine import Move, tr
from core.model.coach.playback import Steps
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice, Gallery, Page, Tile
from core.model.session import GameSession
from core.model.training.course import Lesson, LessonAttempt


class LessonMode(Mode):
    """Words a `LessonAttempt`."""

    page = Page.LEARN

    def __init__(
        self, session: GameSession, course: tuple[Lesson, ...], number: int, actions: Actions
    ) -> None:
        super().__init__()
        self._game, self._actions = session.game, actions
        self._lesson = LessonAttempt(session.game, course, number, session.progress)
        self._lesson.setParent(self)
        self._lesson.changed.connect(self.changed)

    def board_state(self) -> BoardState:
        """Show the step."""
        return self._lesson.board_state()

    def banner(self) -> Card:
        """Name the lesson."""
        lesson, side = self._lesson, self._lesson.side
        title = str(lesson.course[lesson.number].title)
        way_out = (Choice(tr("All lessons"), self._actions.for_button("learn")),)
        if not lesson.step.dialogue:
            return Card(title, "", way_out)
        return Card(title, tr("You play {side}.", side=self._game.side_titles[side]), way_out, side)

    def card(self) -> Card:
        """Give the task, or the praise."""
        lesson, step, (shown, last) = self._lesson, self._lesson.step, self.steps()
        back, _ = self.step_choices()
        card = Card(
            str(step.title),
            str(step.task),
            (back,),
            progress=(shown + lesson.solved) / (last + 1),
            caption=tr("Step {step} of {steps}", step=shown + 1, steps=last + 1),
            next_step=self._onward(),
        )
        if not step.dialogue:
            return card
        if lesson.solved:
            return card._replace(title=tr("Well done"), text=str(step.praise), tone="good")
        hint = Choice(tr("Hint"), self._actions.for_button("hint"))
        skip = Choice(tr("Skip"), self._onward().act)
        card = card._replace(choices=(back, hint, skip), next_step=None)
        if lesson.missed:
            text = tr("That was {move}.", move=self._game.name_move(lesson.missed))
            return card._replace(
                title=tr("Not quite: try the star"), text=f"{text} {step.task}", tone="bad"
            )
        return card._replace(title=tr("Good. Go on"), tone="good") if lesson.is_under_way else card

    def own_hint(self) -> Callable[[], None] | None:
        """Offer to mark the move that is wanted."""
        return self._lesson.show_answer if self.board_state().playable else None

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
            return Choice(tr("Next"), partial(lesson.show_step, shown + 1))
        if lesson.number + 1 < len(lesson.course):
            return Choice(tr("Next lesson"), partial(lesson.open, lesson.number + 1))
        return Choice(tr("To the puzzles"), self._actions.for_button("puzzles"))


class CoursePage(PageMode):
    """The lessons, each with a picture from it."""

    def __init__(
        self, session: GameSession, course: tuple[Lesson, ...], begin: Callable[[int], None]
    ) -> None:
        super().__init__(session, Page.LEARN, tr("Learn"))
        self._course, self._begin = course, begin

    def gallery(self) -> Gallery:
        """Offer the first lesson that is unfinished, and then all."""
        done = [self._session.progress.has_finished(lesson.name) for lesson in self._course]
        tiles = tuple(
            Tile(
                tr("{number}. {title}", number=number + 1, title=lesson.title),
                tr("✓ Done") if done[number] else tr("%n step", "%n steps", len(lesson.sample)),
                max((step.position for step in lesson.sample), key=lambda at: len(at.pieces())),
                float(done[number]),
                partial(self._begin, number),
            )
            for number, lesson in enumerate(self._course)
        )
        step = Choice(tr("Start again"), tiles[0].act)
        if not all(done):
            label = tr("Go on") if any(done) else tr("Start")
            step = Choice(label, tiles[done.index(False)].act)
        title = tr("Learn {game}", game=self._session.game.title)
        text = tr("{done} of {count} lessons done", done=sum(done), count=len(done))
        return Gallery(title, text, step, tiles)
