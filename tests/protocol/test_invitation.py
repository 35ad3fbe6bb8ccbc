from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.engine import NotationError
from core.protocol.invitation import (
    USUAL_PORT,
    Address,
    Invitation,
    new_invitation,
    parse_address,
    parse_invitation,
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
    assert parse_invitation(typed) == INVITATION


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "looks like"),
        ("K7QM-2XH0-91PA-W4RB", "looks like"),
        (TEXT.replace(":47444", ""), "looks like"),
        (TEXT[:-1], "16 letters"),
        (TEXT[:-1] + " I hope", "16 letters"),
        (TEXT + "X", "16 letters"),
        (TEXT.replace("47444", "70000"), "port"),
        (TEXT.replace("47444", "0"), "port"),
        (f"{TEXT} or {TEXT.replace('K7', 'K8')}", "several"),
    ],
)
def test_a_faulty_invitation_is_refused_with_the_cause(typed, cause):
    with pytest.raises(NotationError, match=cause):
        parse_invitation(typed)


@pytest.mark.parametrize("host", ["127.0.0.1", "my-pc.example.org", "::1"])
def test_an_invitation_reads_back(host):
    invitation = new_invitation(Address(host, 1234))
    assert parse_invitation(str(invitation)) == invitation
    assert parse_address(str(invitation.address)) == invitation.address


def test_secrets_differ_and_hold_80_bits():
    secrets = {new_invitation(Address("localhost")).secret for _ in range(1000)}
    assert len(secrets) == 1000
    assert [len(set(letters)) for letters in zip(*secrets, strict=True)] == [32] * 16


def test_an_address_needs_no_port():
    assert parse_address(" LocalHost ") == ("localhost", USUAL_PORT)
    with pytest.raises(NotationError, match="looks like"):
        parse_address("my house")


@given(st.text(alphabet="aK17.:/-[] \né", max_size=60) | st.text())
def test_any_text_is_an_invitation_or_our_own_error(text):
    with suppress(NotationError):
        assert parse_invitation(str(found := parse_invitation(text))) == found
