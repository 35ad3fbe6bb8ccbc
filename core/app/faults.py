"""What happens on an unexpected exception, on Ctrl+C, and when the system ends the app."""

from __future__ import annotations

import signal
import socket
import sys
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QObject, QSocketNotifier, QTimer

from core.app.window_controller import WindowController
from core.engine import tr
from core.views.common import messages

_ENDING_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class FaultGuard(QObject):
    """Hooks into the process, so that no fault or signal costs the player a game."""

    def __init__(self, controller: WindowController) -> None:
        super().__init__(controller)
        self._controller = controller
        self._showing = False
        self.has_ended = False
        """Whether a signal has shut the window down."""
        sys.excepthook = self.report
        # Python runs a signal's handler only when it next runs anything. This wakes it, unpolled.
        self._sockets = socket.socketpair()
        self._sockets[1].setblocking(False)
        signal.set_wakeup_fd(self._sockets[1].fileno())
        QSocketNotifier(
            self._sockets[0].fileno(), QSocketNotifier.Type.Read, self
        ).activated.connect(self._end)
        for number in _ENDING_SIGNALS:
            signal.signal(number, lambda *_: None)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Log an exception, save the game, and tell the player."""
        import traceback

        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        log = self._controller.household.folder.log(details)
        if not self._showing:
            self._showing = True
            saved = self._controller.save_all()
            why = (
                tr("Your game has been saved automatically.")
                if saved
                else tr("Please save your game.")
            )
            if log:
                why += " " + tr("The details are in {path}.", path=log)
            # Later, since this may be the middle of a repaint.
            QTimer.singleShot(0, self, lambda: self._show(why, details))

    def _show(self, why: str, details: str) -> None:
        messages.warn(
            self._controller.window, tr("Something went wrong inside the app."), why, details
        )
        self._showing = False

    def _end(self) -> None:
        self._sockets[0].recv(64)
        self.has_ended = True
        self._controller.shut_down()
        QCoreApplication.exit(0)
