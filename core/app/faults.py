"""What happens on an unexpected exception, on Ctrl+C, and when the system ends the app."""

from __future__ import annotations

import signal
import sys
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QObject, QSocketNotifier, QTimer

from core.app.open_game import OpenGame
from core.app.window_controller import WindowController
from core.engine import tr
from core.engine.text import sentences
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
        for number in _ENDING_SIGNALS:
            signal.signal(number, lambda *_: QTimer.singleShot(0, self, self._end))
        QTimer.singleShot(OpenGame.settle_ms, self, self._wake_for_signals)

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
                why = sentences(why, tr("The details are in {path}.", path=log))
            # Later, since this may be the middle of a repaint.
            QTimer.singleShot(0, self, lambda: self._show(why, details))

    def _show(self, why: str, details: str) -> None:
        messages.warn(
            self._controller.window, tr("Something went wrong inside the app."), why, details
        )
        self._showing = False

    def _wake_for_signals(self) -> None:
        """Python runs a handler only when it next runs anything. This wakes it, unpolled."""
        import socket

        self._sockets = reader, writer = socket.socketpair()
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(lambda: reader.recv(64))

    def _end(self) -> None:
        self.has_ended = True
        self._controller.shut_down()
        QCoreApplication.exit(0)
