"""What every use of the board has in common."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from core.engine import Move, Position, tr
from core.model import Ghost, Picture
from core.model._session import Session
from core.shell._card import Card, Choice
from core.shell._description import GameApp


class Activity(QObject):
    """Takes the player's moves, and says what the board, banner and coach's panel show."""

    changed = Signal()
    ended = Signal()

    hints = False
    """Whether a hint may be asked for."""

    def __init__(self, app: GameApp, session: Session) -> None:
        super().__init__(session)
        self.app, self.game, self.session = app, app.game, session

    def picture(self) -> Picture:
        """Return what the board shows."""
        raise NotImplementedError

    def banner(self) -> Card:
        """Return what stands over the board."""
        raise NotImplementedError

    def card(self) -> Card | None:
        """Return what the coach's panel shows."""
        return None

    def activate(self, cell: int) -> None:
        """Act on a clicked cell, by the game's own rules of selection."""
        scene = self.session.scene
        if scene.picture.position and scene.picture.playable:
            result = self.app.activate(scene.picture.position, scene.selection, cell)
            if isinstance(result, Move):
                self.play(result)
            else:
                scene.set_selection(result)

    def play(self, move: Move) -> None:
        """Take a legal move, made while the picture was playable."""

    def place(self) -> tuple[int, int]:
        """Return the step that is shown, and the last step that `go` can show."""
        return 0, 0

    def go(self, step: int) -> None:
        """Show another step."""

    def close(self) -> None:
        """Stop all work, for good."""
        self.session.thinker.cancel(self)
        self.blockSignals(True)
        self.deleteLater()

    def way_out(self) -> Choice:
        """Return the button that goes back to the game."""
        return Choice(tr("Back to the game"), self.ended.emit)


def with_ghosts(picture: Picture, position: Position, line: Sequence[Move]) -> Picture:
    """Add a line of play from `position` to its picture."""
    ghosts = []
    for move in line:
        ghosts.append(Ghost(position.turn, move))
        position = position.play(move)
    return replace(picture, ghosts=tuple(ghosts), playable=False)
