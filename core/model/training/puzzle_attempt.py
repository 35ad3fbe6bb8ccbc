"""The player's try at the puzzle that the trainer has dealt."""

from __future__ import annotations

from PySide6.QtCore import QTimer

from core.engine import Attempt, Move, Position, Verdict, tasks
from core.model.coach.coach import Coach
from core.model.coach.playback import LinePlayback, Steps
from core.model.common.engine_client import EngineClient
from core.model.common.scene import BoardState
from core.model.training.exercise import Exercise
from core.model.training.trainer import Trainer

_REFUTATION_MS = 700
_SOLUTION_SECONDS = 30


class PuzzleAttempt(Exercise):
    """Has the solver judge each move, then defends, or shows the refutation or the solution."""

    def __init__(self, trainer: Trainer, coach: Coach, engine: EngineClient) -> None:
        super().__init__(coach.game.start)
        self.judgement: Attempt | None = None
        """Of the player's last move."""
        self.line: LinePlayback | None = None
        """The refutation or the solution, while it is on show."""
        self.has_given_up = False
        self._game, self._trainer, self._coach, self._engine = coach.game, trainer, coach, engine
        self._ticker = QTimer(self, interval=_REFUTATION_MS)
        self._ticker.timeout.connect(self._tick)
        coach.changed.connect(self._note_hint)
        trainer.changed.connect(self.changed)
        trainer.dealt.connect(self.start_again)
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
        if not self._trainer.puzzle or (self.has_given_up and not self.line):
            return BoardState.of(self.position)
        state = self._coach.marked(super().board_state())
        return self.line.drawn_on(state) if self.line else state

    def play(self, move: Move) -> None:
        """Make the move, and ask whether it was right."""
        self._before = self.position
        self._advance(move)
        puzzle = self._trainer.puzzle
        self._engine.submit(self, tasks.judge, puzzle, self._before, move, receive=self._judged)

    def show_step(self, step: int) -> None:
        """Step through the refutation or solution by hand."""
        self._ticker.stop()
        if self.line:
            self.line.show(step)
        self.changed.emit()

    def start_again(self) -> None:
        """Go back to the puzzle's first position."""
        puzzle = self._trainer.puzzle
        self._right_moves = 0
        self._resume(puzzle.position if puzzle else self._game.start)

    def try_again(self) -> None:
        """Go back to just before the last move."""
        self._resume(self._before)

    def give_up(self) -> None:
        """Have the solution found, from the last position that was still right."""
        self._resume(self.position if self.board_state().playable else self._before)
        self.has_given_up = True
        self._trainer.record(solved=False)
        wanted = self._trainer.theme.moves
        self._engine.submit(
            self,
            tasks.solution,
            self._trainer.puzzle,
            self.position,
            wanted and wanted - self._right_moves,
            receive=self._show_line,
            seconds=_SOLUTION_SECONDS,
        )

    def close(self) -> None:
        """Stop judging, and searching the player's games."""
        self._engine.cancel(self)
        self._trainer.mistakes.stop()
        self._trainer.dealt.disconnect(self.start_again)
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
            self._trainer.record(solved=False)
            self._show_line(Verdict(self.position.turn, None, judgement.line))
            self._ticker.start()
        elif self.position.outcome or self._right_moves == self._trainer.theme.moves:
            self._succeed()
        else:
            self._reply_with(judgement.line[0])
            self.changed.emit()

    def _succeed(self) -> None:
        self.solved = True
        self._trainer.record(solved=True)

    def _note_hint(self) -> None:
        if self._coach.hint:
            self._trainer.note_hint()

    def _tick(self) -> None:
        shown, last = self.steps
        if self.line and shown < last:
            self.line.show(shown + 1)
            self.changed.emit()
        else:
            self._ticker.stop()
