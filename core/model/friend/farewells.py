"""Tells friends who were not there that their game has been left."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from core.engine import GameError, all_games
from core.engine.source import fingerprint, read_bytes
from core.model.common.data_folder import DataFolder
from core.model.friend.connection import Connection
from core.model.friend.connector import Connector
from core.model.friend.host import Listener, connector_for
from core.protocol.messages import Welcome
from core.protocol.pairing import Pairing
from core.protocol.reasons import Reason

_SECONDS = 7 * 24 * 3600


class Farewells(QObject):
    """Keeps each left game's pairing in a file, and its way open, until the friend has heard.

    They get the moves or resignation that they have missed too. After a week it gives up.
    """

    def __init__(self, folder: DataFolder, home: Path, is_wanted: Callable[[str], bool]) -> None:
        """`is_wanted` says whether a game that is not open now needs to listen at an address."""
        super().__init__(folder)
        self._folder, self._home, self._is_wanted = folder, home, is_wanted
        self._files: dict[Pairing, Path] = {}
        self._connectors: dict[Pairing, Connector] = {}
        self._being_told: set[Pairing] = set()
        self._is_closed = False
        for game in all_games():
            for path in home.glob(f"*.{game.key}"):
                with suppress(OSError, GameError):
                    text = read_bytes(path).decode(errors="replace")
                    self._keep(Pairing.from_json(game, text), path, path.stat().st_mtime)

    def add(self, pairing: Pairing, connection: Connection | None) -> None:
        """Take over a game that has been left, and the connection to its friend if there is one."""
        pairing.admission.take_back_new_code()
        path = self._home / f"{fingerprint(pairing.shared.series)}.{pairing.shared.game.key}"
        self._folder.write(path, pairing.to_json())
        self._keep(pairing, path, time.time())
        if connection:
            connection.received.disconnect()
            connection.ended.disconnect()
            connection.setParent(self)
            self._tell(pairing, connection)
        else:
            self._deliver_soon()

    def deliver(self) -> None:
        """Call or wait for each friend, in the way that their game used."""
        if self._is_closed:
            return
        for pairing in self._files.keys() - self._connectors.keys() - self._being_told:
            connector = connector_for(pairing, pairing.invitation)
            address = pairing.invitation.address
            if not isinstance(connector, Listener):
                connector.start()
            elif not self._is_wanted(str(address)) and connector.listen(address.port):
                self._answer_through(connector)
            else:  # It never waits for the port, which another window's game may want back.
                continue
            connector.setParent(self)
            connector.opened.connect(partial(self._greet, pairing))
            self._connectors[pairing] = connector

    def make_way_for(self, listener: Listener) -> None:
        """Leave a port to a game that is being played, and answer through that meanwhile."""
        for pairing, connector in list(self._connectors.items()):
            is_on_port = connector.invitation.address.port == listener.invitation.address.port
            if isinstance(connector, Listener) and is_on_port:
                self._hang_up(pairing)
        self._answer_through(listener)

    def close(self) -> None:
        """Stop until the next launch."""
        self._is_closed = True
        for pairing in list(self._connectors):
            self._hang_up(pairing)

    def _keep(self, pairing: Pairing, path: Path, since: float) -> None:
        self._files[pairing] = path
        left = min(since + _SECONDS - time.time(), _SECONDS)
        if left > 0:
            QTimer.singleShot(int(left * 1000), self, partial(self._drop, pairing))
        else:
            self._drop(pairing)

    def _answer_through(self, listener: Listener) -> None:
        listener.former = lambda: [pairing for pairing in self._files if pairing.is_host]
        listener.former_friend_came.connect(self._greet)
        listener.closed.connect(self._deliver_soon)

    def _deliver_soon(self) -> None:
        """Not at once, since a game that has let go of a port may be about to take it again."""
        QTimer.singleShot(0, self, self.deliver)

    def _greet(self, pairing: Pairing, connection: Connection, *greeting: object) -> None:
        if pairing.is_host:
            connection.send(Welcome(pairing.own_name, pairing.shared.snapshot()))
        resignations = (offer for offer in pairing.standing_offers() if offer.wish.what == "resign")
        connection.send(*pairing.unheard, *resignations)
        self._tell(pairing, connection)

    def _tell(self, pairing: Pairing, connection: Connection) -> None:
        self._being_told.add(pairing)
        connection.ended.connect(partial(self._note_end, pairing))
        connection.part()

    def _note_end(self, pairing: Pairing, reason: Reason) -> None:
        self._being_told.discard(pairing)
        if reason is Reason.LEFT:
            self._drop(pairing)
        else:
            self._deliver_soon()

    def _drop(self, pairing: Pairing) -> None:
        if path := self._files.pop(pairing, None):
            with suppress(OSError):
                path.unlink()
        self._hang_up(pairing)

    def _hang_up(self, pairing: Pairing) -> None:
        if connector := self._connectors.pop(pairing, None):
            connector.close(Reason.CLOSED)
