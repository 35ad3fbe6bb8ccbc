"""One end of a shared game: what it has offered, and what the friend may not have heard yet."""

from __future__ import annotations

from msgspec import DecodeError, Struct, field, json

from core.engine import Game, GameError
from core.protocol.admission import Admission
from core.protocol.invitation import Invitation, parse_invitation
from core.protocol.messages import (
    Change,
    Decline,
    Enact,
    Message,
    Move,
    Offer,
    Ready,
    Snapshot,
    State,
    Wish,
    WishKind,
)
from core.protocol.reasons import Reason, RefusedError
from core.protocol.shared_game import SharedGame


class _Stored(Struct):
    """Is part of the autosave's format."""

    invitation: str
    is_host: bool
    own_name: str
    friend_name: str
    game: Snapshot
    has_met: bool
    offers: list[Wish]
    unheard: list[Change]
    admission: Admission = field(default_factory=Admission)


def is_rematch(message: Message) -> bool:
    """Whether a message is the change that begins a rematch."""
    return isinstance(message, Enact) and message.wish.what == "rematch"


class Pairing:
    """Is stored before anything is sent, so whatever a friend has heard outlasts a crash.

    An offer cannot be withdrawn. It stands until it is declined or the game changes, and so the
    side to move can rely on one that it has heard.
    """

    def __init__(
        self, invitation: Invitation, shared: SharedGame, own_name: str, *, is_host: bool
    ) -> None:
        self.invitation, self.shared, self.is_host = invitation, shared, is_host
        self.own_name, self.friend_name = own_name, ""
        self.has_met = not is_host
        self.admission = Admission()
        self.offers: list[Wish] = []
        self.friends_offers: list[Wish] = []
        """Those heard on this connection. They are made again on the next."""
        self.unheard: list[Change] = []

    @classmethod
    def from_json(cls, game: Game, text: str) -> Pairing:
        """Undo `to_json`, or raise `GameError`."""
        try:
            stored = json.decode(text, type=_Stored)
            shared = SharedGame(game, stored.game)
        except (DecodeError, RecursionError, RefusedError) as error:
            raise GameError(str(error)) from None
        invitation = parse_invitation(stored.invitation)
        shared.series = shared.series or invitation.code  # Version 1 knew a game by its code.
        pairing = cls(invitation, shared, stored.own_name, is_host=stored.is_host)
        pairing.friend_name, pairing.admission = stored.friend_name, stored.admission
        pairing.has_met, pairing.unheard = stored.has_met, stored.unheard
        pairing.offers = list(filter(shared.allows, stored.offers))
        return pairing

    def to_json(self) -> str:
        """Write all that must outlast the app."""
        stored = _Stored(
            invitation=str(self.invitation),
            is_host=self.is_host,
            own_name=self.own_name,
            friend_name=self.friend_name,
            game=self.shared.snapshot(),
            has_met=self.has_met,
            offers=self.offers,
            unheard=self.unheard,
            admission=self.admission,
        )
        return json.encode(stored).decode()

    @property
    def own_side(self) -> str:
        """The side that is played at this computer."""
        host_side = self.shared.host_side
        return host_side if self.is_host else self.shared.game.opponent(host_side)

    @property
    def friend_side(self) -> str:
        """The side that is played at the other."""
        return self.shared.game.opponent(self.own_side)

    @property
    def is_open(self) -> bool:
        """Whether the game is still to be played, or the friend may not have heard its end."""
        return not self.shared.is_over or bool(self.unheard)

    @property
    def is_awaited(self) -> bool:
        """Whether a friend needs this end to come back: to play on, or to hear the game's end."""
        return self.has_met and self.is_open

    @property
    def awaits_rematch(self) -> bool:
        """Whether a rematch has been granted here, and the friend has yet to begin it."""
        return any(map(is_rematch, self.unheard))

    @property
    def question(self) -> Wish | None:
        """An offer of the friend's that waits for an answer."""
        unanswered = (wish for wish in self.friends_offers if wish not in self.offers)
        return next((wish for wish in unanswered if len(self.shared.needs(wish)) > 1), None)

    def own_wish(self, what: WishKind) -> Wish:
        """Make a wish of some kind, for this end's side if it is for a side."""
        return Wish(what) if what in ("draw", "rematch") else Wish(what, self.own_side)

    def state(self) -> State:
        """Say how far this end has come."""
        return State(self.shared.count, str(self.shared.record.position))

    def ready(self) -> Ready:
        """Say which game this end holds, and how far it has come."""
        shared = self.shared
        return Ready(shared.game.key, shared.series, str(shared.record.position), shared.count)

    def standing_offers(self) -> list[Offer]:
        """List this end's offers as messages."""
        return [Offer(self.shared.count, wish) for wish in self.offers]

    def move(self, name: str, clock: float | None) -> None:
        """Make this end's move."""
        self._make(Move(self.shared.count + 1, name, clock))

    def offer(self, wish: Wish) -> bool:
        """Consent to a wish, and say whether that is possible and new."""
        is_new = self.shared.allows(wish) and wish not in self.offers
        if is_new:
            self.offers.append(wish)
        return is_new

    def decline(self, wish: Wish) -> Decline:
        """Turn down one of the friend's offers."""
        self.friends_offers.remove(wish)
        return Decline(self.shared.count, wish)

    def enact(self) -> Enact | None:
        """Grant a wish that has all the consent it needs, if it is this end's turn to."""
        if self.shared.turn == self.own_side:
            for wish in self.offers + self.friends_offers:
                if self.shared.needs(wish) <= self._consenting(wish):
                    self._make(change := Enact(self.shared.count + 1, wish))
                    return change
        return None

    def call_time(self) -> Enact:
        """End the game here alone, since the friend's time is up and they have not said so."""
        self._apply(change := Enact(self.shared.count + 1, Wish("time", self.friend_side)))
        self.unheard = []
        return change

    def hear_change(self, change: Change) -> bool:
        """Check and make the friend's change, and say whether it is news."""
        shared = self.shared
        if change.count <= shared.count:
            return False
        if change.count > shared.count + 1:
            raise RefusedError(Reason.OUT_OF_STEP)
        if shared.turn != self.friend_side:
            raise RefusedError(Reason.ILLEGAL)
        if isinstance(change, Enact):
            consenting = self._consenting(change.wish) | {self.friend_side}
            if not shared.needs(change.wish) <= consenting:
                raise RefusedError(Reason.ILLEGAL)
        self._apply(change)
        self.unheard = []
        return True

    def hear_offer(self, offer: Offer) -> None:
        """Note the friend's consent, unless the game has moved on or nobody has asked for it."""
        wish = offer.wish
        if self._is_current(offer.count) and wish not in self.friends_offers:
            if not self.shared.allows(wish):
                raise RefusedError(Reason.ILLEGAL)
            if wish.side != self.own_side or wish in self.offers:
                self.friends_offers.append(wish)

    def hear_decline(self, decline: Decline) -> bool:
        """Drop an offer that the friend has turned down, and say whether there was one."""
        wish = decline.wish
        is_open = wish in self.offers and len(self.shared.needs(wish)) > 1
        if self._is_current(decline.count) and is_open:
            self.offers.remove(wish)
            return True
        return False

    def hear_state(self, state: State) -> None:
        """Check that the friend holds the same game, and forget what they have stored."""
        is_far_behind = state.count < self.shared.count - len(self.unheard)
        if is_far_behind or (self._is_current(state.count) and state != self.state()):
            raise RefusedError(Reason.OUT_OF_STEP)
        self.unheard = [change for change in self.unheard if change.count > state.count]

    def _is_current(self, count: int) -> bool:
        if count > self.shared.count:
            raise RefusedError(Reason.OUT_OF_STEP)
        return count == self.shared.count

    def _consenting(self, wish: Wish) -> set[str]:
        offers = {self.own_side: self.offers, self.friend_side: self.friends_offers}
        return {side for side in offers if wish in offers[side]}

    def _make(self, change: Change) -> None:
        self._apply(change)
        self.unheard.append(change)

    def _apply(self, change: Change) -> None:
        """Every offer lapses with a change, but a resignation stands until the game is over."""
        self.shared.apply(change)
        self.friends_offers = []
        self.offers = [w for w in self.offers if w.what == "resign" and self.shared.allows(w)]
