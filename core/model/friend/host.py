"""The host's two ways of waiting for a friend: at an address of its own, or at a relay."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtNetwork import (
    QAbstractSocket,
    QHostAddress,
    QNetworkInterface,
    QNetworkProxy,
    QTcpServer,
    QTcpSocket,
)

from core.engine import GameError, tr
from core.model.friend.connection import Connection
from core.model.friend.connector import Connector, GuestConnector
from core.model.friend.dial import Dial
from core.protocol.invitation import USUAL_PORT, Address, Invitation
from core.protocol.link import HostLink
from core.protocol.messages import Join, Message, Ready
from core.protocol.pairing import Pairing
from core.protocol.reasons import Reason, RefusedError

MOST_STRANGERS = 8
"""The connections that may be saying hello at once."""

_Kind = QNetworkInterface.InterfaceType
_LIKELY = _Kind.Wifi, _Kind.Ethernet
_BETWEEN_CALLS_MS = 100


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


def connector_for(pairing: Pairing, invitation: Invitation) -> Connector:
    """Make the connector with which a pairing's end follows an invitation."""
    if not pairing.is_host:
        return GuestConnector(pairing.shared.game, invitation, pairing.own_name, pairing.admission)
    return RelayHost(pairing, invitation) if invitation.room else Listener(pairing, invitation)


class HostConnector(Connector):
    """Tells the friend from strangers, who are turned away with no word to the player."""

    former_friend_came = Signal(object, object)
    """The friend of this `Pairing`, one of the `former`, is on this `Connection`."""

    def __init__(self, pairing: Pairing, invitation: Invitation) -> None:
        super().__init__(invitation)
        self.former: Callable[[], list[Pairing]] = list
        """Lists the games that were left, whose friends may call here too."""
        self._pairing = pairing
        self._strangers: list[Connection] = []
        self._friend: Connection | None = None

    def _answer(self, socket: QTcpSocket) -> None:
        if len(self._strangers) >= MOST_STRANGERS:
            self._strangers[0].end(Reason.BUSY)  # The oldest, so that idlers keep nobody out.
        link = HostLink(self._password_for)
        connection = Connection(socket, link, self)
        connection.received.connect(partial(self._consider, connection, link))
        connection.ended.connect(partial(self._forget, connection, link))
        self._strangers.append(connection)

    def _pairing_for(self, key_name: str) -> Pairing:
        named = (each for each in self.former() if key_name and each.admission.key_name == key_name)
        return next(named, self._pairing)

    def _password_for(self, key_name: str) -> str:
        return self._pairing_for(key_name).admission.password_for(key_name, self.invitation.code)

    def _consider(self, connection: Connection, link: HostLink, message: Message) -> None:
        if connection not in self._strangers:
            return
        pairing = self._pairing_for(link.key_name)
        if isinstance(message, Ready):
            connection.send(pairing.ready())
            return
        try:
            self._check(link, message, pairing)
        except RefusedError as error:
            connection.end(error.reason)
            return
        self._strangers.remove(connection)
        connection.admit()
        if pairing is self._pairing:
            self._friend = connection
            self.opened.emit(connection, message)
        else:
            self.former_friend_came.emit(pairing, connection)

    def _check(self, link: HostLink, message: Message, pairing: Pairing) -> None:
        link.check()
        if not isinstance(message, Join):
            raise RefusedError(Reason.MALFORMED)
        if message.game != pairing.shared.game.key:
            raise RefusedError(Reason.OTHER_GAME)
        if self._friend and pairing is self._pairing:
            raise RefusedError(Reason.TAKEN)

    def _forget(self, connection: Connection, link: HostLink, reason: Reason) -> None:
        if connection is self._friend:
            self._friend = None
        elif connection in self._strangers:
            self._strangers.remove(connection)
        if link.had_wrong_code:
            self._pairing.admission.wrong_codes += 1
            self.wrong_code_counted.emit()
        elif reason is Reason.VERSION and not self._friend:  # It may well be the friend.
            self.failed.emit(reason.text, True)


class Listener(HostConnector):
    """Listens at the invitation's address, and never at any other."""

    def __init__(self, pairing: Pairing, invitation: Invitation) -> None:
        super().__init__(pairing, invitation)
        self._server = QTcpServer(self)
        self._server.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._server.newConnection.connect(self._accept)

    def choose_port(self) -> None:
        """Listen for an invitation that is yet to be sent, or raise `GameError`.

        If the usual port is taken, as by the other game or another window, any other will do.
        """
        host, port = self.invitation.address
        if not (self.listen(port) or (port == USUAL_PORT and self.listen(0))):
            raise GameError(self._why_not())
        self.invitation = self.invitation._replace(address=Address(host, self._server.serverPort()))

    def listen(self, port: int) -> bool:
        """Try once to listen, and say whether that worked."""
        address = self._address()
        return not address.isNull() and self._server.listen(address, port)

    def start(self) -> None:
        """Listen where the friend expects it, as soon as that can be done."""
        if self._server.isListening() or self.listen(self.invitation.address.port):
            self.failed.emit("", True)
        else:
            self.failed.emit(self._why_not(), True)
            self._retry.start(self.retry_ms)

    def close(self, reason: Reason) -> None:
        """Stop listening too."""
        self._server.close()
        super().close(reason)

    def _address(self) -> QHostAddress:
        """A name is null. It could stand for another address on another day."""
        host = self.invitation.address.host
        return QHostAddress("127.0.0.1" if host == "localhost" else host)

    def _why_not(self) -> str:
        host, port = self.invitation.address
        gone = QAbstractSocket.SocketError.SocketAddressNotAvailableError
        if self._address().isNull() or self._server.serverError() == gone:
            return tr(
                "{address} is not one of this computer's addresses now. Choose one that is, or "
                "use a relay.",
                address=host,
            )
        reason = self._server.errorString()
        return tr("Port {port} cannot be used: {reason}.", port=port, reason=reason)

    def _accept(self) -> None:
        while self._server.hasPendingConnections():
            self._answer(self._server.nextPendingConnection())


class RelayHost(HostConnector):
    """Opens no port. It keeps one call waiting at the relay, for whoever comes next."""

    def __init__(self, pairing: Pairing, invitation: Invitation) -> None:
        super().__init__(pairing, invitation)
        self._is_calling = self._is_cut_off = False

    def start(self) -> None:
        """Call the relay, unless a call waits there."""
        if not self._is_calling:
            self._is_calling = True
            dial = Dial(self.invitation, self, is_host=True)
            dial.waiting.connect(self._note_relay_is_there)
            dial.answered.connect(self._answer)
            dial.answered.connect(self._call_afresh)
            dial.failed.connect(self._call_again)

    def _note_relay_is_there(self) -> None:
        if self._is_cut_off:
            self._is_cut_off = False
            self.failed.emit("", True)

    def _call_afresh(self) -> None:
        self._is_calling = False
        self._retry.start(_BETWEEN_CALLS_MS)

    def _call_again(self, reason: Reason) -> None:
        if reason is Reason.ABSENT:
            self._call_afresh()
        else:
            self._is_calling, self._is_cut_off = False, True
            self._retry.start(self.retry_ms)
            self.failed.emit(reason.text, True)
