"""One connection: the handshake, then messages, within the limits."""

from __future__ import annotations

import time

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QNetworkProxy, QTcpSocket

from core.protocol.handshake import Handshake
from core.protocol.invitation import Invitation
from core.protocol.messages import LONGEST_LINE, Bye, Message, MessageReader, encode
from core.protocol.reasons import Reason, RefusedError

_LINGER_MS = 1000


class Connection(QObject):
    """Passes nothing on until the other end has proved that it knows the secret. It ends once."""

    trusted = Signal(str)
    """The other end knows the secret. The host plays the game with this key, if it has said."""
    received = Signal(object)
    """A `Message` has come from a trusted end."""
    ended = Signal(object)
    """The connection is over, for this `Reason`."""

    hello_ms = 5000
    """The time from connecting to `admit`."""
    silence_ms = 10_000

    def __init__(
        self,
        invitation: Invitation,
        parent: QObject,
        accepted: QTcpSocket | None = None,
        game: str = "",
    ) -> None:
        """Take the end of an `accepted` socket as the host of a `game`, or else call the host."""
        super().__init__(parent)
        self._socket = socket = accepted or QTcpSocket()
        self._handshake = Handshake(invitation, is_host=accepted is not None, game=game)
        self._reader = MessageReader()
        self._is_open, self._is_admitted, self._has_connected = True, False, bool(accepted)
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(self._time_out)
        self._deadline.start(self.hello_ms)
        socket.setParent(self)
        socket.setReadBufferSize(LONGEST_LINE)
        socket.readyRead.connect(self._read)
        socket.connected.connect(self._greet)
        socket.errorOccurred.connect(self._drop_soon)
        if not accepted:
            socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
            socket.connectToHost(*invitation.address)

    def admit(self) -> None:
        """End the time for saying hello. From now on, only silence has a limit."""
        self._is_admitted = True
        self._socket.setSocketOption(QTcpSocket.SocketOption.LowDelayOption, 1)
        self._deadline.start(self.silence_ms)

    def send(self, *messages: Message) -> None:
        """Send some messages, if the connection is still there."""
        if self._is_open and self._socket.state() == QTcpSocket.SocketState.ConnectedState:
            self._socket.write(b"".join(map(encode, messages)))
            self._socket.flush()

    def end(self, reason: Reason) -> None:
        """Say why, and hang up."""
        self.send(Bye(reason))
        self._close(reason)

    def _greet(self) -> None:
        self._has_connected = True
        self.send(*self._handshake.opening())

    def _read(self) -> None:
        data = bytes(self._socket.readAll().data()) if self._socket.isOpen() else b""
        try:
            for message in self._reader.feed(data if self._is_open else b"", time.monotonic()):
                if self._is_open:
                    self._take(message)
        except RefusedError as error:
            self.end(error.reason)

    def _take(self, message: Message) -> None:
        if isinstance(message, Bye):
            # Only a friend can end the game itself.
            is_believed = self._handshake.is_done or message.reason is not Reason.LEFT
            self._close(message.reason if is_believed else Reason.DROPPED)
        elif self._handshake.is_done:
            if self._is_admitted:
                self._deadline.start(self.silence_ms)
            self.received.emit(message)
        else:
            self.send(*self._handshake.answer(message))
            if self._handshake.is_done:
                self.trusted.emit(self._handshake.game)

    def _time_out(self) -> None:
        if not self._has_connected:
            self._close(Reason.UNREACHABLE)
        else:
            self.end(Reason.SILENT if self._is_admitted else Reason.SLOW)

    def _drop_soon(self) -> None:
        """Not at once, for a failure can be reported from inside a call to connect or send."""
        QTimer.singleShot(0, self, self._drop)

    def _drop(self) -> None:
        self._read()
        self._close(Reason.DROPPED if self._has_connected else Reason.UNREACHABLE)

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
