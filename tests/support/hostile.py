"""Hands any bytes to the message reader, and what it lets through to a handshake and a game."""

from contextlib import suppress

from core.engine import all_games, format_game, parse_game
from core.protocol import messages as m
from core.protocol.handshake import Handshake
from core.protocol.invitation import Address, Invitation
from core.protocol.pairing import Pairing
from core.protocol.reasons import Reason, RefusedError
from core.protocol.shared_game import SharedGame

INVITATION = Invitation(Address("127.0.0.1"), "0" * 16)


def pairing_of(game, *, is_host, control=""):
    shared = SharedGame(game, m.Snapshot(game.sides[0], str(game.start), control))
    return Pairing(INVITATION, shared, "", is_host=is_host)


def hear(pairing, message):
    """Do as a window does with a message of a game in progress."""
    if isinstance(message, m.Change):
        pairing.hear_change(message)
    elif isinstance(message, m.Offer):
        pairing.hear_offer(message)
    elif isinstance(message, m.Decline):
        pairing.hear_decline(message)
    elif isinstance(message, m.State):
        pairing.hear_state(message)


def _conversation(game):
    move, first = game.name_move(game.start.moves()[0]), game.sides[0]
    snapshot = m.Snapshot(first, str(game.start), "60+2", [(move, 61.5)], None, {first: 1.5}, 3)
    said = (
        m.Hello(m.VERSION, "a" * 32),
        m.Proof("b" * 64),
        m.Join(game.key, "Zoë"),
        m.Welcome("Ann", snapshot),
        m.State(0, str(game.start)),
        m.Move(1, move, 60.5),
        m.Offer(1, m.Wish("takeback", first)),
        m.Decline(1, m.Wish("draw")),
        m.Offer(1, m.Wish("resign", first)),
        m.Enact(3, m.Wish("rematch")),
        m.Bye(Reason.LEFT),
    )
    return b"".join(map(m.encode, said))


CONVERSATIONS = [_conversation(game) for game in all_games()]


def survive(data):
    """Only `RefusedError` may come of it, a refusal changes nothing, and the game stays sound."""
    heard = []
    with suppress(RefusedError):
        heard.extend(m.MessageReader().feed(data, 0))
    handshake = Handshake(INVITATION, is_host=True)
    with suppress(RefusedError):
        for message in heard:
            handshake.answer(message)
    assert not handshake.is_done
    for game in all_games():
        pairing = pairing_of(game, is_host=False, control="60+2")
        for message in heard:
            before = pairing.to_json()
            try:
                if isinstance(message, m.Welcome):
                    _check(Pairing(INVITATION, SharedGame(game, message.game), "", is_host=False))
                hear(pairing, message)
                pairing.enact()
            except RefusedError:
                assert pairing.to_json() == before
        _check(pairing)
    return len(heard)


def _check(pairing):
    game, record = pairing.shared.game, pairing.shared.record
    assert Pairing.from_json(game, pairing.to_json()).to_json() == pairing.to_json()
    assert parse_game(format_game(record)).tree.record() == record
