"""A teacher's set in the window: its page, and one of its puzzles."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from core.controllers.actions import Actions
from core.controllers.modes import Mode, PageMode
from core.controllers.training.puzzles import PuzzleMode
from core.engine import tr
from core.engine.record.puzzle_set import PuzzleSet
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice, Gallery, Page, Tile
from core.model.session import GameSession
from core.views.common.words import task_title


def how_far(solved: list[bool]) -> str:
    """Say how much of a set is solved."""
    return tr("{solved} of {count} solved", solved=sum(solved), count=len(solved))


def entry_titles(session: GameSession, puzzle_set: PuzzleSet) -> list[str]:
    """Number the puzzles of a set, and name each by its line or else its task."""
    return [
        tr("{number}. {title}", number=number, title=line or task_title(session.game, puzzle))
        for number, (puzzle, line) in enumerate(puzzle_set.entries, 1)
    ]


class SetPage(PageMode):
    """A tile for each puzzle, under what can be done with the whole set."""

    def __init__(
        self,
        session: GameSession,
        puzzle_set: PuzzleSet,
        begin: Callable[[int], None],
        choices: tuple[Choice, ...],
    ) -> None:
        """`begin` takes the index of a puzzle."""
        super().__init__(session, Page.PUZZLES, puzzle_set.name)
        self.puzzle_set, self._begin, self._choices = puzzle_set, begin, choices
        self.printable = puzzle_set

    def gallery(self) -> Gallery:
        """Offer the first puzzle that is not solved."""
        solved = self._session.puzzle_sets.solved(self.puzzle_set)
        step = Choice(tr("Solve again"), partial(self._begin, 0))
        if not all(solved):
            text = tr("Continue") if any(solved) else tr("Start")
            step = Choice(text, partial(self._begin, solved.index(False)))
        titles = entry_titles(self._session, self.puzzle_set)
        tiles = tuple(map(self._tile, range(len(solved)), titles, solved))
        return Gallery(self.puzzle_set.name, how_far(solved), step, tiles, choices=self._choices)

    def _tile(self, index: int, title: str, is_solved: bool) -> Tile:
        position = self.puzzle_set.entries[index].puzzle.position
        note = tr("You play {side}.", side=self._session.game.side_titles[position.turn])
        note = tr("✓ Solved") if is_solved else note
        begin = partial(self._begin, index)
        return Tile(title, note, BoardState.of(position), float(is_solved), begin)


class SetMode(PuzzleMode):
    """One puzzle of a set, with the teacher's line. It is never rated."""

    def __init__(
        self,
        session: GameSession,
        puzzle_set: PuzzleSet,
        index: int,
        begin: Callable[[int], None],
        show_set: Callable[[], None],
        actions: Actions,
    ) -> None:
        """`begin` takes the index of the next puzzle. After the last comes `show_set`."""
        self._back = onward = Choice(tr("Back to the set"), show_set)
        if index + 1 < len(puzzle_set.entries):
            onward = Choice(tr("Next puzzle"), partial(begin, index + 1))
        puzzle, self._line = puzzle_set.entries[index]
        super().__init__(session, puzzle_set.name, puzzle, onward, actions)
        self.puzzle_set, self._index, self._sets = puzzle_set, index, session.puzzle_sets
        self.printable = puzzle_set
        self._again = partial(SetMode, session, puzzle_set, index, begin, show_set, actions)
        self.attempt.tried.connect(self._record)

    def reopener(self) -> Callable[[], Mode]:
        """Ask the same puzzle."""
        return self._again

    def banner(self) -> Card:
        """Name the set, and lead back to it."""
        return super().banner()._replace(choices=(Choice(tr("Whole set"), self._back.act),))

    def card(self) -> Card:
        """Add the puzzle's place in the set, and how much of that is solved."""
        solved = self._sets.solved(self.puzzle_set)
        caption = tr("Puzzle {number} of {count}", number=self._index + 1, count=len(solved))
        return super().card()._replace(caption=caption, progress=sum(solved) / len(solved))

    def _goal(self) -> str:
        """Quote the teacher, whose words the solver does not vouch for."""
        if not self._line:
            return super()._goal()
        return tr("{task}\n\n“{note}”", task=super()._goal(), note=self._line)

    def _record(self, solved: bool) -> None:
        if solved:
            self._sets.mark_solved(self.puzzle_set.name, self.attempt.puzzle)
