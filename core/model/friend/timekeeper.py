"""Holds a friend's clock to this computer's own measure of it."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer, Signal

from core.model.play.clock import Clock
from core.model.play.match_state import MatchChange
from core.model.play.read_only_match import ReadOnlyMatch


class Timekeeper(QObject):
    """Our measure of a friend's turn includes the time on the way, so they get an allowance."""

    overran = Signal()
    """The friend's time and allowance are gone, and their app is there but has not said so."""

    lag_seconds = 2.0
    outage_seconds = 15.0
    """A lost connection is noticed within 10 s, and a crash gives a player back up to 5."""

    def __init__(self, match: ReadOnlyMatch, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._match, self._clock = match, clock
        self._allowance = self.lag_seconds
        self._overtime = QTimer(self, singleShot=True)
        self._overtime.timeout.connect(self.overran)
        match.changed.connect(self._follow_match)

    @property
    def allowance(self) -> float:
        """The seconds by which the friend's clock may be ahead of our measure, in this turn."""
        is_in_overtime = self._overtime.isActive()
        return self._overtime.remainingTime() / 1000 if is_in_overtime else self._allowance

    def note_connection(self) -> None:
        """Allow for the time that was counted here while the friend could not play."""
        self._allowance += self.outage_seconds

    def note_message(self) -> None:
        """Begin the overtime only on hearing from the friend, for silence may be the network's."""
        side = self._match.state.friend_side
        is_out = side is not None and self._clock.running == side and not self._clock.left(side)
        if is_out and not self._overtime.isActive():
            self._overtime.start(int(self._allowance * 1000))

    def stop(self) -> None:
        """Call off the overtime."""
        self._overtime.stop()

    def _follow_match(self, change: MatchChange) -> None:
        if change.lines:
            self._allowance = self.lag_seconds
            self.stop()
