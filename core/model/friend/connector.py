"""The two ways in which a connection to a friend comes about: waiting, and calling."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import (
    QAbstractSocket,
    QHostAddress,
    QNetworkInterface,
    QNetworkProxy,
    QTcpServer,
)

from core.engine import Game, GameError, tr
from core.model.friend.connection import Connection
from core.protocol.invitation import USUAL_PORT, Address, Invitation
from core.protocol.messages import Join, Message, Welcome
from core.protocol.pairing import Pairing
from core.protocol.reasons import Reason

_Kind = QNetworkInterface.InterfaceType
_LIKELY = _Kind.Wifi, _Kind.Ethernet


def own_addresses() -> list[str]:
    """List the IPv4 addresses at which others may reach this computer, the likeliest first."""
    ranked = []
    for interface in QNetworkInterface.allInterfaces():
        if not interface.flags() & QNetworkInterface.InterfaceFlag.IsRunning:
            continue
        for address in (entry.ip() for entry in interface.addressEntries()):
            if address.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
                text = address.toString()
                is_last_resort = address.isLoopback() or address.isLinkLocal()
                is_at_home = text.startswith("192.168.")
                rank = is_last_resort, interface.type() not in _LIKELY, not is_at_home
                ranked.append((rank, text))
    return [text for _, text in sorted(ranked)] or ["127.0.0.1"]


def listening_address(host: str) -> QHostAddress:
    """Listen at an address of this computer alone. Any other is a router's, so listen at all."""
    address = QHostAddress("127.0.0.1" if host == "localhost" else host)
    if address.isLoopback() or address in QNetworkInterface.allAddresses():
        return address
    return QHostAddress(QHostAddress.SpecialAddress.Any)


MOST_STRANGERS = 8
"""The connections that may be saying hello at once."""


class Connector(QObject):
    """Produces a connection to the friend, and another whenever that one has ended."""

    opened = Signal(object, object)
    """A `Connection` leads to the friend, who has sent this `Join` or `Welcome`."""
    failed = Signal(str, bool)
    """Why there is no connection, and whether this goes on trying."""

    retry_ms = 1500

    def __init__(self, game: Game, invitation: Invitation) -> None:
        super().__init__()
        self.invitation = invitation
        self._game = game
        self._retry = QTimer(self, singleShot=True, interval=self.retry_ms)
        self._retry.timeout.connect(self.start)

    def start(self) -> None:
        """Begin, or try again."""
        raise NotImplementedError

    def close(self, reason: Reason) -> None:
        """End every connection, and make no more."""
        self.blockSignals(True)
        for connection in self.findChildren(Connection):
            connection.blockSignals(True)
            connection.end(reason)
        self._retry.stop()
        self.deleteLater()


class HostConnector(Connector):
    """Listens. A stranger is turned away with no word to the player."""

    def __init__(self, game: Game, invitation: Invitation) -> None:
        super().__init__(game, invitation)
        self._strangers: list[Connection] = []
        self._friend: Connection | None = None
        self._server = QTcpServer(self)
        self._server.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._server.newConnection.connect(self._accept)

    def listen(self) -> None:
        """Listen for an invitation that is yet to be sent, or raise `GameError`.

        If the usual port is taken, as by the other game or another window, any other will do.
        """
        host, port = self.invitation.address
        if not (self._listen(port) or (port == USUAL_PORT and self._listen(0))):
            raise GameError(self._why_not())
        self.invitation = self.invitation._replace(address=Address(host, self._server.serverPort()))

    def start(self) -> None:
        """Listen where the friend expects it, as soon as that can be done."""
        if self._server.isListening() or self._listen(self.invitation.address.port):
            self.failed.emit("", True)
        else:
            self.failed.emit(self._why_not(), True)
            self._retry.start()

    def close(self, reason: Reason) -> None:
        """Stop listening too."""
        self._server.close()
        super().close(reason)

    def _listen(self, port: int) -> bool:
        return self._server.listen(listening_address(self.invitation.address.host), port)

    def _why_not(self) -> str:
        port, reason = self.invitation.address.port, self._server.errorString()
        return tr("Port {port} cannot be used: {reason}.", port=port, reason=reason)

    def _accept(self) -> None:
        while self._server.hasPendingConnections():
            if len(self._strangers) >= MOST_STRANGERS:
                self._strangers[0].end(Reason.BUSY)  # The oldest, so that idlers keep nobody out.
            socket = self._server.nextPendingConnection()
            connection = Connection(self.invitation, self, socket, self._game.key)
            connection.received.connect(partial(self._consider, connection))
            connection.ended.connect(partial(self._forget, connection))
            self._strangers.append(connection)

    def _consider(self, connection: Connection, message: Message) -> None:
        if connection is self._friend:
            return
        if not isinstance(message, Join):
            connection.end(Reason.MALFORMED)
        elif message.game != self._game.key:
            connection.end(Reason.OTHER_GAME)
        elif self._friend:
            connection.end(Reason.TAKEN)
        else:
            self._strangers.remove(connection)
            self._friend = connection
            connection.admit()
            self.opened.emit(connection, message)

    def _forget(self, connection: Connection, reason: Reason) -> None:
        if connection is self._friend:
            self._friend = None
        else:
            self._strangers.remove(connection)


class GuestConnector(Connector):
    """Calls the host, again and again for as long as the trouble may pass."""

    def __init__(self, game: Game, invitation: Invitation, name: str) -> None:
        super().__init__(game, invitation)
        self.name = name
        self._connection: Connection | None = None
        self._is_in = False

    def start(self) -> None:
        """Call, unless a call is under way."""
        if not self._connection:
            self._connection, self._is_in = Connection(self.invitation, self), False
            self._connection.trusted.connect(self._introduce)
            self._connection.received.connect(self._consider)
            self._connection.ended.connect(self._call_again)

    def _introduce(self, game: str) -> None:
        if self._connection:
            self._connection.send(Join(self._game.key, self.name))

    def _consider(self, message: Message) -> None:
        if not self._connection or self._is_in:
            return
        if isinstance(message, Welcome):
            self._is_in = True
            self._connection.admit()
            self.opened.emit(self._connection, message)
        else:
            self._connection.end(Reason.MALFORMED)

    def _call_again(self, reason: Reason) -> None:
        self._connection = None
        if reason.may_pass:
            self._retry.start()
        self.failed.emit(reason.text, reason.may_pass)


class Enquiry(GuestConnector):
    """Calls only to learn that the host is there, and what it plays. It never asks to join."""

    answered = Signal(str)
    """The key of the host's game, or nothing if it does not say."""

    def _introduce(self, game: str) -> None:
        self.answered.emit(game)


def connector_for(pairing: Pairing) -> Connector:
    """Make the connector of a game that has come back after a restart."""
    if pairing.is_host:
        return HostConnector(pairing.shared.game, pairing.invitation)
    return GuestConnector(pairing.shared.game, pairing.invitation, pairing.own_name)
