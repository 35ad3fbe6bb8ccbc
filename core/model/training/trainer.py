"""Which puzzle the player gets next, and what becomes of each try."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date
from functools import cached_property
from itertools import takewhile

from core.engine import Game, Puzzle, puzzle_of_the_day
from core.engine.analysis.puzzles import rated_puzzles
from core.engine.analysis.ratings import Rating
from core.model.library.progress import Progress, Ratings
from core.storage.ratings import Result, latest

PUZZLES = "puzzles"
"""The track of the puzzle rating."""

_EASE = 100  # How far below the player's rating the next puzzle is, so that most are solved.
_FIRST = Rating(700, 220)
_OUT_OF_REACH = 400  # So far above the player's rating, one puzzle in eleven is solved.
_REST = 20  # A missed puzzle comes back only after so many others.


class PuzzlePath:
    """Matches the player's rating with the puzzles' measured ones."""

    def __init__(self, game: Game, progress: Progress, ratings: Ratings) -> None:
        self._game, self._progress, self._ratings = game, progress, ratings

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """Easiest first."""
        return list(self._rated)

    @property
    def rating(self) -> Rating:
        """The player's. It begins higher if many puzzles were solved before there were ratings."""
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
        return self._rated[puzzle]

    def is_too_hard(self, theme: str) -> bool:
        """Say whether even the easiest puzzle of a theme is out of the player's reach."""
        return self._rated[self.of_theme(theme)[0]] > self.rating.value + _OUT_OF_REACH

    def of_the_day(self, day: date) -> Puzzle:
        """Return the puzzle that everyone gets on a day."""
        return puzzle_of_the_day(self.puzzles, day)

    def suited(self, theme: str, seen: Collection[Puzzle]) -> Puzzle:
        """Pick the puzzle nearest the player's rating, if possible an unsolved and fresh one."""
        wanted = self.rating.value - _EASE
        resting = {rated.subject for rated in self._ratings.history(PUZZLES)[-_REST:]}

        def unsuitability(puzzle: Puzzle) -> tuple[bool, bool, float]:
            is_stale = puzzle in seen or str(puzzle.position) in resting
            return is_stale, self._progress.is_solved(puzzle), abs(self._rated[puzzle] - wanted)

        return min(self.of_theme(theme), key=unsuitability)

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
        reached = self.puzzles[min(self.count_solved(""), len(self.puzzles) - 1)]
        return _FIRST._replace(value=max(_FIRST.value, self._rated[reached] + _EASE))

    @cached_property
    def _rated(self) -> dict[Puzzle, int]:
        return rated_puzzles(self._game)


# A topic is one of these, or the name of a theme.
ALL, DAILY = "", "daily"


class Trainer:
    """Deals the puzzles of one topic: the path, a theme, or the day's."""

    puzzle: Puzzle
    """The one that was dealt last."""

    def __init__(self, game: Game, progress: Progress, ratings: Ratings) -> None:
        self.topic = ALL
        self.gain = 0
        """What the try at this puzzle did to the rating."""
        self.was_helped = False
        """Whether it was solved with a hint, and so not rated."""
        self.day = date.today()
        self.path = PuzzlePath(game, progress, ratings)
        self._progress, self._ratings = progress, ratings
        self._seen: set[Puzzle] = set()
        self._is_recorded = False

    def open(self, topic: str) -> None:
        """Begin on a topic."""
        self._progress.refresh()
        self._ratings.refresh()
        self.topic, self.day, self._seen = topic, date.today(), set()
        self._deal()

    def advance(self) -> None:
        """Go on to the next puzzle. The day's is followed by the path."""
        self.topic = ALL if self.topic == DAILY else self.topic
        self._deal()

    def note_hint(self) -> None:
        """Hold a hint against this puzzle until its try, in any window, and after a restart too."""
        if not self._is_recorded:
            self._progress.set_hinted(self.puzzle, True)

    def record(self, solved: bool) -> None:
        """Take note of a try. Only the first counts, and one solved with a hint is not rated."""
        self._progress.refresh()
        is_first, self._is_recorded = not self._is_recorded, True
        if is_first and solved and self._progress.is_hinted(self.puzzle):
            self.was_helped = True
        elif is_first:
            before = round(self.path.rating.value)
            self.path.rate(self.puzzle, solved=solved)
            self.gain = round(self.path.rating.value) - before
        if solved:
            self._progress.mark_solved(self.puzzle)
        self._progress.set_hinted(self.puzzle, False)

    def _deal(self) -> None:
        self.gain, self.was_helped, self._is_recorded = 0, False, False
        if self.topic == DAILY:
            self.puzzle = self.path.of_the_day(self.day)
        else:
            if self._seen.issuperset(self.path.of_theme(self.topic)):
                self._seen.clear()
            self.puzzle = self.path.suited(self.topic, self._seen)
        self._seen.add(self.puzzle)
