"""The solver's look at positions that are to be puzzles."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from core.engine import Position, tasks
from core.engine.rules.puzzle import Posed, Refusal
from core.model.common.engine_client import EngineClient


class PuzzleCheck(QObject):
    """Has the thinking process make a puzzle of each position in turn."""

    changed = Signal()
    finished = Signal()

    seconds_each = 10.0

    def __init__(self, positions: Iterable[Position], engine: EngineClient) -> None:
        super().__init__()
        self.positions = tuple(positions)
        self.results: list[Posed | Refusal] = []
        """Those of the first positions."""
        self._engine = engine
        self._ask()

    def close(self) -> None:
        """Stop checking."""
        self._engine.cancel(self)

    def _ask(self) -> None:
        position = self.positions[len(self.results)]
        self._engine.submit(
            self, tasks.pose, position, receive=self._receive, seconds=self.seconds_each
        )

    def _receive(self, result: Posed | Refusal) -> None:
        self.results.append(result)
        self.changed.emit()
        if len(self.results) < len(self.positions):
            self._ask()
        else:
            self.finished.emit()
