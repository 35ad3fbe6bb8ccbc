"""One connection: a socket, its `Link`, and the limits on time."""

from __future__ import annotations

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtNetwork import QTcpSocket

from core.protocol.link import Link
from core.protocol.messages import LONGEST_LINE, Bye, Message
from core.protocol.reasons import Reason, RefusedError

_LINGER_MS = 1000


class Connection(QObject):
    """Passes nothing on until the other end has shown that it knows the password. It ends once."""

    received = Signal(object)
    """A `Message` has come from a trusted end. The first is its `Ready`."""
    ended = Signal(object)
    """The connection is over, for this `Reason`."""

    hello_ms = 5000
    """The time from connecting to `admit`."""
    silence_ms = 10_000

    def __init__(self, socket: QTcpSocket, link: Link, parent: QObject) -> None:
        """Take over a socket that is connected."""
        super().__init__(parent)
        self.link, self._socket = link, socket
        self._is_open, self._is_admitted, self._is_parting = True, False, False
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(self._time_out)
        self._deadline.start(self.hello_ms)
        socket.setParent(self)
        socket.setReadBufferSize(LONGEST_LINE)
        socket.setSocketOption(QTcpSocket.SocketOption.LowDelayOption, 1)
        socket.readyRead.connect(self._read)
        # Queued, for a failure can be reported from inside a call to send.
        socket.errorOccurred.connect(self._drop, Qt.ConnectionType.QueuedConnection)
        QTimer.singleShot(0, self, self._read)  # A hello may have come with a relay's answer.

    def admit(self) -> None:
        """End the time for saying hello. From now on, only silence has a limit."""
        self._is_admitted = True
        self._deadline.start(self.silence_ms)

    def send(self, *messages: Message) -> None:
        """Send some messages, if the connection is still there."""
        for message in messages:
            self.link.send(message)
        data = self.link.take_unsent()
        is_connected = self._socket.state() == QTcpSocket.SocketState.ConnectedState
        if data and self._is_open and is_connected:
            self._socket.write(data)
            self._socket.flush()

    def end(self, reason: Reason) -> None:
        """Say why, and hang up."""
        self.send(Bye(reason))
        self._close(reason)

    def part(self) -> None:
        """Say that the player has left. It ends as `LEFT` only once the other end has heard."""
        self._is_parting = True
        self._deadline.start(self.silence_ms)
        self.send(Bye(Reason.LEFT))

    def _read(self) -> None:
        if not (self._is_open and self._socket.isOpen()):
            return
        try:
            for message in self.link.feed(bytes(self._socket.readAll().data()), time.monotonic()):
                self._take(message)
                if not self._is_open:
                    break
            self.send()
        except RefusedError as error:
            self.end(error.reason)

    def _take(self, message: Message) -> None:
        if isinstance(message, Bye) and message.reason is Reason.LEFT and not self._is_parting:
            self.end(Reason.LEFT)
        elif isinstance(message, Bye):
            self._close(message.reason)
        elif not self._is_parting:
            if self._is_admitted:
                self._deadline.start(self.silence_ms)
            self.received.emit(message)

    def _time_out(self) -> None:
        self.end(Reason.SILENT if self._is_admitted else Reason.SLOW)

    def _drop(self) -> None:
        self._read()
        self._close(Reason.DROPPED)

    def _close(self, reason: Reason) -> None:
        if self._is_open:
            self._is_open = False
            self._deadline.stop()
            self._socket.disconnectFromHost()
            if self._socket.bytesToWrite():
                QTimer.singleShot(_LINGER_MS, self, self.deleteLater)
            else:
                self.deleteLater()
            self.ended.emit(reason)
