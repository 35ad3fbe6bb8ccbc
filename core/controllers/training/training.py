"""The Learn and Puzzles tabs. What they show is imported when it is first wanted."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from core.controllers.controller import Context, Controller
from core.engine import tr
from core.model.common.status import Choice, Page
from core.views.common.menus import Section

if TYPE_CHECKING:
    from core.controllers.training.path import PathController
    from core.controllers.training.practice import PracticeController
    from core.controllers.training.set_files import SetFileController
    from core.controllers.training.sets import SetController

_TOPIC = "welcome"
_PLIES_OF_OFFER = 4


class LessonController(Controller):
    """The Learn page, and the daily practice."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        text, keys = tr("Daily Practice"), "Ctrl+Shift+M"
        self.actions.add(Section.BUTTONS, "practice", text, lambda: self.daily.begin(), keys)
        self.add_page(Page.LEARN, "learn", tr("Learn"), lambda: self._path.show(), "Ctrl+L")
        self.views.idea.when_built(lambda panel: panel.lesson_wanted.connect(self._begin_named))

    @cached_property
    def daily(self) -> PracticeController:
        """Runs the daily practice."""
        from core.controllers.training.practice import PracticeController

        return PracticeController(self._context)

    def offer_to_newcomer(self) -> None:
        """Offer the first lesson, once, if this profile has never played this game."""
        settings, progress = self.session.settings, self.session.progress
        if not (settings.welcomed.value or progress.counts):
            settings.welcomed.set(True)
            text = tr("New to {game}? Learn it in two minutes, or just play.", game=self.game.title)
            choice = Choice(tr("Start the lesson"), self._begin_first)
            self.session.notices.post(text, choice, topic=_TOPIC)
            self.modes.changed.connect(self._withdraw_offer)

    def _withdraw_offer(self) -> None:
        if not self.modes.in_game or self.match.current.ply > _PLIES_OF_OFFER:
            self.session.notices.withdraw(_TOPIC)

    @cached_property
    def _path(self) -> PathController:
        from core.controllers.training.path import PathController

        return PathController(self._context, self.daily)

    def _begin_named(self, name: str) -> None:
        back = Choice(tr("Back to the game"), self.modes.leave)
        if reopen := self.modes.current.reopener():
            back = Choice(tr("Back to the puzzle"), lambda: self.modes.enter(reopen()))
        self._path.begin(self._path.course.lessons[name], back)

    def _begin_first(self) -> None:
        self._path.begin(self._path.course.stops[0])


class PuzzleController(Controller):
    """The Puzzles page, the key to the puzzle of the day, and the ways into a teacher's sets."""

    def __init__(self, context: Context, lessons: LessonController) -> None:
        super().__init__(context)
        self._context, self._lessons = context, lessons
        self.add_page(Page.PUZZLES, "puzzles", tr("Puzzles"), self._show_topics, "Ctrl+U")
        text = tr("Puzzle of the Day")
        self.actions.add(Section.BUTTONS, "daily", text, self._begin_daily, "Ctrl+D")
        self.actions.add(
            Section.EXCHANGE,
            "save_puzzle",
            tr("Save as a Pu&zzle…"),
            lambda: self.sets.save_position(),
            enabled=lambda: self.modes.current.position_for_puzzle(),
        )

    @cached_property
    def sets(self) -> SetController:
        """Makes, shows and plays a teacher's sets."""
        from core.controllers.training.sets import SetController

        return SetController(self._context)

    @cached_property
    def set_files(self) -> SetFileController:
        """Opens the files that hold a set."""
        from core.controllers.training.set_files import SetFileController

        return SetFileController(self._context, lambda name: self.sets.show(name))

    def _show_topics(self) -> None:
        from core.controllers.training.topics import PuzzlesPage

        daily = self._lessons.daily
        daily.practice.refresh()
        self.session.ratings.refresh()
        self.session.puzzle_sets.refresh()
        self.modes.enter(PuzzlesPage(self.session, self._begin, daily.tile, self.sets.rows))

    def _begin_daily(self) -> None:
        from core.model.training.trainer import DAILY

        self._begin(DAILY)

    def _begin(self, topic: str) -> None:
        self.session.trainer.open(topic)
        self._show_puzzle()

    def _advance(self) -> None:
        self.session.trainer.advance()
        self._show_puzzle()

    def _show_puzzle(self) -> None:
        from core.controllers.training.topics import TopicMode

        self.modes.enter(TopicMode(self.session, self._advance, self.actions))
