"""The player's try at a puzzle."""

from __future__ import annotations

from PySide6.QtCore import QTimer, Signal

from core.engine import Attempt, Move, Position, Puzzle, Verdict, tasks
from core.model.coach.coach import Coach
from core.model.coach.playback import LinePlayback, Steps
from core.model.common.engine_client import EngineClient
from core.model.common.scene import BoardState
from core.model.training.exercise import Exercise

_REFUTATION_MS = 700
_SOLUTION_SECONDS = 30


class PuzzleAttempt(Exercise):
    """Has the solver judge each move, then defends, or shows the refutation or the solution."""

    tried = Signal(bool)
    """The puzzle is solved or, if False, missed or given up."""
    helped = Signal()
    """The player has had a hint."""

    def __init__(self, puzzle: Puzzle, coach: Coach, engine: EngineClient) -> None:
        super().__init__(puzzle.position)
        self.puzzle = puzzle
        self.theme = coach.game.theme_of(puzzle)
        self.judgement: Attempt | None = None
        """Of the player's last move."""
        self.line: LinePlayback | None = None
        """The refutation or the solution, while it is on show."""
        self.has_given_up = False
        self._game, self._coach, self._engine = coach.game, coach, engine
        self._ticker = QTimer(self, interval=_REFUTATION_MS)
        self._ticker.timeout.connect(self._tick)
        coach.changed.connect(self._note_hint)
        self.start_again()

    @property
    def is_wrong(self) -> bool:
        """Whether the last move has been judged wrong."""
        return self.judgement is not None and not self.judgement.right

    @property
    def steps(self) -> Steps:
        """Where stepping through `line` stands."""
        return self.line.steps if self.line else Steps()

    def board_state(self) -> BoardState:
        """Show the position, and a refutation or solution as far as it has been stepped through."""
        if self.has_given_up and not self.line:
            return BoardState.of(self.position)
        state = self._coach.marked(super().board_state())
        return self.line.drawn_on(state) if self.line else state

    def play(self, move: Move) -> None:
        """Make the move, and ask whether it was right."""
        self._before = self.position
        self._advance(move)
        self._engine.submit(
            self, tasks.judge, self.puzzle, self._before, move, receive=self._judged
        )

    def show_step(self, step: int) -> None:
        """Step through the refutation or solution by hand."""
        self._ticker.stop()
        if self.line:
            self.line.show(step)
        self.changed.emit()

    def start_again(self) -> None:
        """Go back to the puzzle's first position."""
        self._right_moves = 0
        self._resume(self.puzzle.position)

    def try_again(self) -> None:
        """Go back to just before the last move."""
        self._resume(self._before)

    def give_up(self) -> None:
        """Have the solution found, from the last position that was still right."""
        self._resume(self.position if self.board_state().playable else self._before)
        self.has_given_up = True
        self.tried.emit(False)
        self.changed.emit()
        wanted = self.theme.moves
        self._engine.submit(
            self,
            tasks.solution,
            self.puzzle,
            self.position,
            wanted and wanted - self._right_moves,
            receive=self._show_line,
            seconds=_SOLUTION_SECONDS,
        )

    def close(self) -> None:
        """Stop judging."""
        self._engine.cancel(self)
        self._coach.changed.disconnect(self._note_hint)

    def _advance(self, move: Move) -> None:
        """Make a move. A reply can end the game in the player's favour too."""
        super()._advance(move)
        if self.position.outcome and self.position.turn == self.side:
            self._succeed()

    def _resume(self, position: Position) -> None:
        self.judgement, self.line, self.has_given_up, self._before = None, None, False, position
        self._ticker.stop()
        self._engine.cancel(self)
        self._set_out(position)

    def _show_line(self, verdict: Verdict) -> None:
        self.line = LinePlayback(self._game, self.position, verdict)
        self.changed.emit()

    def _judged(self, judgement: Attempt) -> None:
        self.judgement = judgement
        self._right_moves += judgement.right
        if not judgement.right:
            self.tried.emit(False)
            self._show_line(Verdict(self.position.turn, None, judgement.line))
            self._ticker.start()
        elif self.position.outcome or self._right_moves == self.theme.moves:
            self._succeed()
        else:
            self._reply_with(judgement.line[0])
            self.changed.emit()

    def _succeed(self) -> None:
        self.solved = True
        self.tried.emit(True)
        self.changed.emit()

    def _note_hint(self) -> None:
        if self._coach.hint:
            self.helped.emit()

    def _tick(self) -> None:
        shown, last = self.steps
        if self.line and shown < last:
            self.line.show(shown + 1)
            self.changed.emit()
        else:
            self._ticker.stop()
