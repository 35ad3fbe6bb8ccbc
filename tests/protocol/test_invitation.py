from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.engine import NotationError
from core.protocol.invitation import (
    USUAL_PORT,
    Address,
    Invitation,
    Place,
    mentions_invitation,
    new_invitation,
    parse_invitation,
    parse_place,
)

TEXT = "192.168.1.20:47444/K7QM-2XH0-91PA-W4RB"
INVITATION = Invitation(Address("192.168.1.20", 47444), "K7QM2XH091PAW4RB")


@pytest.mark.parametrize(
    "typed",
    [
        TEXT,
        TEXT.lower(),
        f"  {TEXT}\r\n",
        f"Come and play: {TEXT}. See you!",
        f"{TEXT} and be quick",
        f"“{TEXT}”",
        f"<http://{TEXT}>",
        f"\ufeff{TEXT}\u200b",
        f"> {TEXT}\n{TEXT}",
        TEXT.replace("-", ""),
        TEXT.replace("-", " "),
        TEXT.replace("-", "–"),
        TEXT.replace("-", " - "),
        TEXT.replace("-91", "-\n91"),
        TEXT.replace(":", "：").replace("/", " / "),
        TEXT.replace("H0-91", "HO-9l"),
        TEXT.replace("H0-91", "Ho-9I"),
    ],
)
def test_an_invitation_as_people_send_and_type_it(typed):
    assert (parse_invitation(typed), mentions_invitation(typed)) == (INVITATION, True)
    by_relay = typed.replace("K7", "relay/9f3k-TT2A/K7").replace("k7", "RELAY / 9F3K TT2A / k7")
    assert parse_invitation(by_relay) == INVITATION._replace(room="9F3KTT2A")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "looks like"),
        ("K7QM-2XH0-91PA-W4RB", "looks like"),
        (TEXT.replace(":47444", ""), "looks like"),
        (TEXT[:-1], "16 letters"),
        (TEXT[:-1] + " I hope", "16 letters"),
        (TEXT.replace("/", "/relay/"), "8 letters"),
        (TEXT.replace("/", "/relay/9F3K-TT2A/")[:-5], "and then 16"),
        (TEXT + "X", "16 letters"),
        (TEXT.replace("47444", "70000"), "port"),
        (TEXT.replace("47444", "0"), "port"),
        (f"{TEXT} or {TEXT.replace('K7', 'K8')}", "several"),
    ],
)
def test_a_faulty_invitation_is_refused_with_the_cause(typed, cause):
    with pytest.raises(NotationError, match=cause):
        parse_invitation(typed)


@pytest.mark.parametrize("is_relay", [False, True])
@pytest.mark.parametrize("host", ["127.0.0.1", "my-pc.example.org", "::1"])
def test_an_invitation_reads_back(host, is_relay):
    invitation = new_invitation(place := Place(Address(host, 1234), is_relay))
    assert (parse_invitation(str(invitation)), invitation.place) == (invitation, place)
    assert parse_place(str(place.address), is_relay=is_relay) == place


def test_codes_hold_80_bits_and_rooms_40_that_do_not_follow_from_them():
    place = Place(Address("localhost"), is_relay=True)
    codes = {new_invitation(place).code for _ in range(1000)}
    rooms = {INVITATION.moved_to(place).room for _ in range(1000)}
    assert [len(set(letters)) for letters in zip(*codes, strict=True)] == [32] * 16
    assert [len(set(letters)) for letters in zip(*rooms, strict=True)] == [32] * 8


def test_an_address_needs_no_port():
    assert parse_place(" LocalHost ", is_relay=False).address == ("localhost", USUAL_PORT)
    assert parse_place("example.org", is_relay=True).address == ("example.org", 4001)
    with pytest.raises(NotationError, match="looks like"):
        parse_place("my house", is_relay=False)
    with pytest.raises(NotationError, match="port"):
        parse_place("example.org:0", is_relay=True)


@given(st.text(alphabet="aK17.:/-[] \né", max_size=60) | st.text())
def test_any_text_is_an_invitation_or_our_own_error(text):
    with suppress(NotationError):
        assert parse_invitation(str(found := parse_invitation(text))) == found
