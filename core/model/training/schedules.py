"""Spaced repetition, by FSRS."""

from __future__ import annotations

from datetime import UTC, date, datetime, time
from sqlite3 import Connection

from fsrs import Card, Rating, Scheduler, State
from PySide6.QtCore import QObject, Signal

from core.engine import Game
from core.model.library.library import Library
from core.storage import schedules
from core.storage.schedules import LONGEST_WAIT, Schedule

# An item is asked once a day at most, so there are no steps of minutes. The day's limit spreads
# the items out, so there is no need for chance to.
_SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_WAIT, enable_fuzzing=False
)


def after_a_try(before: Schedule | None, day: date, *, clean: bool) -> Schedule:
    """Put an item off. Only its first try of a day counts."""
    if before and before.tried == day:
        return before
    card = Card(card_id=0)
    if before:
        card.state, card.step, card.last_review = State.Review, None, _moment(before.tried)
        card.stability, card.difficulty = before.stability, before.difficulty
    card, _ = _SCHEDULER.review_card(card, Rating.Good if clean else Rating.Again, _moment(day))
    assert card.stability
    assert card.difficulty
    begun = before.begun if before else day
    return Schedule(begun, day, card.due.date(), card.stability, card.difficulty)


def _moment(day: date) -> datetime:
    """FSRS counts whole 24 hours, in UTC. Given midnights, it counts the player's own days."""
    return datetime.combine(day, time(), UTC)


class Schedules(QObject):
    """A try holds at once in this window, even if the library has to catch up with it."""

    changed = Signal()

    def __init__(self, game: Game, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self.by_item: dict[str, Schedule] = {}
        self._game, self._library = game, library
        library.retry_due.connect(self.refresh)

    def refresh(self) -> None:
        """Read what every window has written."""
        stored = self._library.read(lambda db: schedules.read(db, self._game.key))
        if stored is not None:
            self.by_item = stored | self.by_item if self._library.is_behind else stored
        self.changed.emit()

    def record(self, item: str, day: date, *, clean: bool) -> None:
        """Take in a try. It is scheduled as it is written, to build on every other window's."""
        key = self._game.key

        def write(db: Connection) -> None:
            before = schedules.read(db, key).get(item)
            schedules.put(db, key, item, after_a_try(before, day, clean=clean))

        self.by_item[item] = after_a_try(self.by_item.get(item), day, clean=clean)
        self._library.write(write)
        self.refresh()
