"""The two ways in which a connection to a friend comes about: waiting, and calling."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QNetworkProxy, QTcpServer

from core.engine import Game, GameError, tr
from core.model.friend.addresses import listening_address
from core.model.friend.link import Link
from core.protocol.invitation import USUAL_PORT, Address, Invitation
from core.protocol.messages import Join, Message, Welcome
from core.protocol.pairing import Pairing
from core.protocol.reasons import Reason

MOST_STRANGERS = 8
"""The connections that may be saying hello at once."""


class Door(QObject):
    """Produces a link to the friend, and another whenever that one has ended."""

    opened = Signal(object, object)
    """A `Link` leads to the friend, who has sent this `Join` or `Welcome`."""
    failed = Signal(str, bool)
    """Why there is no link, and whether this goes on trying."""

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
        """End every link, and make no more."""
        self.blockSignals(True)
        for link in self.findChildren(Link):
            link.blockSignals(True)
            link.end(reason)
        self._retry.stop()
        self.deleteLater()


class HostDoor(Door):
    """Listens. A stranger is turned away with no word to the player."""

    def __init__(self, game: Game, invitation: Invitation) -> None:
        super().__init__(game, invitation)
        self._strangers: list[Link] = []
        self._friend: Link | None = None
        self._server = QTcpServer(self)
        self._server.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._server.newConnection.connect(self._accept)

    def listen(self) -> None:
        """Listen for an invitation that is yet to be sent, or raise `GameError`.

        If the usual port is taken, as by the other game's window, any other will do.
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
            link = Link(self.invitation, self, self._server.nextPendingConnection())
            link.received.connect(partial(self._consider, link))
            link.ended.connect(partial(self._forget, link))
            self._strangers.append(link)

    def _consider(self, link: Link, message: Message) -> None:
        if link is self._friend:
            return
        if not isinstance(message, Join):
            link.end(Reason.MALFORMED)
        elif message.game != self._game.key:
            link.end(Reason.OTHER_GAME)
        elif self._friend:
            link.end(Reason.TAKEN)
        else:
            self._strangers.remove(link)
            self._friend = link
            link.admit()
            self.opened.emit(link, message)

    def _forget(self, link: Link, reason: Reason) -> None:
        if link is self._friend:
            self._friend = None
        else:
            self._strangers.remove(link)


class GuestDoor(Door):
    """Calls the host, again and again for as long as the trouble may pass."""

    def __init__(self, game: Game, invitation: Invitation, name: str) -> None:
        super().__init__(game, invitation)
        self.name = name
        self._link: Link | None = None
        self._is_in = False

    def start(self) -> None:
        """Call, unless a call is under way."""
        if not self._link:
            self._link, self._is_in = Link(self.invitation, self), False
            self._link.trusted.connect(self._introduce)
            self._link.received.connect(self._consider)
            self._link.ended.connect(self._call_again)

    def _introduce(self) -> None:
        if self._link:
            self._link.send(Join(self._game.key, self.name))

    def _consider(self, message: Message) -> None:
        if not self._link or self._is_in:
            return
        if isinstance(message, Welcome):
            self._is_in = True
            self._link.admit()
            self.opened.emit(self._link, message)
        else:
            self._link.end(Reason.MALFORMED)

    def _call_again(self, reason: Reason) -> None:
        self._link = None
        if reason.may_pass:
            self._retry.start()
        self.failed.emit(reason.text, reason.may_pass)


def door_for(pairing: Pairing) -> Door:
    """Make the door of a game that has come back after a restart."""
    if pairing.is_host:
        return HostDoor(pairing.shared.game, pairing.invitation)
    return GuestDoor(pairing.shared.game, pairing.invitation, pairing.own_name)
