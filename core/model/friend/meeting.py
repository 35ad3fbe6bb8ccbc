"""How a shared game begins: by inviting, or by joining."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from core.engine import Game, GameError, Position, all_games, tr
from core.engine.rules.time_control import TimeControl
from core.model.friend.connection import Connection
from core.model.friend.connector import Enquiry, GuestConnector, HostConnector
from core.model.friend.session import FriendSession
from core.protocol.invitation import Address, Invitation, new_invitation
from core.protocol.messages import Snapshot, Welcome, clean_name
from core.protocol.pairing import Pairing
from core.protocol.reasons import Reason, RefusedError
from core.protocol.shared_game import SharedGame


class Terms(NamedTuple):
    """What the host chooses."""

    name: str
    side: str
    start: Position
    control: TimeControl | None = None


def invite(friend: FriendSession, game: Game, terms: Terms, address: Address) -> None:
    """Begin a game that waits for a friend, or raise `GameError` if there is no listening there."""
    connector = HostConnector(game, new_invitation(address))
    connector.listen()
    shared = SharedGame(game, Snapshot(terms.side, str(terms.start), str(terms.control or "")))
    friend.begin(
        Pairing(connector.invitation, shared, clean_name(terms.name), is_host=True), connector
    )


def change_host_address(friend: FriendSession, address: Address) -> None:
    """Host the game at another address, or raise `GameError` and stay at the old one."""
    assert friend.pairing
    old = friend.pairing.invitation
    if address.host == old.address.host and address.port in (0, old.address.port):
        return
    friend.hang_up()  # The port may be the same.
    connector = HostConnector(friend.pairing.shared.game, old._replace(address=address))
    try:
        connector.listen()
    except GameError:
        connector = HostConnector(friend.pairing.shared.game, old)
        raise
    finally:
        friend.use(connector)


class Joiner(QObject):
    """Calls a host. The game in the window stays until the host has let this guest in."""

    joined = Signal()
    failed = Signal(str, bool)
    """Why it has not worked, and whether this goes on trying."""
    other_game = Signal(object, object)
    """This `Game`, and not the session's, is the one that this `Invitation` is for."""

    def __init__(
        self, friend: FriendSession, game: Game, may_discard: Callable[[], bool], parent: QObject
    ) -> None:
        """`may_discard` is asked once the host is known to play this game, until it agrees."""
        super().__init__(parent)
        self._friend, self._game = friend, game
        self._may_discard, self._has_agreed = may_discard, False
        self._connector: GuestConnector | None = None

    def join(self, invitation: Invitation, name: str) -> None:
        """Begin to call, in place of any earlier call."""
        self.cancel()
        pairing = self._friend.pairing
        name = clean_name(name)
        if not pairing or pairing.invitation.secret != invitation.secret:
            self._connector = enquiry = Enquiry(self._game, invitation, name)
            # Queued, so that no prompt opens in the middle of reading a socket.
            enquiry.answered.connect(self._call, Qt.ConnectionType.QueuedConnection)
            enquiry.failed.connect(self.failed)
            enquiry.start()
        elif pairing.is_host:
            self.failed.emit(tr("That is your own invitation. Send it to your friend."), False)
        else:
            self._friend.use(GuestConnector(self._game, invitation, name))
            self.joined.emit()

    def cancel(self) -> None:
        """Stop calling."""
        if self._connector:
            self._connector.close(Reason.DROPPED)
            self._connector = None

    def _call(self, key: str) -> None:
        enquiry = self._connector
        if not isinstance(enquiry, Enquiry):
            return
        invitation, name = enquiry.invitation, enquiry.name
        self.cancel()
        game = next((game for game in all_games() if game.key == key), self._game)
        if game is not self._game:
            self.other_game.emit(game, invitation)
            return
        self._has_agreed = self._has_agreed or self._may_discard()
        if not self._has_agreed:
            self.failed.emit("", False)
            return
        self._connector = connector = GuestConnector(game, invitation, name)
        connector.opened.connect(self._enter)
        connector.failed.connect(self.failed)
        connector.start()

    def _enter(self, connection: Connection, welcome: Welcome) -> None:
        connector = self._connector
        assert connector
        try:
            shared = SharedGame(self._game, welcome.game)
        except RefusedError as error:
            connection.end(error.reason)
            return
        self._connector = None
        connector.opened.disconnect(self._enter)
        connector.failed.disconnect(self.failed)
        pairing = Pairing(connector.invitation, shared, connector.name, is_host=False)
        pairing.friend_name = clean_name(welcome.name)
        self._friend.begin(pairing, connector)
        connector.opened.emit(connection, welcome)  # Now for the session to hear.
        self.joined.emit()
