"""Which puzzle the player gets next, and what becomes of each try."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date
from functools import cached_property
from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from core.engine import Game, Puzzle, load_puzzles, puzzle_of_the_day
from core.engine.analysis.ratings import Rating
from core.engine.rules.puzzle import PuzzleTheme
from core.model.library.progress import Progress, Ratings
from core.model.training.mistakes import Mistakes
from core.storage.mistakes import Mistake
from core.storage.ratings import Result, latest

PUZZLES = "puzzles"
"""The track of the puzzle rating."""

_EASIEST, _HARDEST = 600, 2200
_EASE = 100  # How far below the player's rating the next puzzle is, so that most are solved.
_FIRST_DEVIATION = 220
_REST = 20  # A missed puzzle comes back only after so many others.


class PuzzlePath:
    """A puzzle's own rating is not measured, but follows from its place in the set."""

    def __init__(self, game: Game, progress: Progress, ratings: Ratings) -> None:
        self._game, self._progress, self._ratings = game, progress, ratings

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """Easiest first."""
        return load_puzzles(self._game)

    @property
    def rating(self) -> Rating:
        """The player's. It begins at the puzzle that those already solved lead up to."""
        return latest(self._ratings.history(PUZZLES)) or self._first_rating()

    @property
    def streak(self) -> int:
        """How many puzzles in a row have been solved at the first try."""
        results = reversed(self._ratings.history(PUZZLES))
        return len(list(takewhile(lambda rated: rated.score, results)))

    def of_theme(self, theme: str) -> list[Puzzle]:
        """List the puzzles of a theme or, if that is empty, all."""
        return [puzzle for puzzle in self.puzzles if theme in ("", puzzle.theme)]

    def count_solved(self, theme: str) -> int:
        """Count those of `of_theme` that have ever been solved."""
        return sum(map(self._progress.is_solved, self.of_theme(theme)))

    def rating_of(self, puzzle: Puzzle) -> float:
        """Rate a puzzle."""
        return self._rating_at(self.puzzles.index(puzzle))

    def of_the_day(self, day: date) -> Puzzle:
        """Return the puzzle that everyone gets on a day."""
        return puzzle_of_the_day(self.puzzles, day)

    def suited(self, theme: str, seen: Collection[Puzzle]) -> Puzzle:
        """Pick the puzzle nearest the player's rating, if possible an unsolved and fresh one."""
        wanted = self.rating.value - _EASE
        resting = {rated.subject for rated in self._ratings.history(PUZZLES)[-_REST:]}

        def unsuitability(index: int) -> tuple[bool, bool, float]:
            puzzle = self.puzzles[index]
            is_stale = puzzle in seen or str(puzzle.position) in resting
            return is_stale, self._progress.is_solved(puzzle), abs(self._rating_at(index) - wanted)

        indexes = (i for i, puzzle in enumerate(self.puzzles) if theme in ("", puzzle.theme))
        return self.puzzles[min(indexes, key=unsuitability)]

    def rate(self, puzzle: Puzzle, *, solved: bool) -> None:
        """Rate a try at a puzzle, unless the player has solved it before or has just seen it."""
        position = str(puzzle.position)
        recent = self._ratings.history(PUZZLES)[-_REST:]
        if not self._progress.is_solved(puzzle) and all(r.subject != position for r in recent):
            opponent = self.rating_of(puzzle)
            self._ratings.add(
                Result(PUZZLES, position, puzzle.theme, solved, opponent, self.rating)
            )

    def _first_rating(self) -> Rating:
        return Rating(self._rating_at(self.count_solved("")) + _EASE, _FIRST_DEVIATION)

    def _rating_at(self, index: int) -> float:
        return _EASIEST + (_HARDEST - _EASIEST) * index / len(self.puzzles)


# A topic is one of these, or the name of a theme.
ALL, DAILY, MISTAKES = "", "daily", "mistakes"

_SHORT_PLIES = 5


