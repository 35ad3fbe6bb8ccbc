"""What keeps a connection to a friend coming, and the guest's way of doing so."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QTcpSocket

from core.engine import Game
from core.model.friend.connection import Connection
from core.model.friend.dial import Dial
from core.protocol.admission import Admission
from core.protocol.invitation import Invitation
from core.protocol.link import GuestLink
from core.protocol.messages import Join, Message, Ready, Welcome
from core.protocol.reasons import Reason


class Connector(QObject):
    """Produces a connection to the friend, and another whenever that one has ended."""

    opened = Signal(object, object)
    """A `Connection` leads to the friend, who has sent this `Join` or `Welcome`."""
    failed = Signal(str, bool)
    """Why there is no connection, and whether this goes on trying."""
    wrong_code_counted = Signal()
    """A host's `Admission` has one more, and so is to be stored."""
    closed = Signal()

    retry_ms = 1500

    def __init__(self, invitation: Invitation) -> None:
        super().__init__()
        self.invitation = invitation
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self.start)

    def start(self) -> None:
        """Begin, or try again."""
        raise NotImplementedError

    def close(self, reason: Reason) -> None:
        """End every call and connection, and make no more."""
        self.closed.emit()
        self.blockSignals(True)
        for dial in self.findChildren(Dial):
            dial.cancel()
        for connection in self.findChildren(Connection):
            connection.blockSignals(True)
            connection.end(reason)
        self._retry.stop()
        self.deleteLater()


class GuestConnector(Connector):
    """Calls the host, again and again for as long as the trouble may pass."""

    def __init__(self, game: Game, invitation: Invitation, name: str, admission: Admission) -> None:
        """It comes with the `admission`'s key as soon as there is one."""
        super().__init__(invitation)
        self._name, self.admission, self._game = name, admission, game
        self._connection: Connection | None = None
        self._is_calling = self._is_in = False

    def start(self) -> None:
        """Call, unless a call is under way."""
        if not self._is_calling:
            self._is_calling, self._is_in = True, False
            dial = Dial(self.invitation, self, is_host=False)
            dial.answered.connect(self._say_hello)
            dial.failed.connect(self._call_again)

    def _say_hello(self, socket: QTcpSocket) -> None:
        link = GuestLink(self.admission.key or self.invitation.code, self.admission.key_name)
        self._connection = Connection(socket, link, self)
        self._connection.received.connect(self._consider)
        self._connection.ended.connect(self._call_again)

    def _consider(self, message: Message) -> None:
        if not self._connection or self._is_in:
            return
        if isinstance(message, Ready):
            self._introduce(self._connection, message)
        elif isinstance(message, Welcome):
            self._is_in = True
            self._connection.admit()
            self.opened.emit(self._connection, message)
        else:
            self._connection.end(Reason.MALFORMED)

    def _introduce(self, connection: Connection, ready: Ready) -> None:
        connection.send(Join(self._game.key, self._name))

    def _call_again(self, reason: Reason) -> None:
        """Once there is a key, only the friend can make this give up, and not someone between."""
        is_from_friend = self._connection is not None and self._connection.link.is_trusted
        goes_on = reason.may_pass or (bool(self.admission.key) and not is_from_friend)
        self._connection, self._is_calling = None, False
        if goes_on:
            self._retry.start(self.retry_ms)
        self.failed.emit(reason.text, goes_on)


class Enquiry(GuestConnector):
    """Calls only to learn that the host is there, and what it plays. It never asks to join."""

    answered = Signal(object)
    """The host has sent this `Ready`."""

    def _introduce(self, connection: Connection, ready: Ready) -> None:
        self.answered.emit(ready)
