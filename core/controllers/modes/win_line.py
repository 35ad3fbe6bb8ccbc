"""Show me the win."""

from __future__ import annotations

from PySide6.QtCore import Signal

from core.controllers.modes.mode import Mode, Steps
from core.controllers.modes.told_line import ToldLine
from core.engine import Game, Position, Verdict, tasks, tr
from core.engine.outlook_words import verdict_text
from core.model.cards import Card
from core.model.scene import Picture
from core.model.thinker import Thinker

_LINES = 9


class WinLineMode(Mode):
    """Steps through a winning line from a position, and tells each move."""

    found = Signal()
    """There is a win to show."""

    def __init__(self, game: Game, position: Position, thinker: Thinker) -> None:
        super().__init__()
        self._game, self._position, self._thinker = game, position, thinker
        self._verdict: Verdict | None = None
        self._line = ToldLine(game, position, Verdict())
        thinker.submit(self, tasks.solve, self._position, receive=self._receive)

    def picture(self) -> Picture:
        """Show the line so far."""
        return self._line.drawn_on(Picture.of(self._position))

    def banner(self) -> Card:
        """Say what is proved."""
        way_out = (self.way_out(),)
        if not self._verdict:
            return Card(tr("Looking for a win…"), choices=way_out)
        winner = self._verdict.winner if self._verdict.winner in self._game.sides else None
        title = verdict_text(self._game, self._verdict).rstrip(".")
        return Card(title, tr("Your game is not touched."), way_out, winner)

    def card(self) -> Card | None:
        """Tell the move on show, and offer the steps."""
        shown, last = self.steps()
        if not self._verdict:
            return None
        if not last:
            return Card(tr("No win to show"), tr("Neither side has a win that can be proved here."))
        title, text = tr("The position"), tr("Step forward to see the line.")
        if told := self._line.told():
            title = tr("{step} of {steps}: {kind}", step=shown, steps=last, kind=told.title)
            text = told.reason.text
        if self._verdict.plies is None:
            text += "\n" + tr("This is one defence. The proof answers them all.")
        return Card(title, text, self.step_choices(), lines=_LINES)

    def steps(self) -> Steps:
        """Count in moves of the line."""
        return self._line.steps

    def show_step(self, step: int) -> None:
        """Show the line up to a move."""
        self._line.show(step)
        self.changed.emit()

    def close(self) -> None:
        """Stop looking."""
        self._thinker.cancel(self)
        super().close()

    def _receive(self, verdict: Verdict) -> None:
        self._verdict = verdict
        if verdict.winner in self._game.sides:
            self._line = ToldLine(self._game, self._position, verdict)
            self.found.emit()
        self.changed.emit()
