"""The Puzzles page, and the rated puzzles of each topic on it."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLocale

from core.controllers.actions import Actions
from core.controllers.modes import Mode, PageMode
from core.controllers.training.puzzles import PuzzleMode
from core.engine import tr
from core.engine.rules.puzzle import PuzzleTheme
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice, Gallery, Heading, Page, Tile
from core.model.session import GameSession
from core.model.training.trainer import ALL, DAILY


class TopicMode(PuzzleMode):
    """The puzzle that the trainer has dealt."""

    def __init__(self, session: GameSession, advance: Callable[[], None], actions: Actions) -> None:
        trainer, title = session.trainer, tr("Puzzles")
        if trainer.topic == DAILY:
            title = tr("Puzzle of the day, {day}", day=_dated(trainer.day))
        super().__init__(
            session, title, trainer.puzzle, Choice(tr("Next puzzle"), advance), actions
        )
        self._trainer, self._again = trainer, partial(TopicMode, session, advance, actions)
        self.attempt.helped.connect(trainer.note_hint)
        self.attempt.tried.connect(trainer.record)

    def reopener(self) -> Callable[[], Mode]:
        """Ask the same puzzle. The trainer knows that it has been tried."""
        return self._again

    def card(self) -> Card:
        """Add how much of the topic is solved."""
        trainer, path = self._trainer, self._trainer.path
        theme = ALL if trainer.topic == DAILY else trainer.topic
        solved, count = path.count_solved(theme), len(path.of_theme(theme))
        caption = tr(
            "{solved} of {count} solved · Streak {streak}",
            solved=solved,
            count=count,
            streak=path.streak,
        )
        return super().card()._replace(caption=caption, progress=solved / count)

    def _with_news(self, text: str) -> str:
        """Add what the try did to the rating."""
        trainer, news = self._trainer, ""
        if trainer.was_helped:
            news = tr("With a hint, it does not count for your rating.")
        elif trainer.gain:
            rating, gain = round(trainer.path.rating.value), f"{trainer.gain:+}"
            news = tr("Your puzzle rating is {rating} ({gain}).", rating=rating, gain=gain)
        return f"{text}\n{news}".strip()


def _dated(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), tr("d MMMM", "a QDate format"))


class PuzzlesPage(PageMode):
    """The puzzle of the day, the themes, the daily practice, and any sets."""

    def __init__(
        self,
        session: GameSession,
        begin: Callable[[str], None],
        practice: Callable[[], Tile],
        sets: Callable[[], tuple[Heading | Tile, ...]],
    ) -> None:
        super().__init__(session, Page.PUZZLES, tr("Puzzles"))
        self._trainer, self._begin, self._practice = session.trainer, begin, practice
        self._sets = sets
        self.printable = session.game.puzzle_themes[0]

    def gallery(self) -> Gallery:
        """Offer the puzzle that suits the player, and then the topics."""
        path, themes = self._trainer.path, self._session.game.puzzle_themes
        text = tr(
            "{solved} of {count} solved · Rating {rating} · Streak {streak}",
            solved=path.count_solved(ALL),
            count=len(path.puzzles),
            rating=round(path.rating.value),
            streak=path.streak,
        )
        tiles = self._daily(), *map(self._theme, themes), self._practice(), *self._sets()
        return Gallery(
            tr("Puzzles"), text, Choice(tr("Next puzzle"), partial(self._begin, ALL)), tiles
        )

    def _daily(self) -> Tile:
        puzzle = self._trainer.path.of_the_day(date.today())
        is_solved = self._session.progress.is_solved(puzzle)
        note = tr("✓ Solved") if is_solved else _dated(date.today())
        begin = partial(self._begin, DAILY)
        return Tile(
            tr("Puzzle of the day"), note, BoardState.of(puzzle.position), float(is_solved), begin
        )

    def _theme(self, theme: PuzzleTheme) -> Tile:
        puzzles = self._trainer.path.of_theme(theme.name)
        solved = self._trainer.path.count_solved(theme.name)
        note = tr("{solved} of {count} solved", solved=solved, count=len(puzzles))
        if self._trainer.path.is_too_hard(theme.name):
            note = tr("{note} · Hard for now", note=note)
        begin = partial(self._begin, theme.name)
        return Tile(
            str(theme.title), note, BoardState.of(puzzles[0].position), solved / len(puzzles), begin
        )
