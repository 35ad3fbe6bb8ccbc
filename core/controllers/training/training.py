"""The Learn and Puzzles tabs. What they show is imported when it is first wanted."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from core.controllers.controller import Context, Controller
from core.engine import tr
from core.model.common.status import Choice, Page
from core.views.common.menus import Section

if TYPE_CHECKING:
    from core.controllers.training.path import PathController

_TOPIC = "welcome"
_PLIES_OF_OFFER = 4


class LessonController(Controller):
    """The Learn page."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self.add_page(Page.LEARN, "learn", tr("Learn"), lambda: self._path.show(), "Ctrl+L")
        self.views.idea.when_built(lambda panel: panel.lesson_wanted.connect(self._begin_named))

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

        return PathController(self._context)

    def _begin_named(self, name: str) -> None:
        self._path.begin(self._path.course.lessons[name])

    def _begin_first(self) -> None:
        self._path.begin(self._path.course.stops[0])


class PuzzleController(Controller):
    """The Puzzles page, and the keys that go straight to two of its tiles."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.add_page(Page.PUZZLES, "puzzles", tr("Puzzles"), self._show_topics, "Ctrl+U")
        add = partial(self.actions.add, Section.BUTTONS)
        add("daily", tr("Puzzle of the Day"), self._begin_daily, "Ctrl+D")
        add("mistakes", tr("Your Mistakes"), self._begin_mistakes, "Ctrl+Shift+M")

    def _show_topics(self) -> None:
        from core.controllers.training.puzzles import PuzzlesPage

        self.session.progress.refresh()
        self.session.ratings.refresh()
        self.session.trainer.mistakes.refresh()
        self.modes.enter(PuzzlesPage(self.session, self._begin))

    def _begin_daily(self) -> None:
        from core.model.training.trainer import DAILY

        self._begin(DAILY)

    def _begin_mistakes(self) -> None:
        from core.model.training.trainer import MISTAKES

        self._begin(MISTAKES)

    def _begin(self, topic: str) -> None:
        from core.controllers.training.puzzles import PuzzleMode

        self.session.trainer.open(topic)
        if not isinstance(self.modes.current, PuzzleMode):
            self.modes.enter(PuzzleMode(self.session, self.actions))
