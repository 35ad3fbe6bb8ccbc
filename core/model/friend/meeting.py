"""How a shared game begins: by inviting, or by joining."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from core.engine import Game, GameError, Position, tr
from core.engine.time_control import TimeControl
from core.model.friend.door import GuestDoor, HostDoor
from core.model.friend.link import Link
from core.model.friend.session import Session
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


def invite(session: Session, game: Game, terms: Terms, address: Address) -> None:
    """Begin a game that waits for a friend, or raise `GameError` if there is no listening there."""
    door = HostDoor(game, new_invitation(address))
    door.listen()
    shared = SharedGame(game, Snapshot(terms.side, str(terms.start), str(terms.control or "")))
    session.begin(Pairing(door.invitation, shared, clean_name(terms.name), is_host=True), door)


def move_house(session: Session, address: Address) -> None:
    """Host the game at another address, or raise `GameError` and stay at the old one."""
    assert session.pairing
    old = session.pairing.invitation
    if address.host == old.address.host and address.port in (0, old.address.port):
        return
    session.hang_up()  # The port may be the same.
    door = HostDoor(session.pairing.shared.game, old._replace(address=address))
    try:
        door.listen()
    except GameError:
        door = HostDoor(session.pairing.shared.game, old)
        raise
    finally:
        session.use(door)


class Joiner(QObject):
    """Calls a host. The game in the window stays until the host has let this guest in."""

    joined = Signal()
    failed = Signal(str, bool)
    """Why it has not worked, and whether this goes on trying."""

    def __init__(
        self, session: Session, game: Game, may_discard: Callable[[], bool], parent: QObject
    ) -> None:
        """`may_discard` is asked before a call that would bring another game, until it agrees."""
        super().__init__(parent)
        self._session, self._game = session, game
        self._may_discard, self._has_agreed = may_discard, False
        self._door: GuestDoor | None = None

    def join(self, invitation: Invitation, name: str) -> None:
        """Begin to call, in place of any earlier call."""
        self.cancel()
        pairing = self._session.pairing
        door = GuestDoor(self._game, invitation, clean_name(name))
        if not pairing or pairing.invitation.secret != invitation.secret:
            self._call(door)
        elif pairing.is_host:
            self.failed.emit(tr("That is your own invitation. Send it to your friend."), False)
        else:
            self._session.use(door)
            self.joined.emit()

    def cancel(self) -> None:
        """Stop calling."""
        if self._door:
            self._door.close(Reason.DROPPED)
            self._door = None

    def _call(self, door: GuestDoor) -> None:
        self._has_agreed = self._has_agreed or self._may_discard()
        if not self._has_agreed:
            self.failed.emit("", False)
            return
        self._door = door
        door.opened.connect(self._enter)
        door.failed.connect(self.failed)
        door.start()

    def _enter(self, link: Link, welcome: Welcome) -> None:
        door = self._door
        assert door
        try:
            shared = SharedGame(self._game, welcome.game)
        except RefusedError as error:
            link.end(error.reason)
            return
        self._door = None
        door.opened.disconnect(self._enter)
        door.failed.disconnect(self.failed)
        pairing = Pairing(door.invitation, shared, door.name, is_host=False)
        pairing.friend_name = clean_name(welcome.name)
        self._session.begin(pairing, door)
        door.opened.emit(link, welcome)  # Now for the session to hear.
        self.joined.emit()
