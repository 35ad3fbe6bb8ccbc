"""Show me the win."""

from __future__ import annotations

from PySide6.QtCore import Signal

from core.controllers.modes import Mode
from core.engine import Game, Position, Verdict, tasks, tr
from core.engine.analysis.wording import proof_texts, verdict_text
from core.model.coach.playback import LinePlayback, Steps
from core.model.common.engine_client import EngineClient
from core.model.common.scene import BoardState
from core.model.common.status import Card


class WinLineMode(Mode):
    """Steps through a winning line from a position, and tells each move."""

    found = Signal()
    """There is a win to show."""

    def __init__(self, game: Game, position: Position, engine: EngineClient) -> None:
        super().__init__()
        self._game, self._position, self._engine = game, position, engine
        self._verdict: Verdict | None = None
        self._line = LinePlayback(game, position, Verdict())
        engine.submit(self, tasks.solve, self._position, receive=self._receive)

    def board_state(self) -> BoardState:
        """Show the line so far."""
        return self._line.drawn_on(BoardState.of(self._position))

    def banner(self) -> Card:
        """Say what is proved."""
        way_out = (self.way_out(),)
        if not self._verdict:
            return Card(tr("Looking for a win…"), choices=way_out)
        winner = self._verdict.winner if self._verdict.winner in self._game.sides else None
        title = verdict_text(self._game, self._verdict).rstrip(".。")
        short = proof_texts(self._game, self._verdict, winner)[0] if winner else ""
        return Card(title, tr("Your game is not touched."), way_out, winner, short_title=short)

    def card(self) -> Card | None:
        """Tell the move on show, and offer the steps."""
        shown, last = self.steps()
        if not self._verdict:
            return None
        if not last:
            return Card(
                tr("No win to show"), tr("The coach has found no sure win for either side.")
            )
        title, text = tr("The position"), tr("Step forward to see how it is won.")
        if told := self._line.told():
            title, text = str(told.title), told.reason.text
        if self._verdict.plies is None:
            text += "\n" + tr("Any other defence loses too.")
        caption = tr("Move {step} of {steps}", step=shown, steps=last)
        return Card(title, text, self.step_choices(), progress=shown / last, caption=caption)

    def steps(self) -> Steps:
        """Count in moves of the line."""
        return self._line.steps

    def show_step(self, step: int) -> None:
        """Show the line up to a move."""
        self._line.show(step)
        self.changed.emit()

    def close(self) -> None:
        """Stop looking."""
        self._engine.cancel(self)
        super().close()

    def _receive(self, verdict: Verdict) -> None:
        self._verdict = verdict
        if verdict.winner in self._game.sides:
            self._line = LinePlayback(self._game, self._position, verdict)
            self.found.emit()
        self.changed.emit()
