"""Keeps a match in step with its pairing, and the pairing with the friend's."""

from __future__ import annotations

from datetime import date

from PySide6.QtCore import QObject, QTimer, Signal

from core.engine import Move
from core.engine.record.tree import KEY_TAG, GameTree
from core.engine.rules.time_control import TAG
from core.engine.source import fingerprint
from core.model.friend.connection import Connection
from core.model.friend.timekeeper import Timekeeper
from core.model.play.clock import Clock
from core.model.play.match import Match
from core.model.play.match_state import MatchState
from core.model.play.players import Friend
from core.protocol import messages
from core.protocol.messages import (
    Change,
    Decline,
    Enact,
    Join,
    Message,
    Offer,
    State,
    Welcome,
    Wish,
)
from core.protocol.pairing import Pairing, is_rematch
from core.protocol.reasons import Reason, RefusedError


def game_of(pairing: Pairing) -> tuple[GameTree, MatchState]:
    """Make what `Match.load` takes to show a pairing's game."""
    shared = pairing.shared
    tree = GameTree(shared.record)
    for node, clock in zip(tree.current.path()[1:], shared.clocks, strict=True):
        node.clock = clock
    tree.set_date(date.today())
    games_before = int(sum(shared.score.values()))
    tree.tags[KEY_TAG] = fingerprint(f"{shared.series} {games_before}")
    if shared.control:
        tree.tags[TAG] = str(shared.control)
    for side in shared.game.sides:
        tree.set_name(side, pairing.own_name if side == pairing.own_side else pairing.friend_name)
    return tree, MatchState(score=dict(shared.score), pairing=pairing)


