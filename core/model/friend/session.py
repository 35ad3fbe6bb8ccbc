"""A window's tie to a friend at another computer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from core.engine import Move
from core.model.clock import Clock
from core.model.history import History
from core.model.match import Match
from core.model.referee import Referee
from core.model.storage.keeper import Keeper
from core.protocol.reasons import Reason

if TYPE_CHECKING:  # These are slow to import, and most windows never need them.
    from core.model.friend.door import Door
    from core.model.friend.exchange import Exchange
    from core.protocol.messages import WishKind
    from core.protocol.pairing import Pairing


class Session(QObject):
    """Has a door open for just as long as the match has a pairing, however that came about."""

    changed = Signal()
    heard = Signal()
    """The friend has come, moved or made an offer."""
    declined = Signal(str)
    """The friend has turned down an offer of this kind."""
    friend_left = Signal(str)
    """The friend, of this name, has left for good."""

    def __init__(
        self, match: Match, referee: Referee, clock: Clock, history: History, keeper: Keeper
    ) -> None:
        super().__init__(match)
        self.trouble = ""
        """Why the friend is not there, if that is known."""
        self.is_trying = True
        """Whether they may come back with nothing being done here."""
        self.exchange: Exchange | None = None
        self._match, self._referee, self._history, self._keeper = match, referee, history, keeper
        self._door: Door | None = None
        self._next_door: Door | None = None
        match.loaded.connect(self._follow_match)
        referee.answered.connect(self._note_move)
        match.move_added.connect(self._send_move)
        clock.ran_out.connect(self._call_time)

    @property
    def pairing(self) -> Pairing | None:
        """The match's pairing."""
        return self._match.standing.pairing

    @property
    def is_connected(self) -> bool:
        """Whether the friend is there."""
        return self.exchange is not None and self.exchange.is_connected

    @property
    def is_awaited(self) -> bool:
        """Whether a friend needs this game to come back: to play on, or to hear its end."""
        pairing = self.pairing
        return bool(pairing and pairing.has_met and pairing.is_open)

    def begin(self, pairing: Pairing, door: Door) -> None:
        """Load a pairing's game, with the door that has already been opened for it."""
        self._next_door = door
        self._load(pairing)

    def use(self, door: Door) -> None:
        """Go on with this game through another door, as when the host's address has changed."""
        assert self.exchange
        self.hang_up()
        self.exchange.pairing.invitation = door.invitation
        self._keeper.store()
        self._open(door)

    def hang_up(self) -> None:
        """Close the door, so that another can take its place."""
        self._close_door(Reason.DROPPED)

    def offer(self, what: WishKind) -> None:
        """Offer something, or accept it if the friend has. A side's wish is for this side."""
        if self.exchange:
            self.exchange.offer(self.exchange.pairing.own_wish(what))

    def answer(self, *, accept: bool) -> None:
        """Accept or decline what the friend has offered."""
        if self.exchange and (wish := self.exchange.pairing.question):
            (self.exchange.offer if accept else self.exchange.decline)(wish)

    def try_again(self) -> None:
        """Call the host once more."""
        if self._door:
            self._note_trouble("", True)
            self._door.start()

    def leave(self) -> None:
        """Part from the friend. The game stays, as one between two people here."""
        match = self._match
        self._stop(Reason.LEFT)
        match.standing.pairing = None
        match.rearrange(match.current, match.shown)
        self._referee.set_paused(self._referee.can_pause)  # Or a clock would run against nobody.
        self.changed.emit()

    def close(self, *, keep_game: bool) -> None:
        """Hang up as the app ends, saying whether the game will come back."""
        self._stop(Reason.CLOSED if keep_game else Reason.LEFT)

    def _load(self, pairing: Pairing) -> None:
        from core.model.friend.exchange import game_of

        self._match.load(*game_of(pairing), saved=False)
        if self._match.tree.finished:
            self._keeper.put_aside()

    def _begin_rematch(self) -> None:
        assert self.pairing
        if self._match.modified:  # The last game may have been taken up again since its end.
            self._keeper.put_aside()
        self._load(self.pairing)

    def _follow_match(self) -> None:
        pairing = self.pairing
        if pairing is not (self.exchange and self.exchange.pairing):
            self._stop(Reason.LEFT)
            if pairing:
                self._start(pairing)
            self.changed.emit()

    def _start(self, pairing: Pairing) -> None:
        from core.model.friend.door import door_for
        from core.model.friend.exchange import Exchange

        self.exchange = Exchange(pairing, self._match, self._history, self._keeper, self)
        self.exchange.changed.connect(self.changed)
        self.exchange.heard.connect(self.heard)
        self.exchange.declined.connect(self.declined)
        self.exchange.rematch_agreed.connect(self._begin_rematch)
        self.exchange.cut.connect(self._note_cut)
        door, self._next_door = self._next_door, None
        self._open(door or door_for(pairing))

    def _open(self, door: Door) -> None:
        assert self.exchange
        self._door = door
        door.setParent(self)
        door.opened.connect(self.exchange.attach)
        door.failed.connect(self._note_trouble)
        self._note_trouble("", True)
        door.start()

    def _close_door(self, reason: Reason) -> None:
        if self._door and self.exchange:
            self._door.close(reason)
            self._door = None
            self.exchange.detach()

    def _stop(self, reason: Reason) -> None:
        self._close_door(reason)
        if self.exchange:
            self.exchange.deleteLater()
            self.exchange = None

    def _note_move(self, move: Move, clock: float | None) -> None:
        if self.exchange and self._match.is_shared and self._match.player_to_move.is_person:
            self.exchange.note_move(move, clock)

    def _send_move(self) -> None:
        if self.exchange:
            self.exchange.send_changes()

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
