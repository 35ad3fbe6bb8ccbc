"""What a puzzle and a lesson share: a position of their own, in which the computer answers."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer, Signal

from core.engine import Move, Position
from core.model.common.scene import BoardState


class Exercise(QObject):
    """A position apart from the game, with the player on the side that moves first in it."""

    changed = Signal()

    reply_ms = 500

    def __init__(self, position: Position) -> None:
        super().__init__()
        self.position, self.side = position, position.turn
        self.solved = False
        self._last: Move | None = None
        self._reply: Move | None = None
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self._answer)

    def board_state(self) -> BoardState:
        """Show the position, playable on the player's turn."""
        playable = self.position.turn == self.side and not self.solved
        return BoardState.of(self.position, self._last, playable=playable)

    def _set_out(self, position: Position, *, solved: bool = False) -> None:
        """Begin, or begin again, from a position."""
        self._wait.stop()
        self.position, self.side, self.solved, self._last = position, position.turn, solved, None
        self.changed.emit()

    def _advance(self, move: Move) -> None:
        self.position, self._last = self.position.play(move), move
        self.changed.emit()

    def _reply_with(self, move: Move) -> None:
        """Make the computer's move, after a moment."""
        self._reply = move
        self._wait.start(self.reply_ms)

    def _answer(self) -> None:
        if self._reply:
            self._advance(self._reply)
