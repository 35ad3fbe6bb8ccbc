"""What every use of the board has in common."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from core.engine import Game, Move, Position, tr
from core.model.cards import Card, Choice
from core.model.coach import Coach
from core.model.scene import Ghost, Picture


class Steps(NamedTuple):
    """The step that is shown, and the last one that can be."""

    shown: int = 0
    last: int = 0


class Mode(QObject):
    """Takes the player's moves, and says what the board, banner and coach's card show."""

    changed = Signal()
    ended = Signal()

    def picture(self) -> Picture:
        """Return what the board shows."""
        raise NotImplementedError

    def banner(self) -> Card:
        """Return what stands over the board."""
        raise NotImplementedError

    def card(self) -> Card | None:
        """Return what the coach's card shows."""
        return None

    def coached_position(self) -> Position | None:
        """Return the position that the coach may be asked about."""
        return None

    def play(self, move: Move) -> None:
        """Take a legal move, made while the picture was playable."""

    def edit(self, cell: int) -> None:
        """Take a click on a cell, made while the picture was not yet a position."""

    def steps(self) -> Steps:
        """Say where stepping back and forward stands."""
        return Steps()

    def show_step(self, step: int) -> None:
        """Show another step, or the nearest that there is."""

    def close(self) -> None:
        """Stop all work, for good."""
        self.blockSignals(True)
        self.deleteLater()

    def way_out(self) -> Choice:
        """Return the button that goes back to the game."""
        return Choice(tr("Back to the game"), self.ended.emit)


def hint_card(game: Game, coach: Coach) -> Card | None:
    """Return the card for a hint that has come, or is on its way."""
    if coach.hint:
        title = tr("Hint: {move}", move=game.name_move(coach.hint.move))
        return Card(title, str(coach.hint.reason), (Choice(tr("Hide"), coach.drop_hint),))
    if coach.hinting:
        return Card(tr("Looking for a move…"), choices=(Choice(tr("Cancel"), coach.drop_hint),))
    return None


def with_ghosts(picture: Picture, position: Position, line: Sequence[Move]) -> Picture:
    """Add a line of play from `position` to its picture."""
    ghosts = []
    for move in line:
        ghosts.append(Ghost(position.turn, move))
        position = position.play(move)
    return replace(picture, ghosts=tuple(ghosts), playable=False)
