"""The daily practice: one item after another, and then when to come back."""

from __future__ import annotations

from datetime import date
from functools import partial
from random import Random

from core.controllers.controller import Context, Controller
from core.controllers.modes import Mode
from core.controllers.training.lessons import LessonMode
from core.controllers.training.puzzles import PuzzleMode
from core.engine import tr
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice, Page, Tile
from core.model.training.mistakes import Mistakes
from core.model.training.practice import FactItem, Item, MistakeItem, Practice
from core.model.training.schedules import Schedules


class PracticeController(Controller):
    """Gives the board to each item in turn, and words what they share."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        session, library = self.session, self.session.data.library
        schedules = Schedules(self.game, library, session)
        mistakes = Mistakes(self.game, library, session.engine)
        self.practice = Practice(self.views.ui.course(), session.progress, schedules, mistakes)
        self.modes.switched.connect(self._stop_if_left)

    def offers(self) -> tuple[Choice, ...]:
        """Return a button, if there is anything to practise today, or to look through."""
        if left := len(self.practice.left):
            return (Choice(tr("Daily practice (%n)", None, left), self.begin),)
        return (Choice(tr("Daily practice"), self.begin),) if self.practice.may_find_more else ()

    def begin(self) -> None:
        """Take today's practice up where it stands."""
        self.practice.begin()
        self.deal()

    def deal(self) -> None:
        """Ask the next item, or rest."""
        match self.practice.next_item():
            case FactItem() as item:
                self.modes.enter(FactMode(self, item))
            case MistakeItem() as item:
                self.modes.enter(MistakeMode(self, item))
            case None:
                self.modes.enter(RestMode(self))

    def way_on(self, item: Item) -> Choice:
        """Return the button that goes on from an item."""

        def go_on() -> None:
            self.practice.leave(item)
            self.deal()

        return Choice(tr("Next"), go_on)

    def counted(self, card: Card, item: Item, *, is_over: bool) -> Card:
        """Add how far the practice has come to an item's card."""
        before = self.practice.count_before(item)
        count = max(self.practice.count, before + 1)
        caption = tr("{number} of {count} today", number=before + 1, count=count)
        return card._replace(caption=caption, progress=(before + is_over) / count)

    def tile(self) -> Tile:
        """Offer the practice, with a picture of what comes first."""
        practice, left = self.practice, self.practice.left
        picture, done = BoardState.of(self.game.start), None
        if left:
            picture, done = left[0].picture, len(practice.tried) / practice.count
            note = tr("%n to do today", None, len(left))
        elif practice.may_find_more:
            note = tr("Look through your games")
        elif practice.tried:
            note, done = tr("✓ Done for today"), 1
        else:
            note = tr("Nothing for today")
        return Tile(tr("Daily practice"), note, picture, done, self.begin)

    def _stop_if_left(self) -> None:
        if not isinstance(self.modes.current, FactMode | MistakeMode | RestMode):
            self.practice.mistakes.stop()


class FactMode(LessonMode):
    """A fact, asked as a lesson of one step."""

    def __init__(self, owner: PracticeController, item: FactItem) -> None:
        steps, record = [item.fact.drill(Random())], partial(owner.practice.record, item)
        super().__init__(owner.game, tr("Daily practice"), steps, owner.way_on(item), owner.actions)
        self._owner, self._item, self.way_back = owner, item, self.way_out()
        self.attempt.helped.connect(partial(record, False))
        self.attempt.finished.connect(partial(record, True))
        owner.practice.changed.connect(self.changed)

    def card(self) -> Card:
        """Count in items. There is no step to go back to."""
        card, (back, _) = super().card(), self.step_choices()
        card = card._replace(choices=tuple(each for each in card.choices if each != back))
        return self._owner.counted(card, self._item, is_over=self.attempt.solved)


class MistakeMode(PuzzleMode):
    """One of the player's mistakes, asked as a puzzle."""

    page = Page.LEARN

    def __init__(self, owner: PracticeController, item: MistakeItem) -> None:
        record, onward = partial(owner.practice.record, item), owner.way_on(item)
        super().__init__(owner.session, tr("Daily practice"), item.puzzle, onward, owner.actions)
        self._owner, self._item = owner, item
        self.attempt.helped.connect(partial(record, False))
        self.attempt.tried.connect(record)
        owner.practice.changed.connect(self.changed)

    def banner(self) -> Card:
        """Offer the way back to the game."""
        return super().banner()._replace(choices=(self.way_out(),))

    def card(self) -> Card:
        """Count in items."""
        is_over = self.attempt.solved or self.attempt.has_given_up
        return self._owner.counted(super().card(), self._item, is_over=is_over)

    def _goal(self) -> str:
        played = tr("In your game you played {move}.", move=self._item.played)
        return f"{super()._goal()}\n{played}"

    def _task_title(self) -> str:
        """A mistake may have several defences."""
        return tr("Find a defence") if self.attempt.theme.moves else super()._task_title()


class RestMode(Mode):
    """There is nothing to ask: not yet, or not any more."""

    page = Page.LEARN

    def __init__(self, owner: PracticeController) -> None:
        super().__init__()
        self._owner, self._practice = owner, owner.practice
        owner.practice.changed.connect(self._follow)

    def board_state(self) -> BoardState:
        """Show the board at rest."""
        return BoardState.of(self._owner.game.start)

    def banner(self) -> Card:
        """Name the practice."""
        return Card(tr("Daily practice"), choices=(self.way_out(),))

    def card(self) -> Card:
        """Say when to come back, or else why there is nothing to practise."""
        practice, actions = self._practice, self._owner.actions
        if practice.mistakes.studying and practice.may_find_more:
            return Card(tr("Looking through your games…"))
        learn = Choice(tr("All lessons"), actions.for_button("learn"))
        puzzles = Choice(tr("All puzzles"), actions.for_button("puzzles"))
        card = Card(tr("Nothing to practise today"), self._outlook(), (learn, puzzles))
        done, count = len(practice.tried), practice.count
        if count:
            caption = tr("{done} of {count} done", done=done, count=count)
            card = card._replace(caption=caption, progress=done / count)
        if practice.left:
            again = Choice(tr("Try them now"), self._owner.begin)
            text = tr("Come back tomorrow. What you skipped will wait for you.")
            return card._replace(title=tr("That is all for now"), text=text, next_step=again)
        if practice.may_find_more:
            return card._replace(next_step=Choice(tr("Look through more games"), self._owner.begin))
        return card._replace(title=tr("Done for today"), tone="good") if done else card

    def _outlook(self) -> str:
        practice = self._practice
        if day := practice.next_day:
            days = (day - date.today()).days
            if days == 1:
                return tr("Come back tomorrow.")
            return tr("Come back in %n day.", "Come back in %n days.", days)
        text = tr("Finish a game against the computer, and your mistakes in it come back here.")
        if practice.mistakes.has_studied:
            text = tr("The coach has looked through your games, and has no puzzle for you.")
        if lesson := practice.next_lesson:
            more = tr("Finish the lesson “{title}”, and practise it here.", title=lesson.title)
            text += f"\n\n{more}"
        return text

    def _follow(self) -> None:
        if self._owner.modes.current is self and self._practice.next_item():
            self._owner.deal()
        else:
            self.changed.emit()
