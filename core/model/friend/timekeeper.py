"""Holds a friend's clock to this computer's own measure of it."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer, Signal

from core.model.play.clock import Clock
from core.model.play.match_state import MatchChange
from core.model.play.read_only_match import ReadOnlyMatch


class Timekeeper(QObject):
    """Our measure of a friend's turn includes the time on the way, so they get an allowance."""

    overran = Signal()
    """The friend's time and reserve are gone, and their app is there but has not said so."""

    lag_seconds = 2.0
    outage_seconds = 15.0
    """A lost connection is noticed within 10 s, and a crash gives a player back up to 5."""
    reserve_seconds = 15.0
    """For a whole game. A fair app calls its own time, so waiting this long costs nothing."""

    def __init__(self, match: ReadOnlyMatch, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._match, self._clock = match, clock
        self.allowance = self.lag_seconds
        """The seconds by which the friend's clock may be ahead of our measure, in this turn."""
        self._reserve = self.reserve_seconds
        self._overtime = QTimer(self, singleShot=True)
        self._overtime.timeout.connect(self.overran)
        match.changed.connect(self._follow_match)

    def note_connection(self) -> None:
        """Allow for the time that was counted here while the friend could not play."""
        self.allowance += self.outage_seconds

    def note_arrival(self) -> None:
        """Allow for the time that our move took to reach the friend, as they now say it has."""
        delay = min(self._match.state.spent, self.outage_seconds)
        self.allowance = max(self.allowance, self.lag_seconds + delay)

    def note_message(self) -> None:
        """Begin the overtime only on hearing from the friend, for silence may be the network's."""
        side = self._match.state.friend_side
        is_out = side is not None and self._clock.running == side and not self._clock.left(side)
        if is_out and not self._overtime.isActive():
            self._overtime.start(int((self.allowance + self._reserve) * 1000))

    def stop(self) -> None:
        """End any overtime. What the allowance did not cover comes out of the reserve."""
        if self._overtime.isActive():
            self._reserve = min(self._reserve, self._overtime.remainingTime() / 1000)
            self._overtime.stop()

    def _follow_match(self, change: MatchChange) -> None:
        if change.lines:
            self.stop()
            self.allowance = self.lag_seconds
        if change.loaded:
            self._reserve = self.reserve_seconds
