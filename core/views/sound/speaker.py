"""Plays sounds on a thread of its own, so that the window never waits for a device."""

from __future__ import annotations

import time
from functools import partial
from types import ModuleType

from PySide6.QtCore import QObject, QThreadPool

from core.model.moments import Moment, Moments
from core.model.settings import Setting

_STALE_SECONDS = 0.15


class Speaker(QObject):
    """Sounds each moment in turn, unless muted."""

    def __init__(self, moments: Moments, is_on: Setting[bool]) -> None:
        super().__init__(moments)
        self._is_on = is_on
        self._thread = QThreadPool(self, maxThreadCount=1)
        moments.happened.connect(self._sound)

    def warm_up(self) -> None:
        """Load what is needed now, rather than during the first move."""
        if self._is_on.value:
            self._thread.start(_device)

    def close(self) -> None:
        """Let the sound that is playing end, and drop any others."""
        self._thread.clear()
        self._thread.waitForDone()

    def _sound(self, moment: Moment) -> None:
        if self._is_on.value:
            self._thread.start(partial(_play, moment, time.monotonic()))


def _device() -> ModuleType:
    """Import the device late: it brings in numpy, which start-up does without."""
    from core.views.sound import device

    return device


def _play(moment: Moment, due: float) -> None:
    """Play a sound, but not the tap of a move that has had to wait."""
    if moment is not Moment.MOVE or time.monotonic() - due < _STALE_SECONDS:
        _device().play(moment)
