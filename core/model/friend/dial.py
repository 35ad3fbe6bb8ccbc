"""A call that goes out: to a host, or to a relay at which the two apps find each other."""

from __future__ import annotations

from hashlib import sha256

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtNetwork import QNetworkProxy, QTcpSocket

from core.protocol.invitation import Invitation
from core.protocol.reasons import Reason

_PAIRED = b"ok\n"


def relay_request(room: str, *, is_host: bool) -> bytes:
    """Word the one line that `magic-wormhole-transit-relay` wants. It pairs only unlike sides."""
    token, side = sha256(room.encode()).hexdigest(), ("0" if is_host else "1") * 16
    return f"please relay {token} for side {side}\n".encode()


class Dial(QObject):
    """Ends in `answered` or in `failed`, and then deletes itself."""

    answered = Signal(object)
    """This `QTcpSocket` leads to the other end. Whoever hears of it must take it as a child."""
    waiting = Signal()
    """The relay has been reached, and the other app is awaited there."""
    failed = Signal(object)
    """There is no connection, for this `Reason`."""

    answer_ms = 5000
    room_ms = 45_000
    """How long a host waits at a relay before it calls afresh. It may send nothing meanwhile, so
    it would never know if a router had forgotten the connection."""

    def __init__(self, invitation: Invitation, parent: QObject, *, is_host: bool) -> None:
        super().__init__(parent)
        self._room, self._is_host = invitation.room, is_host
        self._is_over = self._is_waiting = False
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(self._time_out)
        self._deadline.start(self.answer_ms)
        self._socket = socket = QTcpSocket(self)
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.connected.connect(self._begin)
        socket.readyRead.connect(self._read)
        # Queued, for a failure can be reported from inside the call to connect.
        socket.errorOccurred.connect(self._lose, Qt.ConnectionType.QueuedConnection)
        socket.connectToHost(*invitation.address)

    def cancel(self) -> None:
        """Hang up, and say nothing more."""
        if not self._is_over:
            self._finish()
            self._socket.abort()

    def _begin(self) -> None:
        if not self._room:
            self._hand_over()
            return
        self._socket.write(relay_request(self._room, is_host=self._is_host))
        self._is_waiting = True
        self._deadline.start(self.room_ms if self._is_host else self.answer_ms)
        self.waiting.emit()

    def _read(self) -> None:
        if not self._is_over and self._socket.bytesAvailable() >= len(_PAIRED):
            if self._socket.read(len(_PAIRED)).data() == _PAIRED:
                self._hand_over()
            else:
                self._lose()

    def _hand_over(self) -> None:
        self._finish()
        self.answered.emit(self._socket)

    def _time_out(self) -> None:
        if self._is_waiting:
            self._fail(Reason.ABSENT)
        else:
            self._lose()

    def _lose(self) -> None:
        self._fail(Reason.NO_RELAY if self._room else Reason.UNREACHABLE)

    def _fail(self, reason: Reason) -> None:
        if not self._is_over:
            self.cancel()
            self.failed.emit(reason)

    def _finish(self) -> None:
        self._is_over = True
        self._deadline.stop()
        self.deleteLater()
