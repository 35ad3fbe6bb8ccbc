"""Show me the win."""

from __future__ import annotations

from core.engine import Verdict, tasks, tr
from core.model import Picture
from core.model._session import Session
from core.shell._activities.base import Activity, with_ghosts
from core.shell._card import Card, Choice
from core.shell._description import GameApp
from core.shell._words import verdict_text


class WinLine(Activity):
    """Steps through a winning line from the position being looked at, as ghost pieces."""

    def __init__(self, app: GameApp, session: Session) -> None:
        super().__init__(app, session)
        self._position = session.model.shown
        self._verdict: Verdict | None = None
        self._shown = 0
        session.thinker.submit(self, tasks.solve, self._position, receive=self._receive)

    def picture(self) -> Picture:
        """Show the line so far."""
        line = self._verdict.line[: self._shown] if self._verdict else ()
        return with_ghosts(Picture.of(self._position), self._position, line)

    def banner(self) -> Card:
        """Say what is proved."""
        way_out = (self.way_out(),)
        if not self._verdict:
            return Card(tr("Looking for a win…"), choices=way_out)
        winner = self._verdict.winner if self._verdict.winner in self.game.sides else None
        title = verdict_text(self.game, self._verdict).rstrip(".")
        return Card(title, tr("Your game is not touched."), way_out, winner)

    def card(self) -> Card | None:
        """Name the move on show, and offer the steps."""
        shown, last = self.place()
        if not self._verdict:
            return None
        if not last:
            return Card(tr("No win to show"), tr("Neither side has a win that can be proved here."))
        text = tr("Step forward to see the line.")
        if ghosts := self.picture().ghosts:
            side, move = (
                self.game.side_titles[ghosts[-1].side],
                self.game.name_move(ghosts[-1].move),
            )
            text = tr("{side}: {move}", side=side, move=move)
        if self._verdict.plies is None:
            text += "\n" + tr("This is one defence. The proof answers them all.")
        choices = (
            Choice(tr("Back"), (lambda: self.go(shown - 1)) if shown else None),
            Choice(tr("Forward"), (lambda: self.go(shown + 1)) if shown < last else None, True),
        )
        return Card(tr("Step {step} of {steps}", step=shown, steps=last), text, choices)

    def place(self) -> tuple[int, int]:
        """Count in moves of the line."""
        won = self._verdict and self._verdict.winner in self.game.sides
        return self._shown, len(self._verdict.line) if self._verdict and won else 0

    def go(self, step: int) -> None:
        """Show the line up to a move."""
        self._shown = max(0, min(step, self.place()[1]))
        self.changed.emit()

    def _receive(self, verdict: Verdict) -> None:
        self._verdict = verdict
        if self.place()[1]:
            self.session.model.mark_assisted()
        self.go(1)
