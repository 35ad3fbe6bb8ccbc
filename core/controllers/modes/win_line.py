"""Show me the win."""

from __future__ import annotations

from PySide6.QtCore import Signal

from core.controllers.modes.mode import Mode, Steps, with_ghosts
from core.engine import Game, Position, Verdict, tasks, tr
from core.model.cards import Card, Choice
from core.model.scene import Picture
from core.model.thinker import Thinker
from core.model.words import verdict_text


class WinLineMode(Mode):
    """Steps through a winning line from a position, as ghost pieces."""

    found = Signal()
    """There is a win to show."""

    def __init__(self, game: Game, position: Position, thinker: Thinker) -> None:
        super().__init__()
        self._game, self._position, self._thinker = game, position, thinker
        self._verdict: Verdict | None = None
        self._shown = 0
        thinker.submit(self, tasks.solve, self._position, receive=self._receive)

    def picture(self) -> Picture:
        """Show the line so far."""
        line = self._verdict.line[: self._shown] if self._verdict else ()
        return with_ghosts(Picture.of(self._position), self._position, line)

    def banner(self) -> Card:
        """Say what is proved."""
        way_out = (self.way_out(),)
        if not self._verdict:
            return Card(tr("Looking for a win…"), choices=way_out)
        winner = self._verdict.winner if self._verdict.winner in self._game.sides else None
        title = verdict_text(self._game, self._verdict).rstrip(".")
        return Card(title, tr("Your game is not touched."), way_out, winner)

    def card(self) -> Card | None:
        """Name the move on show, and offer the steps."""
        shown, last = self.steps()
        if not self._verdict:
            return None
        if not last:
            return Card(tr("No win to show"), tr("Neither side has a win that can be proved here."))
        text = tr("Step forward to see the line.")
        if ghosts := self.picture().ghosts:
            side, move = (
                self._game.side_titles[ghosts[-1].side],
                self._game.name_move(ghosts[-1].move),
            )
            text = tr("{side}: {move}", side=side, move=move)
        if self._verdict.plies is None:
            text += "\n" + tr("This is one defence. The proof answers them all.")
        choices = (
            Choice(tr("Back"), (lambda: self.show_step(shown - 1)) if shown else None),
            Choice(
                tr("Forward"), (lambda: self.show_step(shown + 1)) if shown < last else None, True
            ),
        )
        return Card(tr("Step {step} of {steps}", step=shown, steps=last), text, choices)

    def steps(self) -> Steps:
        """Count in moves of the line."""
        won = self._verdict and self._verdict.winner in self._game.sides
        return Steps(self._shown, len(self._verdict.line) if self._verdict and won else 0)

    def show_step(self, step: int) -> None:
        """Show the line up to a move."""
        self._shown = max(0, min(step, self.steps().last))
        self.changed.emit()

    def close(self) -> None:
        """Stop looking."""
        self._thinker.cancel(self)
        super().close()

    def _receive(self, verdict: Verdict) -> None:
        self._verdict = verdict
        if self.steps().last:
            self.found.emit()
        self.show_step(1)
