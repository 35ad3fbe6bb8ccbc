"""A match's tie to a friend at another computer."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from core.engine import Move
from core.model.library.persister import MatchPersister
from core.model.play.clock import Clock
from core.model.play.match import Match
from core.model.play.match_state import MatchChange
from core.model.play.referee import Referee
from core.protocol.reasons import Reason

if TYPE_CHECKING:  # These are slow to import, and most windows never need them.
    from core.model.friend.connector import Connector
    from core.model.friend.farewells import Farewells
    from core.model.friend.sync import GameSync
    from core.protocol.invitation import Invitation
    from core.protocol.messages import WishKind
    from core.protocol.pairing import Pairing


class FriendSession(QObject):
    """Has a connector open for just as long as the match has a pairing, however that came about."""

    changed = Signal()
    heard = Signal()
    """The friend has come, moved or made an offer."""
    declined = Signal(str)
    """The friend has turned down an offer of this kind."""
    parted = Signal(str, object)
    """The friend of this name is gone for good, for this `Reason`: `LEFT` or `OVERRAN`."""

    def __init__(
        self,
        match: Match,
        referee: Referee,
        clock: Clock,
        persister: MatchPersister,
        farewells: Callable[[], Farewells],
    ) -> None:
        super().__init__(match)
        self.trouble = ""
        """Why the friend is not there, if that is known."""
        self.is_trying = True
        """Whether they may come back with nothing being done here."""
        self.sync: GameSync | None = None
        self._match, self._referee, self._persister = match, referee, persister
        self._clock, self._farewells = clock, farewells
        self._is_busy = False
        self._connector: Connector | None = None
        self._next_connector: Connector | None = None
        match.changed.connect(self._follow_match)
        referee.answered.connect(self._note_move)
        clock.ran_out.connect(self._call_time)

    @property
    def pairing(self) -> Pairing | None:
        """The match's pairing."""
        return self._match.state.pairing

    @property
    def is_connected(self) -> bool:
        """Whether the friend is there."""
        return self.sync is not None and self.sync.connection is not None

    @property
    def can_hear(self) -> bool:
        """Whether any friend that the game has is there to hear an offer."""
        return self.is_connected or not self.pairing

    @property
    def holds_up_play(self) -> bool:
        """Whether the game is shared with a friend who is not there."""
        return self._match.is_shared and not (self.sync and self.sync.is_friend_at_board)

    @property
    def is_awaited(self) -> bool:
        """Whether a friend needs this game to come back: to play on, or to hear its end."""
        return self.pairing is not None and self.pairing.is_awaited

    def connector_for(self, pairing: Pairing, invitation: Invitation) -> Connector:
        """Make a connector, which has yet to be started."""
        from core.model.friend.host import Listener, connector_for

        connector = connector_for(pairing, invitation)
        if isinstance(connector, Listener):
            self._farewells().make_way_for(connector)
        return connector

    def begin(self, pairing: Pairing, connector: Connector) -> None:
        """Load a pairing's game, with the connector that has already been opened for it."""
        self._next_connector = connector
        self._load(pairing)

    def use(self, connector: Connector) -> None:
        """Go on through another connector, as when the host's address has changed."""
        assert self.sync
        self.hang_up()
        self.sync.pairing.invitation = connector.invitation
        self._match.store()
        self._open(connector)

    def hang_up(self) -> None:
        """Close the connector, so that another can take its place."""
        self._close_connector(Reason.DROPPED)

    def set_busy(self, is_busy: bool) -> None:
        """Say whether a dialog is open. It asks about this game, so no rematch may replace that."""
        self._is_busy = is_busy
        if is_busy:
            self._pass_on_busy()
        else:  # The answer is yet to be acted on, and may lead to another dialog.
            QTimer.singleShot(0, self, self._pass_on_busy)

    def offer(self, what: WishKind) -> None:
        """Offer something, or accept it if the friend has. A side's wish is for this side."""
        if self.sync:
            self.sync.offer(self.sync.pairing.own_wish(what))

    def answer(self, *, accept: bool) -> None:
        """Accept or decline what the friend has offered."""
        if self.sync and (wish := self.sync.pairing.question):
            (self.sync.offer if accept else self.sync.decline)(wish)

    def try_again(self) -> None:
        """Call the host once more."""
        if self._connector and not self.is_connected:
            self._note_trouble("", True)
            self._connector.start()

    def leave(self) -> None:
        """Part from the friend. The game stays, as one between two people here."""
        self._bid_farewell()
        self._part(Reason.LEFT)

    def give_up_copy(self) -> None:
        """Put this copy of the game in the library, as the host's has gone on without it."""
        self._part(Reason.DROPPED)
        if not self._match.blank:
            self._persister.keep_for_later()

    def close(self, *, keep_game: bool) -> None:
        """Hang up as the app ends, saying whether the game will come back."""
        if not keep_game:
            self._bid_farewell()
        self._stop(Reason.CLOSED if keep_game else Reason.LEFT)

    def _bid_farewell(self) -> None:
        """See that a friend who waits for the game hears that it is left, now or later."""
        if self.sync and self.sync.pairing.is_awaited:
            self._farewells().add(self.sync.pairing, self.sync.connection)

    def _part(self, reason: Reason) -> None:
        self._stop(reason)
        self._match.part_from_friend()
        self._referee.set_paused(self._referee.can_pause)  # Or a clock would run against nobody.
        self.changed.emit()

    def _pass_on_busy(self) -> None:
        if self.sync:
            self.sync.set_busy(self._is_busy)

    def _load(self, pairing: Pairing) -> None:
        from core.model.friend.sync import game_of

        self._match.load(*game_of(pairing), saved=False)
        if self._match.tree.finished:
            self._persister.keep_for_later()

    def _begin_rematch(self) -> None:
        assert self.pairing
        if self._match.modified:  # The last game may have been taken up again since its end.
            self._persister.keep_for_later()
        self._load(self.pairing)

    def _follow_match(self, change: MatchChange) -> None:
        pairing = self.pairing
        if change.loaded and pairing is not (self.sync and self.sync.pairing):
            self._bid_farewell()
            self._stop(Reason.LEFT)
            if pairing:
                self._start(pairing)
            self.changed.emit()
        if change.move and self.sync:
            self.sync.send_changes()

    def _start(self, pairing: Pairing) -> None:
        from core.model.friend.sync import GameSync

        self.sync = GameSync(pairing, self._match, self._clock, self)
        self.sync.set_busy(self._is_busy)
        self.sync.changed.connect(self.changed)
        self.sync.heard.connect(self.heard)
        self.sync.declined.connect(self.declined)
        self.sync.rematch_agreed.connect(self._begin_rematch)
        self.sync.cut.connect(self._note_cut)
        self.sync.time_called.connect(lambda: self._note_cut(Reason.OVERRAN))
        connector, self._next_connector = self._next_connector, None
        self._open(connector or self.connector_for(pairing, pairing.invitation))

    def _open(self, connector: Connector) -> None:
        assert self.sync
        self._connector = connector
        connector.setParent(self)
        connector.opened.connect(self.sync.attach)
        connector.failed.connect(self._note_trouble)
        connector.wrong_code_counted.connect(self._note_wrong_code)
        self._note_trouble("", True)
        connector.start()

    def _close_connector(self, reason: Reason) -> None:
        if self._connector and self.sync:
            self._connector.close(reason)
            self._connector = None
            self.sync.detach()

    def _stop(self, reason: Reason) -> None:
        self._close_connector(reason)
        if self.sync:
            self.sync.deleteLater()
            self.sync = None

    def _note_move(self, move: Move, clock: float | None) -> None:
        if self.sync and self._match.is_shared and self._match.player_to_move.is_person:
            self.sync.note_move(move, clock)

    def _call_time(self, side: str) -> None:
        if self._match.is_shared and side in self._match.people:
            self.offer("time")

    def _note_wrong_code(self) -> None:
        self._match.store()
        if self.pairing and self.pairing.admission.is_retired:
            self.changed.emit()

    def _note_cut(self, reason: Reason) -> None:
        if reason in (Reason.LEFT, Reason.OVERRAN) and self.pairing:
            name = self.pairing.friend_name
            self._part(reason)
            self.parted.emit(name, reason)
        else:
            is_host = self.pairing is not None and self.pairing.is_host
            self._note_trouble(reason.text, is_host or reason.may_pass)

    def _note_trouble(self, text: str, is_trying: bool) -> None:
        self.trouble, self.is_trying = text, is_trying
        self.changed.emit()