class Trainer(QObject):
    """Deals the puzzles of one topic: the path, a theme, the day's, or the player's faults."""

    changed = Signal()
    dealt = Signal()
    """There is another puzzle, or none."""

    def __init__(
        self, game: Game, progress: Progress, ratings: Ratings, mistakes: Mistakes
    ) -> None:
        super().__init__(mistakes)
        self.topic = ALL
        self.puzzle: Puzzle | None = None
        """None while there is no mistake to practise."""
        self.mistake: Mistake | None = None
        self.gain = 0
        """What the try at this puzzle did to the rating."""
        self.was_helped = False
        """Whether it was solved with a hint, and so not rated."""
        self.day = date.today()
        self.path, self.mistakes = PuzzlePath(game, progress, ratings), mistakes
        self._game, self._progress, self._ratings = game, progress, ratings
        self._seen: set[Puzzle] = set()
        self._is_recorded = False
        mistakes.changed.connect(self._follow_mistakes)

    @property
    def theme(self) -> PuzzleTheme:
        """That of the puzzle that has been dealt."""
        assert self.puzzle
        return next(theme for theme in self._game.puzzle_themes if theme.name == self.puzzle.theme)

    def open(self, topic: str) -> None:
        """Begin on a topic."""
        self.topic, self.day, self._seen = ALL, date.today(), set()
        self._progress.refresh()
        self._ratings.refresh()
        if topic == MISTAKES:
            self.mistakes.study()
        else:
            self.mistakes.stop()
            self.mistakes.refresh()
        self.topic = topic
        self._deal()

    def advance(self) -> None:
        """Go on to the next puzzle. The day's is followed by the path."""
        self.topic = ALL if self.topic == DAILY else self.topic
        self._deal()

    def note_hint(self) -> None:
        """Hold a hint against this puzzle until its try, in any window, and after a restart too."""
        if self.puzzle and not self._is_recorded:
            self._progress.set_hinted(self.puzzle, True)

    def record(self, *, solved: bool) -> None:
        """Take note of a try. Only the first counts, and one solved with a hint is not rated."""
        assert self.puzzle
        self._progress.refresh()
        helped = self._progress.is_hinted(self.puzzle)
        is_first, self._is_recorded = not self._is_recorded, True
        if self.mistake and is_first:
            self.mistakes.record(self.mistake, solved=solved and not helped)
        elif is_first and solved and helped:
            self.was_helped = True
        elif is_first:
            before = round(self.path.rating.value)
            self.path.rate(self.puzzle, solved=solved)
            self.gain = round(self.path.rating.value) - before
        if solved and not self.mistake:
            self._progress.mark_solved(self.puzzle)
        self._progress.set_hinted(self.puzzle, False)
        self.changed.emit()

    def _deal(self) -> None:
        self.mistake, self.gain, self.was_helped, self._is_recorded = None, 0, False, False
        if self.topic == MISTAKES:
            self.mistake = self._next_mistake()
            self.puzzle = self.mistake and self.mistakes.puzzle(self.mistake)
        elif self.topic == DAILY:
            self.puzzle = self.path.of_the_day(self.day)
        else:
            if self._seen.issuperset(self.path.of_theme(self.topic)):
                self._seen.clear()
            self.puzzle = self.path.suited(self.topic, self._seen)
        if self.puzzle:
            self._seen.add(self.puzzle)
        self.dealt.emit()

    def _next_mistake(self) -> Mistake | None:
        """Pick the first that is due. A long one waits while plainer ones may yet be found."""
        mistakes = self.mistakes
        for mistake in mistakes.due:
            must_wait = mistakes.studying and mistake.plies > _SHORT_PLIES
            if not must_wait and mistakes.puzzle(mistake) not in self._seen:
                return mistake
        return None

    def _follow_mistakes(self) -> None:
        if self.topic == MISTAKES and not self.puzzle:
            self._deal()
        self.changed.emit()
