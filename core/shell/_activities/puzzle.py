"""Solving puzzles."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QTimer

from core.engine import Attempt, Move, Position, Puzzle, tasks, tr
from core.model import Picture
from core.model._session import Session
from core.shell._activities.base import with_ghosts
from core.shell._activities.exercise import Exercise
from core.shell._card import Card, Choice
from core.shell._description import GameApp
from core.shell._words import puzzle_title

_REFUTATION_MS = 700


class Puzzles(Exercise):
    """Has the solver judge each move, then defends or shows the refutation."""

    hints = True

    def __init__(
        self, app: GameApp, session: Session, puzzles: Sequence[Puzzle], index: int
    ) -> None:
        super().__init__(app, session)
        self._puzzles, self._index = puzzles, index
        self._ticker = QTimer(self, interval=_REFUTATION_MS)
        self._ticker.timeout.connect(self._tick)
        self._open(index)

    def picture(self) -> Picture:
        """Show the position, and as much of a refutation as has been stepped through."""
        line = self._refutation()[: self._shown]
        return with_ghosts(super().picture(), self.position, line) if line else super().picture()

    def banner(self) -> Card:
        """Name the puzzle."""
        title = tr("Puzzle {number} of {count}", number=self._index + 1, count=len(self._puzzles))
        text = tr("You play {side}.", side=self.game.side_titles[self.side])
        return Card(title, text, (self.way_out(),), self.side)

    def card(self) -> Card:
        """Give the task, or the judgement of the last move."""
        attempt, following = self._attempt, self._following()
        if attempt and self.solved:
            again = Choice(tr("Again"), lambda: self._open(self._index))
            onward = Choice(tr("Next puzzle"), lambda: self._open(following), primary=True)
            return Card(tr("Solved!"), str(attempt.reason), (onward, again), tone="good")
        skip = Choice(tr("Skip"), lambda: self._open(following))
        if attempt and not attempt.right:
            retry = Choice(tr("Try again"), lambda: self._resume(self._before), primary=True)
            return Card(tr("Not that one"), str(attempt.reason), (retry, skip), tone="bad")
        text = str(attempt.reason if attempt else self._theme.goal)
        hint = Choice(tr("Hint"), self.session.coach.ask_hint)
        return Card(puzzle_title(self.game, self._puzzle), text, (hint, skip))

    def play(self, move: Move) -> None:
        """Make the move, and ask whether it was right."""
        self._before = self.position
        self.advance(move)
        self.session.thinker.submit(
            self, tasks.judge, self._puzzle, self._before, move, receive=self._judged
        )

    def advance(self, move: Move) -> None:
        """Make a move. A reply can end the game in the player's favour too."""
        super().advance(move)
        if self.position.outcome and self.position.turn == self.side:
            self._succeed()

    def place(self) -> tuple[int, int]:
        """Count in moves of the refutation."""
        return self._shown, len(self._refutation())

    def go(self, step: int) -> None:
        """Step through the refutation by hand."""
        self._ticker.stop()
        self._shown = max(0, min(step, len(self._refutation())))
        self.changed.emit()

    def _open(self, index: int) -> None:
        self._index, self._puzzle, self._right_moves = index, self._puzzles[index], 0
        self._theme = next(t for t in self.game.puzzle_themes if t.name == self._puzzle.theme)
        self._resume(self._puzzle.position)

    def _resume(self, position: Position) -> None:
        self._attempt: Attempt | None = None
        self._before, self._shown = position, 0
        self.set_out(position)

    def _following(self) -> int:
        """Find the next unsolved puzzle or, failing that, just the next."""
        later: list[int] = [*range(self._index + 1, len(self._puzzles)), *range(self._index + 1)]
        solved = self.session.progress.is_solved
        return next((index for index in later if not solved(self._puzzles[index])), later[0])

    def _refutation(self) -> tuple[Move, ...]:
        return self._attempt.line if self._attempt and not self._attempt.right else ()

    def _judged(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._right_moves += attempt.right
        if not attempt.right:
            self._ticker.start()
            self._tick()
        elif self.position.outcome or self._right_moves == self._theme.moves:
            self._succeed()
        else:
            self.reply(attempt.line[0])
            self.changed.emit()

    def _succeed(self) -> None:
        self.solved = True
        self.session.progress.mark_solved(self._puzzle)
        self.changed.emit()

    def _tick(self) -> None:
        if self._shown < len(self._refutation()):
            self._shown += 1
            self.changed.emit()
        else:
            self._ticker.stop()
