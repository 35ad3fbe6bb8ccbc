"""The two clocks of a timed game."""

from __future__ import annotations

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from core.engine.record.node import Node
from core.engine.rules.results import TIME_FORFEIT
from core.engine.rules.time_control import TimeControl, time_control_in
from core.model.play.match import Match

LOW_SECONDS = 10
"""From here on a clock shows tenths."""

_SAVE_SECONDS = 5
_LONGEST_TICK = 3  # A longer gap between two ticks means that the computer was asleep.


class Clock(QObject):
    """Counts the seconds of the turn being played. Those of earlier turns are on the moves."""

    changed = Signal()
    """What the clocks show, or which one runs, may have changed."""
    ran_out = Signal(str)
    """This side has no time left."""

    now = staticmethod(time.monotonic)

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.running: str | None = None
        """The side whose time is being counted."""
        self._match = match
        self._turn: Node | None = None  # The position whose time is being counted.
        self._counted_until = self._unsaved = 0.0
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self._advance)

    @property
    def control(self) -> TimeControl | None:
        """The game's time control, if it has one."""
        return time_control_in(self._match.tree.tags)

    @property
    def applies(self) -> bool:
        """Whether the move being played is timed. Those of a retry are not."""
        return self.control is not None and not self._match.tree.finished

    def left(self, side: str) -> float:
        """Return a side's seconds in the game as it stands."""
        match, control = self._match, self.control
        node = match.tree.root.end() if match.tree.finished else match.current
        if not control or (node.ending == (match.game.opponent(side), TIME_FORFEIT)):
            return 0
        own_moves = (step for step in reversed(node.path()) if step.position.turn != side)
        clocks = (step.clock for step in own_moves if step.clock is not None)
        spent = match.state.spent if node.position.turn == side else 0
        return max(0, next(clocks, control.seconds) - spent)

    def run(self, running: bool) -> None:
        """Count the time of the side to move, or stop. Nothing counts before the first move."""
        match = self._match
        self._count()
        is_timed = running and self.applies and match.current.ply > 0
        self.running = match.current.position.turn if is_timed else None
        self._turn = match.current if is_timed else None
        self._schedule()
        self.changed.emit()

    def allowance(self) -> float | None:
        """Say how long a level may think over the move being played, if that is timed."""
        if not (self.applies and self.control):
            return None
        return self.control.allowance(self.left(self._match.current.position.turn))

    def press(self) -> float | None:
        """End the turn, and return what its side has left, if the move is timed."""
        if not (self.applies and self.control):
            return None
        self._count()
        return round(self.left(self._match.current.position.turn) + self.control.increment, 1)

    def _count(self) -> None:
        passed, self._counted_until = self.now() - self._counted_until, self.now()
        if self._turn is self._match.current and passed < _LONGEST_TICK:
            self._match.spend(passed)
            self._unsaved += passed

    def _schedule(self) -> None:
        """Wake just after the display is due to change, and no more often."""
        self._tick.stop()
        if self.running:
            left = self.left(self.running)
            step = 1 if left > LOW_SECONDS else 0.1
            self._tick.start(int(left % step * 1000) + 2)

    def _advance(self) -> None:
        self._count()
        self.changed.emit()
        if self.running and not self.left(self.running):
            self.ran_out.emit(self.running)
            return
        self._schedule()
        if self._unsaved >= _SAVE_SECONDS:
            self._unsaved = 0
            self._match.store()
