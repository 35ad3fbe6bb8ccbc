"""The Learn page: the course as a path, and the way from each stop on it to the next."""

from __future__ import annotations

from functools import partial
from random import Random

from core.controllers.controller import Context, Controller
from core.controllers.modes import PageMode
from core.controllers.training.lessons import LessonMode
from core.controllers.training.practice import PracticeController
from core.engine import HUMAN, tr
from core.engine.record.tree import GameTree
from core.model.common.status import Choice, Gallery, Heading, Page, Tile
from core.model.session import GameSession
from core.model.training.course import Challenge, Course, Lesson

_TOPIC = "challenge"


class PathController(Controller):
    """Shows the course, and begins its lessons and games."""

    def __init__(self, context: Context, daily: PracticeController) -> None:
        super().__init__(context)
        self.daily = daily
        self.course: Course = self.views.ui.course()
        self._challenge: GameTree | None = None
        self.match.settled.connect(self._follow_challenge)

    def show(self) -> None:
        """Go to the page."""
        self.daily.practice.refresh()
        self.modes.enter(CoursePage(self.session, self))

    def begin(self, stop: Lesson | Challenge, way_back: Choice | None = None) -> None:
        """Open a lesson, or start a challenge's game."""
        if isinstance(stop, Challenge):
            self._play(stop)
            return
        steps, onward = stop.steps(Random()), self._way_on(stop)
        mode = LessonMode(self.game, str(stop.title), steps, onward, self.actions)
        mode.way_back, mode.printable = way_back, stop.name
        mode.attempt.finished.connect(partial(self.session.progress.mark_finished, stop.name))
        self.modes.enter(mode)

    def title(self, stop: Lesson | Challenge) -> str:
        """Name a stop."""
        if isinstance(stop, Lesson):
            return str(stop.title)
        number = self.game.levels.index(self.game.level(stop.level)) + 1
        return tr("Beat level {number}", number=number)

    def is_done(self, stop: Lesson | Challenge) -> bool:
        """Say whether a lesson is finished, or a challenge met with no help."""
        progress = self.session.progress
        if isinstance(stop, Lesson):
            return progress.has_finished(stop.name)
        return progress.tally(stop.level, stop.side, assisted=False).wins > 0

    def upcoming(self) -> Lesson | Challenge | None:
        """Return the first stop that is not done. A game can wait once the next lesson is done."""
        left = [stop for stop in self.course.stops if not self.is_done(stop)]
        for stop in left:
            following = self.course.after(stop)
            if isinstance(stop, Lesson) or not (following and self.is_done(following)):
                return stop
        return next(iter(left), None)

    def _play(self, challenge: Challenge) -> None:
        if self.saver.may_discard():
            seats = {challenge.side: HUMAN, self.game.opponent(challenge.side): challenge.level}
            self._challenge = self.session.defaults.new_tree(seats, self.game.start)
            self.match.load(self._challenge)
            text = tr("A win with no hint and no undo counts for the course.")
            self.session.notices.post(text, topic=_TOPIC)

    def _follow_challenge(self) -> None:
        """Lead back to the path once the game is over."""
        if self.match.tree is self._challenge and self.match.tree.finished:
            self._challenge, record = None, self.match.tree.record()
            is_met = record.humans == [record.result] and not self.match.state.assisted
            text = (
                tr("That counts for the course.") if is_met else tr("The course will wait for you.")
            )
            self.session.notices.post(
                text, Choice(tr("Back to the course"), self.show), topic=_TOPIC
            )

    def _way_on(self, lesson: Lesson) -> Choice:
        stop = self.course.after(lesson)
        if not stop:
            return Choice(tr("All lessons"), self.show)
        label = tr("Next lesson") if isinstance(stop, Lesson) else self.title(stop)
        return Choice(label, partial(self.begin, stop))


class CoursePage(PageMode):
    """The chapters, with a picture for each stop."""

    def __init__(self, session: GameSession, path: PathController) -> None:
        super().__init__(session, Page.LEARN, tr("Learn"))
        self._path = path

    def gallery(self) -> Gallery:
        """Offer the next stop, and then all."""
        path, rows, top = self._path, list[Tile | Heading](), 0
        upcoming = path.upcoming()
        for number, (name, stops) in enumerate(path.course.chapters, 1):
            note = tr("{done} of {count}", done=sum(map(path.is_done, stops)), count=len(stops))
            top = len(rows) if upcoming in stops else top
            rows.append(Heading(tr("{number}. {title}", number=number, title=name), note))
            rows += (self._tile(stop, is_next=stop is upcoming) for stop in stops)
        stops = path.course.stops
        done = sum(map(path.is_done, stops))
        step = Choice(tr("Start again"), partial(path.begin, stops[0]))
        if upcoming:
            step = Choice(
                tr("Go on") if done else tr("Start", "button: begin the course"),
                partial(path.begin, upcoming),
            )
        title = tr("Learn {game}", game=self._session.game.title)
        text = tr("{done} of {count} done", done=done, count=len(stops))
        return Gallery(title, text, step, tuple(rows), top, path.daily.offers())

    def _tile(self, stop: Lesson | Challenge, *, is_next: bool) -> Tile:
        path, note = self._path, tr("Up next") if is_next else tr("Lesson")
        if isinstance(stop, Challenge):
            note = tr(
                "A game as {side}, with no help", side=self._session.game.side_titles[stop.side]
            )
        is_done = path.is_done(stop)
        note = tr("✓ Done") if is_done else note
        return Tile(path.title(stop), note, stop.picture, float(is_done), partial(path.begin, stop))
