"""Playing through a lesson."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from core.controllers.actions import Actions
from core.controllers.modes import Mode
from core.engine import Game, Move, tr
from core.engine.text import sentences
from core.model.coach.playback import Steps
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice, Page
from core.model.training.lesson_attempt import LessonAttempt
from core.model.training.tutor import Help, LessonStep


class LessonMode(Mode):
    """Words a `LessonAttempt`."""

    page = Page.LEARN

    def __init__(
        self, game: Game, title: str, steps: Sequence[LessonStep], onward: Choice, actions: Actions
    ) -> None:
        """`onward` is the way on from the last step."""
        super().__init__()
        self._game, self._title, self._onward, self._actions = game, title, onward, actions
        self.way_back: Choice | None = None
        """Stands in the banner, if the lesson was not opened from the Learn page."""
        self.attempt = LessonAttempt(game, steps)
        self.attempt.setParent(self)
        self.attempt.changed.connect(self.changed)

    def board_state(self) -> BoardState:
        """Show the step."""
        return self.attempt.board_state()

    def banner(self) -> Card:
        """Name the lesson."""
        side = self.attempt.side
        way_out = (self.way_back or Choice(tr("All lessons"), self._actions.for_button("learn")),)
        if self.attempt.is_reading:
            return Card(self._title, "", way_out)
        text = tr("You play {side}.", side=self._game.side_titles[side])
        return Card(self._title, text, way_out, side)

    def card(self) -> Card:
        """Give the task, or the praise."""
        attempt, (shown, last) = self.attempt, self.steps()
        back, _ = self.step_choices()
        card = Card(
            str(attempt.step.title),
            sentences(attempt.cue.text, attempt.cue.tip or ""),
            (back,),
            progress=(shown + attempt.solved) / (last + 1),
            caption=tr("Step {step} of {steps}", step=shown + 1, steps=last + 1),
            next_step=self._next(),
        )
        if attempt.is_lost:
            again = Choice(tr("Try again"), partial(attempt.show_step, shown))
            choices = back, Choice(tr("Skip"), self._next().act)
            return card._replace(title=tr("Not this time"), choices=choices, next_step=again)
        if attempt.solved and shown == last and (skipped := attempt.first_skipped) is not None:
            finish = Choice(tr("Do the step that you skipped"), partial(attempt.show_step, skipped))
            card = card._replace(choices=(back, self._onward), next_step=finish)
        if attempt.is_reading:
            return card
        if attempt.solved:
            return card._replace(title=tr("Well done"), tone="good")
        hint = Choice(tr("Hint"), self._actions.for_button("hint"))
        skip = Choice(tr("Skip"), self._next().act)
        card = card._replace(choices=(back, hint, skip), next_step=None)
        if attempt.missed:
            return self._after_a_miss(card, attempt.missed)
        return card._replace(title=tr("Good. Go on"), tone="good") if attempt.played.moves else card

    def own_hint(self) -> Callable[[], None] | None:
        """Offer to draw the idea, and then to mark the move."""
        return self.attempt.give_help if self.attempt.can_help else None

    def play(self, move: Move) -> None:
        """Try a move."""
        self.attempt.play(move)

    def steps(self) -> Steps:
        """Count in steps of the lesson."""
        return self.attempt.steps

    def show_step(self, step: int) -> None:
        """Begin a step."""
        self.attempt.show_step(step)

    def _after_a_miss(self, card: Card, move: Move) -> Card:
        attempt = self.attempt
        why = attempt.step.tutor.objection(attempt.played, move)
        why_text = str(why) if why else tr("That was {move}.", move=self._game.name_move(move))
        title = tr("Not quite: try the star") if attempt.help is Help.MOVE else tr("Not quite")
        return card._replace(title=title, text=f"{why_text}\n\n{card.text}", tone="bad")

    def _next(self) -> Choice:
        shown, last = self.steps()
        if shown < last:
            return Choice(tr("Next"), partial(self.attempt.show_step, shown + 1))
        return self._onward
