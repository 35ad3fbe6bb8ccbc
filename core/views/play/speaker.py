"""Plays sounds on a thread of its own, so that the window never waits for a device."""

from __future__ import annotations

import time
from queue import SimpleQueue
from threading import Thread

from PySide6.QtCore import QObject

from core.model.common.settings import Setting
from core.model.play.events import GameEvent

_LONGEST_SECONDS = 1.5
# Any later, they would be of another move.
_PATIENCE = {GameEvent.MOVE: 0.15, GameEvent.THREAT: 0.4}


class Speaker(QObject):
    """Sounds each event in turn, unless it is muted or the event has passed."""

    def __init__(self, is_on: Setting[bool], parent: QObject) -> None:
        super().__init__(parent)
        self._is_on, self._is_closed = is_on, False
        self._waiting = SimpleQueue[tuple[GameEvent, float] | None]()
        self._thread = Thread(target=self._play_each, daemon=True)  # A device may hang for good.

    def warm_up(self) -> None:
        """Load what is needed now, rather than during the first move."""
        if self._is_on.value and self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        """Give the sound that is playing time to end, and drop any others."""
        self._is_closed = True
        self._waiting.put(None)
        if self._thread.is_alive():
            self._thread.join(_LONGEST_SECONDS)

    def sound(self, event: GameEvent) -> None:
        """Play an event's sound, after any others."""
        if self._is_on.value:
            self.warm_up()
            self._waiting.put((event, time.monotonic() + _PATIENCE.get(event, _LONGEST_SECONDS)))

    def _play_each(self) -> None:
        from core.views.play import sounds

        for event, too_late in iter(self._waiting.get, None):
            if self._is_on.value and not self._is_closed and time.monotonic() < too_late:
                sounds.play(event)
