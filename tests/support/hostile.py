"""Hands any bytes to a link as a stranger's, and to a game as what a friend has sealed."""

from contextlib import suppress

from core.engine import all_games, format_game, parse_game
from core.protocol import messages as m
from core.protocol.invitation import Address, Invitation
from core.protocol.link import GuestLink, HostLink
from core.protocol.pairing import Pairing
from core.protocol.reasons import Reason, RefusedError
from core.protocol.shared_game import SharedGame

INVITATION = Invitation(Address("127.0.0.1"), "0" * 16)
_SHARE = "4158" + "66" * 31  # A guest's, with the curve's base point.


def pairing_of(game, *, is_host, control=""):
    shared = SharedGame(game, m.Snapshot(game.sides[0], str(game.start), control, series="s"))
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
    snapshot = m.Snapshot(
        first, str(game.start), "60+2", [(move, 61.5)], None, {first: 1.5}, 3, "b" * 32
    )
    snapshot.coached = frozenset(["guest"])
    said = (
        m.Hello(m.VERSION, _SHARE),
        m.Ready(game.key, "b" * 32),
        m.Join(game.key, "Zoë"),
        m.Welcome("Ann", snapshot, "c" * 64),
        m.State(0, str(game.start)),
        m.Move(1, move, 60.5),
        m.Offer(1, m.Wish("takeback", first)),
        m.Decline(1, m.Wish("draw")),
        m.Offer(1, m.Wish("resign", first)),
        m.Enact(3, m.Wish("rematch")),
        m.Bye(Reason.LEFT),
    )
    return b"".join(m.encode(message) + b"\n" for message in said)


CONVERSATIONS = [_conversation(game) for game in all_games()]
OPENINGS = [
    m.encode(m.Hello(m.VERSION, side + _SHARE[2:], key_name)) + b"\n" + b"QUJD" * 20 + b"\n"
    for side, key_name in (("41", None), ("41", "d" * 32), ("42", None))
]


def read(*pieces):
    reader = m.LineReader()
    return (m.decode(line) for piece in pieces for line in reader.feed(piece, 0))


def survive_as_stranger(data):
    """Only `RefusedError` may come of it, and no end is ever trusted."""
    for link in HostLink(lambda _: INVITATION.code), GuestLink(INVITATION.code):
        with suppress(RefusedError):
            assert not list(link.feed(data, 0))
        assert not link.is_trusted


def survive(data):
    """Only `RefusedError` may come of it, a refusal changes nothing, and the game stays sound."""
    heard = []
    with suppress(RefusedError):
        heard.extend(read(data))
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
    again = Pairing.from_json(game, pairing.to_json())
    again.shared.series = pairing.shared.series  # It is filled in where there is none.
    assert again.shared.snapshot() == pairing.shared.snapshot()
    assert (again.offers, again.unheard) == (pairing.offers, pairing.unheard)
    assert parse_game(format_game(record)).tree.record() == record