class GameSync(QObject):
    """Every step is the same: change the pairing, change and so store the match, and then send."""

    changed = Signal()
    declined = Signal(str)
    """The friend has turned down an offer of this kind."""
    heard = Signal()
    """The friend has come, moved or made an offer."""
    rematch_agreed = Signal()
    """The pairing holds the next game, which the match has yet to load."""
    cut = Signal(object)
    """The connection has ended, for this `Reason`."""
    time_called = Signal()
    """The game has been ended here alone, as the friend's app let their time overrun."""

    pulse_ms = 2000

    def __init__(self, pairing: Pairing, match: Match, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self.pairing, self._match = pairing, match
        self.connection: Connection | None = None
        self._sent = 0  # The count of the last change that has gone out on this connection.
        self._is_busy = False
        self._held_rematch: Message | None = None
        self._timekeeper = Timekeeper(match, clock, self)
        self._timekeeper.overran.connect(self._call_time)
        self._pulse = QTimer(self, interval=self.pulse_ms)
        self._pulse.timeout.connect(lambda: self._send(pairing.state()))

    @property
    def is_friend_at_board(self) -> bool:
        """Whether the friend is connected, and has the game that is on show here."""
        return self.connection is not None and not self.pairing.awaits_rematch

    def attach(self, connection: Connection, greeting: Join | Welcome) -> None:
        """Take up a new connection, and repeat what the friend may have missed."""
        pairing, match = self.pairing, self._match
        self.connection, pairing.has_met, pairing.friends_offers = connection, True, []
        connection.received.connect(self._hear)
        connection.ended.connect(self._lose)
        pairing.friend_name = messages.clean_name(greeting.name) or pairing.friend_name
        new_key = None
        if isinstance(greeting, Welcome):
            pairing.admission.key = greeting.key or pairing.admission.key
        elif not connection.link.key_name:
            new_key = pairing.admission.make_key()
        if match.is_shared:
            match.seat({}, {pairing.friend_side: pairing.friend_name})
        match.store()
        if pairing.is_host:
            self._send(Welcome(pairing.own_name, pairing.shared.snapshot(), new_key))
        self._sent = 0
        self.send_changes()
        self._send(pairing.state(), *pairing.standing_offers())
        self._pulse.start()
        self._timekeeper.note_connection()
        self._settle()
        self.heard.emit()

    def detach(self) -> None:
        """Use the connection no more, and let the game wait."""
        self.connection, self._held_rematch, self.pairing.friends_offers = None, None, []
        self._pulse.stop()
        self._timekeeper.stop()
        self._show_presence()

    def set_busy(self, is_busy: bool) -> None:
        """Say whether the player is away from the board, so that no rematch may begin."""
        self._is_busy = is_busy
        if self._held_rematch and not is_busy:
            rematch, self._held_rematch = self._held_rematch, None
            self._hear(rematch)
        elif self.connection and not is_busy:
            self._settle()

    def note_move(self, move: Move, clock: float | None) -> None:
        """Take in a move made here, which the match is about to play and store."""
        self.pairing.move(self._match.game.name_move(move), clock)

    def send_changes(self) -> None:
        """Send the changes that the match has stored, and that have not gone out yet."""
        self._send(*(change for change in self.pairing.unheard if change.count > self._sent))
        self._sent = self.pairing.shared.count

    def offer(self, wish: Wish) -> None:
        """Consent to a wish: as an offer, or to accept the friend's."""
        if not self.pairing.awaits_rematch and self.pairing.offer(wish):
            self._match.store()
            if not self._enact():
                self._send(Offer(self.pairing.shared.count, wish))
            self._settle()

    def decline(self, wish: Wish) -> None:
        """Turn down the friend's offer."""
        self._send(self.pairing.decline(wish))
        self.changed.emit()

    def _hear(self, message: Message) -> None:
        pairing = self.pairing
        if pairing.is_host and not pairing.admission.is_taken:
            pairing.admission.is_taken = True  # A guest stores its key before it says anything.
            self._match.store()
        if self._is_busy and pairing.shared.is_over and is_rematch(message):
            self._held_rematch = message
        if not self._held_rematch:  # The friend's end waits until this one has begun it too.
            self._timekeeper.note_message()
            self._take(message)

    def _take(self, message: Message) -> None:
        pairing = self.pairing
        try:
            if isinstance(message, State):
                self._hear_state(message)
                return
            if isinstance(message, Change):
                self._hear_change(message)
            elif isinstance(message, Offer):
                pairing.hear_offer(message)
                self.heard.emit()
            elif not isinstance(message, Decline):
                raise RefusedError(Reason.MALFORMED)
            elif pairing.hear_decline(message):
                self._match.store()
                self.declined.emit(message.wish.what)
        except RefusedError as error:
            if self.connection:
                self.connection.end(error.reason)
        self._settle()

    def _hear_state(self, state: State) -> None:
        was_behind, was_at_board = bool(self.pairing.unheard), self.is_friend_at_board
        self.pairing.hear_state(state)
        if was_behind and not self.pairing.unheard:
            self._timekeeper.note_arrival()
        if not was_at_board:
            self._show_presence()

    def _hear_change(self, change: Change) -> None:
        if self.pairing.hear_change(change):
            self._seat_friend()  # It may confirm a rematch, and nobody is asked to move till then.
            self._mirror(change)
            if not self._enact():
                self._send(self.pairing.state(), *self.pairing.standing_offers())
            self.heard.emit()

    def _enact(self) -> bool:
        must_wait = self._is_busy and self.pairing.shared.is_over  # Only a rematch can follow.
        change = None if must_wait else self.pairing.enact()
        if change:
            self._mirror(change)
            self.send_changes()
        return change is not None

    def _call_time(self) -> None:
        self._mirror(self.pairing.call_time())
        self.time_called.emit()

    def _settle(self) -> None:
        self._enact()
        self._show_presence()

    def _mirror(self, change: Change) -> None:
        """Make in the match the change that the pairing has just taken."""
        match, record = self._match, self.pairing.shared.record
        if not isinstance(change, Enact):
            friend = match.player_to_move
            assert isinstance(friend, Friend)
            friend.deliver(record.moves[-1], change.clock, self._timekeeper.allowance)
        elif record.ending:
            match.conclude(record.ending)
        elif change.wish.what == "takeback":
            match.take_back_to(match.current.path()[len(record.moves)])
        else:
            self.rematch_agreed.emit()
        self._show_presence()

    def _show_presence(self) -> None:
        self._seat_friend()
        self.changed.emit()

    def _seat_friend(self) -> None:
        for player in self._match.players.values():
            if isinstance(player, Friend):
                player.set_away(not self.is_friend_at_board)

    def _send(self, *sent: Message) -> None:
        if self.connection:
            self.connection.send(*sent)

    def _lose(self, reason: Reason) -> None:
        self.detach()
        self.cut.emit(reason)
