"""What the player is asked today: facts from finished lessons, and their own mistakes."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from core.engine import Puzzle
from core.model.common.scene import BoardState
from core.model.library.progress import Progress
from core.model.training.course import Course, Fact, Lesson
from core.model.training.mistakes import Mistakes
from core.model.training.schedules import Schedules

MOST_A_DAY = 10
NEW_A_DAY = 3
"""Of the facts, and as many of the mistakes."""
_SHORT_PLIES = 5


class FactItem(NamedTuple):
    """A fact, and the lesson that taught it."""

    name: str
    fact: Fact
    lesson: Lesson

    @property
    def picture(self) -> BoardState:
        """What a tile shows of it."""
        return self.lesson.picture


class MistakeItem(NamedTuple):
    """A puzzle from one of the player's games, and the move that they played there."""

    name: str
    puzzle: Puzzle
    played: str

    @property
    def picture(self) -> BoardState:
        """What a tile shows of it."""
        return BoardState.of(self.puzzle.position)


Item = FactItem | MistakeItem


class Practice(QObject):
    """Works the day out from the schedules, so it is the same in any window and after a restart."""

    changed = Signal()

    def __init__(
        self, course: Course, progress: Progress, schedules: Schedules, mistakes: Mistakes
    ) -> None:
        super().__init__(schedules)
        self.mistakes = mistakes
        self._course, self._progress, self._schedules = course, progress, schedules
        self._skipped = set[str]()
        schedules.changed.connect(self.changed)
        mistakes.changed.connect(self.changed)

    @property
    def tried(self) -> set[str]:
        """The names of the items that have been tried today."""
        today = date.today()
        return {name for name, each in self._schedules.by_item.items() if each.tried == today}

    @property
    def left(self) -> list[Item]:
        """The rest of today's items: the most overdue first, and then a few new ones."""
        known, tried, today = self._schedules.by_item, self.tried, date.today()
        facts, mistakes = self._facts(), self._mistakes()
        old = [item for item in facts + mistakes if item.name in known and item.name not in tried]
        due = [item for item in old if self._due(item) <= today]
        due.sort(key=self._due)
        for items, kind in (facts, "fact "), (mistakes, "mistake "):
            due += [item for item in items if item.name not in known][: self._room_for_new(kind)]
        return due[: max(0, MOST_A_DAY - len(tried))]

    @property
    def count(self) -> int:
        """How many items today has in all."""
        return len(self.tried) + len(self.left)

    @property
    def may_find_more(self) -> bool:
        """Whether there are games to look through, and room today for a mistake from them."""
        has_room = self.count < MOST_A_DAY and self._room_for_new("mistake ") > 0
        return has_room and self.mistakes.has_unstudied

    @property
    def next_day(self) -> date | None:
        """The first day after today that has something to practise."""
        tomorrow = date.today() + timedelta(1)
        if self.mistakes.has_unstudied:
            return tomorrow
        first = min(map(self._due, self._facts() + self._mistakes()), default=None)
        return first and max(first, tomorrow)

    @property
    def next_lesson(self) -> Lesson | None:
        """The first lesson that would add some facts."""
        lessons = self._course.lessons.values()
        return next((each for each in lessons if each.facts and not self._has_finished(each)), None)

    def refresh(self) -> None:
        """Read what every window has written."""
        self._progress.refresh()
        self._schedules.refresh()
        self.mistakes.refresh()

    def begin(self) -> None:
        """Offer again what was skipped, and have the newest games looked through."""
        self._skipped.clear()
        self.refresh()
        if self.may_find_more:
            self.mistakes.study()

    def next_item(self) -> Item | None:
        """Pick what to ask. A long new mistake waits while plainer ones may yet be found."""
        for item in self.left:
            is_long = isinstance(item, MistakeItem) and item.puzzle.plies > _SHORT_PLIES
            is_new = item.name not in self._schedules.by_item
            if not (item.name in self._skipped or (is_long and is_new and self.mistakes.studying)):
                return item
        return None

    def count_before(self, item: Item) -> int:
        """Count today's other items that have been tried or skipped."""
        skipped = self._skipped & {each.name for each in self.left}
        return len((self.tried | skipped) - {item.name})

    def record(self, item: Item, clean: bool) -> None:
        """Take note of a success, or else of a hint or a miss. The day's first is what counts."""
        self._schedules.record(item.name, date.today(), clean=clean)

    def leave(self, item: Item) -> None:
        """Go on from an item. If it has not been tried, it stays due."""
        self._skipped.add(item.name)
        self._schedules.refresh()

    def _facts(self) -> list[Item]:
        lessons = filter(self._has_finished, self._course.lessons.values())
        items = (
            FactItem(f"fact {fact.name}", fact, each) for each in lessons for fact in each.facts
        )
        return list({item.name: item for item in items}.values())

    def _mistakes(self) -> list[Item]:
        puzzles = self.mistakes.puzzles.items()
        return [MistakeItem(mistake.item, puzzle, mistake.played) for mistake, puzzle in puzzles]

    def _has_finished(self, lesson: Lesson) -> bool:
        return self._progress.has_finished(lesson.name)

    def _due(self, item: Item) -> date:
        """A new item is due now, and so is one that was tried while the clock was set ahead."""
        schedule, today = self._schedules.by_item.get(item.name), date.today()
        return schedule.due if schedule and schedule.tried <= today else today

    def _room_for_new(self, kind: str) -> int:
        today, known = date.today(), self._schedules.by_item.items()
        begun = sum(name.startswith(kind) and each.begun == today for name, each in known)
        return max(0, NEW_A_DAY - begun)
