"""How a shared game begins: by inviting, or by joining."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from core.engine import Game, GameError, Position, all_games, tr
from core.engine.rules.time_control import TimeControl
from core.model.friend.connection import Connection
from core.model.friend.connector import Connector, Enquiry, GuestConnector
from core.model.friend.host import Listener
from core.model.friend.session import FriendSession
from core.protocol.admission import Admission
from core.protocol.invitation import Address, Invitation, Place, new_invitation
from core.protocol.messages import Ready, Role, Snapshot, Welcome, clean_name
from core.protocol.pairing import Pairing
from core.protocol.reasons import Reason, RefusedError
from core.protocol.shared_game import SharedGame


class Terms(NamedTuple):
    """What the host chooses."""

    name: str
    side: str
    start: Position
    control: TimeControl | None = None
    coached: frozenset[Role] = frozenset()


def invite(friend: FriendSession, game: Game, terms: Terms, place: Place) -> None:
    """Begin a game that waits for a friend, or raise `GameError` if there is no waiting there."""
    snapshot = Snapshot(
        host_side=terms.side,
        start=str(terms.start),
        time_control=str(terms.control or ""),
        series=secrets.token_hex(16),
        coached=terms.coached,
    )
    shared, name = SharedGame(game, snapshot), clean_name(terms.name)
    pairing = Pairing(new_invitation(place), shared, name, is_host=True)
    connector = _wait(friend, pairing, pairing.invitation)
    pairing.invitation = connector.invitation
    friend.begin(pairing, connector)


def change_place(friend: FriendSession, place: Place) -> bool:
    """Host the game at a place, and say if it has moved. After a `GameError`, it has not."""
    pairing = friend.pairing
    assert pairing
    old, (host, port) = pairing.invitation, place.address
    if old.place == place._replace(address=Address(host, port or old.address.port)):
        return False
    friend.hang_up()  # The port may be the same.
    try:
        friend.use(_wait(friend, pairing, old.moved_to(place)))
    except GameError:
        friend.use(friend.connector_for(pairing, old))
        raise
    return True


def renew_invitation(friend: FriendSession) -> None:
    """Open the guest's place to whoever has a fresh code. The old code and key stop working."""
    pairing = friend.pairing
    assert pairing
    friend.hang_up()
    pairing.admission = pairing.admission.for_new_code()
    friend.use(friend.connector_for(pairing, pairing.invitation.renewed()))


def _wait(friend: FriendSession, pairing: Pairing, invitation: Invitation) -> Connector:
    connector = friend.connector_for(pairing, invitation)
    try:
        if isinstance(connector, Listener):
            connector.choose_port()
    except GameError:
        connector.close(Reason.DROPPED)
        raise
    return connector


class Joiner(QObject):
    """Calls a host. The game in the window stays until the host has let this guest in."""

    joined = Signal()
    failed = Signal(str, bool)
    """Why it has not worked, and whether this goes on trying."""
    other_game = Signal(object, object)
    """This `Game`, and not the session's, is the one that this `Invitation` is for."""

    def __init__(
        self,
        friend: FriendSession,
        game: Game,
        name: str,
        may_discard: Callable[[], bool],
        parent: QObject,
    ) -> None:
        """`may_discard` is asked once the host is known to play this game, until it agrees."""
        super().__init__(parent)
        self._friend, self._game, self._name = friend, game, clean_name(name)
        self._may_discard, self._has_agreed = may_discard, False
        self._connector: GuestConnector | None = None

    def join(self, invitation: Invitation) -> None:
        """Begin to call, in place of any earlier call."""
        self.cancel()
        pairing = self._friend.pairing
        if not pairing or pairing.invitation.code != invitation.code:
            self._enquire(invitation, Admission())
        elif pairing.is_host:
            self.failed.emit(tr("That is your own invitation. Send it to your friend."), False)
        elif self._friend.is_connected or invitation == pairing.invitation:
            self._friend.try_again()
            self.joined.emit()
        else:  # The host has moved, unless this is an older message.
            self._enquire(invitation, pairing.admission)

    def cancel(self) -> None:
        """Stop calling."""
        if self._connector:
            self._connector.close(Reason.DROPPED)
            self._connector = None

    def _enquire(self, invitation: Invitation, admission: Admission) -> None:
        self._connector = enquiry = Enquiry(self._game, invitation, self._name, admission)
        # Queued, so that no prompt opens in the middle of reading a socket.
        enquiry.answered.connect(self._take_answer, Qt.ConnectionType.QueuedConnection)
        enquiry.failed.connect(self.failed)
        enquiry.start()

    def _take_answer(self, ready: Ready) -> None:
        enquiry, pairing = self._connector, self._friend.pairing
        if not isinstance(enquiry, Enquiry):
            return
        self.cancel()
        if pairing and not pairing.is_host and pairing.shared.series == ready.series:
            if pairing.invitation.code == enquiry.invitation.code or pairing.ready() == ready:
                pairing.admission = enquiry.admission
                self._friend.use(self._friend.connector_for(pairing, enquiry.invitation))
                self.joined.emit()
                return
            self._friend.give_up_copy()
        game = next((game for game in all_games() if game.key == ready.game), self._game)
        if game is self._game:
            self._call(enquiry.invitation)
        else:
            self.other_game.emit(game, enquiry.invitation)

    def _call(self, invitation: Invitation) -> None:
        self._has_agreed = self._has_agreed or self._may_discard()
        if not self._has_agreed:
            self.failed.emit("", False)
            return
        connector = GuestConnector(self._game, invitation, self._name, Admission())
        self._connector = connector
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
        pairing = Pairing(connector.invitation, shared, self._name, is_host=False)
        pairing.friend_name, pairing.admission = clean_name(welcome.name), connector.admission
        self._friend.begin(pairing, connector)
        connector.opened.emit(connection, welcome)  # Now for the session to hear.
        self.joined.emit()
