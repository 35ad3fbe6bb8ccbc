"""A match's tie to a friend at another computer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from core.engine import Move
from core.model.library.persister import MatchPersister
from core.model.play.clock import Clock
from core.model.play.match import Match
from core.model.play.match_state import MatchChange
from core.model.play.referee import Referee
from core.protocol.reasons import Reason

if TYPE_CHECKING:  # These are slow to import, and most windows never need them.
    from core.model.friend.connector import Connector
    from core.model.friend.sync import GameSync
    from core.protocol.messages import WishKind
    from core.protocol.pairing import Pairing


class FriendSession(QObject):
    """Has a connector open for just as long as the match has a pairing, however that came about."""

    changed = Signal()
    heard = Signal()
    """The friend has come, moved or made an offer."""
    declined = Signal(str)
    """The friend has turned down an offer of this kind."""
    friend_left = Signal(str)
    """The friend, of this name, has left for good."""

    def __init__(
        self, match: Match, referee: Referee, clock: Clock, persister: MatchPersister
    ) -> None:
        super().__init__(match)
        self.trouble = ""
        """Why the friend is not there, if that is known."""
        self.is_trying = True
        """Whether they may come back with nothing being done here."""
        self.sync: GameSync | None = None
        self._match, self._referee, self._persister = match, referee, persister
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
        return self.sync is not None and self.sync.is_connected

    @property
    def can_hear(self) -> bool:
        """Whether any friend that the game has is there to hear an offer."""
        return self.is_connected or not self.pairing

    @property
    def holds_up_play(self) -> bool:
        """Whether the game is shared with a friend who is not there."""
        return self._match.is_shared and not self.is_connected

    @property
    def is_awaited(self) -> bool:
        """Whether a friend needs this game to come back: to play on, or to hear its end."""
        pairing = self.pairing
        return bool(pairing and pairing.has_met and pairing.is_open)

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
        if self._connector:
            self._note_trouble("", True)
            self._connector.start()

    def leave(self) -> None:
        """Part from the friend. The game stays, as one between two people here."""
        self._stop(Reason.LEFT)
        self._match.part_from_friend()
        self._referee.set_paused(self._referee.can_pause)  # Or a clock would run against nobody.
        self.changed.emit()

    def close(self, *, keep_game: bool) -> None:
        """Hang up as the app ends, saying whether the game will come back."""
        self._stop(Reason.CLOSED if keep_game else Reason.LEFT)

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
            self._stop(Reason.LEFT)
            if pairing:
                self._start(pairing)
            self.changed.emit()
        if change.move and self.sync:
            self.sync.send_changes()

    def _start(self, pairing: Pairing) -> None:
        from core.model.friend.connector import connector_for
        from core.model.friend.sync import GameSync

        self.sync = GameSync(pairing, self._match, self)
        self.sync.changed.connect(self.changed)
        self.sync.heard.connect(self.heard)
        self.sync.declined.connect(self.declined)
        self.sync.rematch_agreed.connect(self._begin_rematch)
        self.sync.cut.connect(self._note_cut)
        connector, self._next_connector = self._next_connector, None
        self._open(connector or connector_for(pairing))

    def _open(self, connector: Connector) -> None:
        assert self.sync
        self._connector = connector
        connector.setParent(self)
        connector.opened.connect(self.sync.attach)
        connector.failed.connect(self._note_trouble)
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

    def _note_cut(self, reason: Reason) -> None:
        if reason is Reason.LEFT and self.pairing:
            name = self.pairing.friend_name
            self.leave()
            self.friend_left.emit(name)
        else:
            is_host = self.pairing is not None and self.pairing.is_host
            self._note_trouble(reason.text, is_host or reason.may_pass)

    def _note_trouble(self, text: str, is_trying: bool) -> None:
        self.trouble, self.is_trying = text, is_trying
        self.changed.emit()
