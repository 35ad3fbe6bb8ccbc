"""Solving puzzles."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QTimer

from core.controllers.modes.exercise import Exercise
from core.controllers.modes.mode import Steps, hint_card, with_ghosts
from core.engine import Attempt, Game, Move, Position, Puzzle, tasks, tr
from core.model.cards import Card, Choice
from core.model.coach import Coach
from core.model.scene import Picture
from core.model.storage.progress import Progress
from core.model.thinker import Thinker
from core.model.words import puzzle_title

_REFUTATION_MS = 700


class PuzzleMode(Exercise):
    """Has the solver judge each move, then defends or shows the refutation."""

    def __init__(
        self,
        game: Game,
        coach: Coach,
        thinker: Thinker,
        progress: Progress,
        puzzles: Sequence[Puzzle],
        index: int,
    ) -> None:
        super().__init__(game.start)
        self._game, self._coach, self._thinker, self._progress = game, coach, thinker, progress
        coach.changed.connect(self.changed)
        self._puzzles, self._index = puzzles, index
        self._ticker = QTimer(self, interval=_REFUTATION_MS)
        self._ticker.timeout.connect(self._tick)
        self._open(index)

    def picture(self) -> Picture:
        """Show the position, and as much of a refutation as has been stepped through."""
        line = self._refutation()[: self._shown]
        picture = self._coach.marked(super().picture())
        return with_ghosts(picture, self.position, line) if line else picture

    def banner(self) -> Card:
        """Name the puzzle."""
        title = tr("Puzzle {number} of {count}", number=self._index + 1, count=len(self._puzzles))
        text = tr("You play {side}.", side=self._game.side_titles[self.side])
        return Card(title, text, (self.way_out(),), self.side)

    def card(self) -> Card:
        """Give a hint, the task, or the judgement of the last move."""
        if card := hint_card(self._game, self._coach):
            return card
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
        hint = Choice(tr("Hint"), self._coach.ask_hint)
        return Card(puzzle_title(self._game, self._puzzle), text, (hint, skip))

    def coached_position(self) -> Position | None:
        """Allow a hint on the player's turn."""
        return self.position if self.picture().playable else None

    def close(self) -> None:
        """Stop judging."""
        self._thinker.cancel(self)
        super().close()

    def play(self, move: Move) -> None:
        """Make the move, and ask whether it was right."""
        self._before = self.position
        self.advance(move)
        self._thinker.submit(
            self, tasks.judge, self._puzzle, self._before, move, receive=self._judged
        )

    def advance(self, move: Move) -> None:
        """Make a move. A reply can end the game in the player's favour too."""
        super().advance(move)
        if self.position.outcome and self.position.turn == self.side:
            self._succeed()

    def steps(self) -> Steps:
        """Count in moves of the refutation."""
        return Steps(self._shown, len(self._refutation()))

    def show_step(self, step: int) -> None:
        """Step through the refutation by hand."""
        self._ticker.stop()
        self._shown = max(0, min(step, len(self._refutation())))
        self.changed.emit()

    def _open(self, index: int) -> None:
        self._index, self._puzzle, self._right_moves = index, self._puzzles[index], 0
        self._theme = next(t for t in self._game.puzzle_themes if t.name == self._puzzle.theme)
        self._resume(self._puzzle.position)

    def _resume(self, position: Position) -> None:
        self._attempt: Attempt | None = None
        self._before, self._shown = position, 0
        self._thinker.cancel(self)
        self.set_out(position)

    def _following(self) -> int:
        """Find the next unsolved puzzle or, failing that, just the next."""
        later: list[int] = [*range(self._index + 1, len(self._puzzles)), *range(self._index + 1)]
        solved = self._progress.is_solved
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
        self._progress.mark_solved(self._puzzle)
        self.changed.emit()

    def _tick(self) -> None:
        if self._shown < len(self._refutation()):
            self._shown += 1
            self.changed.emit()
        else:
            self._ticker.stop()
