"""What is said about a friend who is elsewhere: their offers, and their absence."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from core.controllers.actions import Actions
from core.engine import Phrase, tr
from core.engine.text import sentences
from core.model.common.status import Card, Choice
from core.model.session import GameSession
from core.protocol.reasons import Reason
from core.views.common.words import friend_name, friend_title, waiting_for

if TYPE_CHECKING:
    from core.protocol.pairing import Pairing

_OWN_OFFERS = {
    "draw": Phrase("You have offered a draw."),
    "takeback": Phrase("You have asked to take back your move."),
    "rematch": Phrase("You have offered a rematch."),
    "resign": Phrase("You have resigned."),
}


class FriendCards:
    """Adds to the game's banner, and has a card while there is something to do about the friend."""

    def __init__(self, session: GameSession, actions: Actions) -> None:
        self._match, self._friend, self._act = session.match, session.friend, actions.for_button

    def banner(self, usual: Card) -> Card:
        """Put an offer, or a wait, before whatever the banner would say."""
        pairing, friend = self._friend.pairing, self._friend
        if not pairing:
            return usual
        if wish := pairing.question:
            answers = (
                Choice(tr("Decline"), partial(friend.answer, accept=False)),
                Choice(tr("Accept"), partial(friend.answer, accept=True), primary=True),
            )
            return _question(pairing, wish.what)._replace(choices=answers, side=usual.side)
        if self._match.browsing or self._match.analysing:
            return usual
        if friend.holds_up_play:
            text = tr("The game is safe, and goes on when you are both here.")
            if friend.is_connected:
                text = tr("The rematch begins when they are back at the board.")
            elif not pairing.has_met:
                text = tr("The game begins when they join.")
            return Card(self._waiting(pairing), text, side=pairing.friend_side)
        offers = [
            str(_OWN_OFFERS[wish.what]) for wish in pairing.offers if wish.what in _OWN_OFFERS
        ]
        return usual._replace(text=offers[-1]) if offers else usual

    def card(self) -> Card | None:
        """Say why the game waits."""
        pairing, friend = self._friend.pairing, self._friend
        is_waiting = self._match.is_shared and not friend.is_connected
        return self._absence(pairing) if pairing and is_waiting else None

    def _waiting(self, pairing: Pairing) -> str:
        return waiting_for(friend_name(pairing))

    def _absence(self, pairing: Pairing) -> Card:
        friend = self._friend
        first = Choice(tr("Invitation…"), self._act("invitation"), primary=not pairing.has_met)
        stop = Choice(tr("Stop"), self._act("part"))
        if pairing.admission.is_retired:
            return Card(tr("Invite again"), Reason.RETIRED.text, (first, stop))
        if not pairing.has_met:
            text = friend.trouble or tr("Send your friend the invitation, and keep this open.")
            return Card(tr("Invited"), text, (first, stop))
        advice = tr("Their app calls again by itself while it is open.")
        if pairing.admission.is_renewed:
            advice = tr("Send them the new invitation.")
        if not pairing.is_host:
            advice = tr("This app keeps calling. If the host sends a new invitation, join with it.")
            first = Choice(tr("Join…"), self._act("join"))
        if not friend.is_trying:
            advice = tr("You can also go on with Game ▸ Play a Friend ▸ By Message.")
            first = Choice(tr("Try again"), friend.try_again, primary=True)
        text = sentences(friend.trouble, advice)
        return Card(tr("Not connected"), text, (first, Choice(tr("Leave…"), self._act("part"))))


def _question(pairing: Pairing, what: str) -> Card:
    name = friend_title(pairing)
    if what == "draw":
        return Card(tr("A draw?"), tr("{name} offers a draw.", name=name))
    if what == "rematch":
        return Card(tr("Another game?"), tr("{name} offers a rematch.", name=name))
    return Card(tr("Take it back?"), tr("{name} asks to take back a move.", name=name))
