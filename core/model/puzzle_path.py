"""The shipped puzzles, as a path that follows the player's rating."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date
from functools import cached_property
from itertools import takewhile

from core.engine import Game, Puzzle, load_puzzles, puzzle_of_the_day
from core.engine.rating import Rating
from core.library.ratings import Result, latest
from core.model.storage.progress import Progress
from core.model.storage.ratings import Ratings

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
