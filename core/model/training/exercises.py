"""What puzzles and lessons share: a board of their own, on which the computer answers."""

from __future__ import annotations

from PySide6.QtCore import QTimer

from core.controllers.modes import Mode
from core.engine import Move, Position
from core.model.common.scene import BoardState


class Exercise(Mode):
    """A position apart from the game, with the player on the side that moves first in it."""

    reply_ms = 500

    def __init__(self, position: Position) -> None:
        super().__init__()
        self.position = position
        self.side = self.position.turn
        self.solved = False
        self._last: Move | None = None
        self._reply: Move | None = None
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self._answer)

    def board_state(self) -> BoardState:
        """Show the position, playable on the player's turn."""
        playable = self.position.turn == self.side and not self.solved
        return BoardState.of(self.position, self._last, playable=playable)

    def set_out(self, position: Position) -> None:
        """Begin, or begin again, from a position."""
        self._wait.stop()
        self.position, self.side, self.solved, self._last = position, position.turn, False, None
        self.changed.emit()

    def advance(self, move: Move) -> None:
        """Make a move on the board."""
        self.position, self._last = self.position.play(move), move
        self.changed.emit()

    def reply(self, move: Move) -> None:
        """Make the computer's move, after a moment."""
        self._reply = move
        self._wait.start(self.reply_ms)

    def _answer(self) -> None:
        if self._reply:
            self.advance(self._reply)
