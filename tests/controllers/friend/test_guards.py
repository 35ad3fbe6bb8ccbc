"""What a hosting window does with connections that break the rules. All are on loopback."""

import pytest

from core.model.friend.connection import Connection
from core.model.friend.host import MOST_STRANGERS
from core.protocol import messages as m
from core.protocol.admission import MOST_WRONG_CODES
from core.protocol.link import GuestLink
from core.protocol.reasons import Reason
from tests.support.caller import Caller
from tests.support.driver import press, wait


def line(message):
    return m.encode(message) + b"\n"


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        (b"GET / HTTP/1.1\r\n\r\n", Reason.MALFORMED),
        (b"x" * (m.LONGEST_LINE + 1), Reason.TOO_LARGE),
        (b'{"type":"hello","version":1,"nonce":"%s"}\n' % (b"a" * 32), Reason.VERSION),
        (line(m.Join("qubic", "Eve")), Reason.MALFORMED),
        (line(m.Move(2, "222")), Reason.MALFORMED),
        (line(m.Bye(Reason.LEFT)), Reason.DROPPED),
        (GuestLink("0" * 16).take_unsent(), Reason.USED),
        (GuestLink("0" * 64, "0" * 32).take_unsent(), Reason.UNKNOWN),
        (b"", Reason.SLOW),
    ],
    ids=lambda value: value if isinstance(value, Reason) else "",
)
def test_a_stranger_gets_nothing_and_disturbs_nothing(friends, monkeypatch, said, reason):
    host, guest = friends.meet("qubic", "111")
    wait(lambda: not host.match.state.pairing.unheard)
    changes = []
    host.session.friend.changed.connect(lambda: changes.append(host.banner))
    if reason is Reason.SLOW:
        monkeypatch.setattr(Connection, "hello_ms", 200)
    assert Caller(host).answer_to(said) == line(m.Bye(reason))
    assert (changes, host.notices) == ([], "")
    friends.play(host, guest, "222")


def test_the_invitation_admits_nobody_after_the_friend_even_while_they_are_away(friends):
    host, guest = friends.meet("qubic", "111")
    assert Caller(host).join().reason() is Reason.USED
    assert Caller(host, guest.match.state.pairing.admission).join().reason() is Reason.TAKEN
    guest.dispose()
    host.dispose()
    host = friends.launch("qubic", "host")
    for _ in range(MOST_WRONG_CODES + 1):
        assert Caller(host).join().reason() is Reason.USED
    guest = friends.launch("qubic", "guest")
    friends.together(host, guest)
    friends.play(host, guest, "222")


def test_a_guest_that_never_stored_its_key_can_use_the_code_again(friends):
    host = friends.host("qubic")
    first = Caller(host).join()
    first.hang_up()
    wait(lambda: not host.session.friend.is_connected)
    assert Caller(host).join().admission.key not in ("", first.admission.key)
    assert Caller(host, first.admission).join().reason() is Reason.UNKNOWN


def test_wrong_codes_retire_the_invitation_across_a_restart_and_a_new_one_works(friends):
    host = friends.host("qubic")
    for count in range(MOST_WRONG_CODES):
        if count == 2:
            host.dispose()
            host = friends.launch("qubic", "host")
        assert host.card.startswith("Invited")
        assert Caller(host, code="0" * 16).join().reason() is Reason.SECRET
    assert "Too many wrong codes" in host.card
    assert Caller(host).join().reason() is Reason.RETIRED
    old = host.match.state.pairing.invitation
    host.press("Invitation…", lambda dialog: press(dialog, "New Invitation"))
    assert Caller(host, code=old.code).join().reason() is Reason.SECRET
    assert Caller(host).join().admission.key


def test_a_host_hears_that_an_old_app_has_called(friends):
    host = friends.host("qubic")
    Caller(host).answer_to(b'{"type":"hello","version":1}\n')
    assert "Update both" in host.card


def test_idle_connections_are_limited_and_keep_nobody_out(friends, monkeypatch):
    monkeypatch.setattr(Connection, "hello_ms", 60_000)
    host = friends.host("qubic")
    idlers = [Caller(host) for _ in range(MOST_STRANGERS + 1)]
    assert idlers[0].answer_to(b"") == line(m.Bye(Reason.BUSY))
    assert not any(idler.receive() for idler in idlers[1:])
    assert Caller(host).join().admission.key


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        (m.Move(2, "111"), Reason.ILLEGAL),
        (m.Enact(2, m.Wish("resign", "X")), Reason.ILLEGAL),
        (m.Move(7, "222"), Reason.OUT_OF_STEP),
        (m.Join("qubic", "Again"), Reason.MALFORMED),
        (b"{\n", Reason.ALTERED),
        (b"x" * (m.LONGEST_LINE + 1), Reason.TOO_LARGE),
        ([m.State(0, "")] * (2 * m.MOST_A_SECOND + 1), Reason.TOO_FAST),
    ],
    ids=lambda value: value if isinstance(value, Reason) else "",
)
def test_a_friend_who_breaks_a_rule_is_cut_off_and_the_game_is_safe(friends, said, reason):
    host = friends.host("qubic")
    friend = Caller(host).join()
    host.play("111")
    friend.say(said)
    wait(lambda: reason.text in host.card)
    friend.hang_up()
    assert (host.moves, host.match.is_shared) == (["111"], True)
    (friend := Caller(host, friend.admission).join()).say(m.Move(2, "222"))
    wait(lambda: host.moves == ["111", "222"])


def test_silence_is_noticed(friends, monkeypatch):
    monkeypatch.setattr(Connection, "silence_ms", 200)
    host = friends.host("qubic")
    assert Caller(host).join().reason() is Reason.SILENT
    assert "stopped answering" in host.card


def test_a_name_is_one_plain_line(friends):
    host = friends.host("qubic")
    friend = Caller(host).join('\u202e"]\n[X "master"]\x00{name}')
    assert host.match.tree.name("O") == '"] [X "master"] {name}'
    friend.hang_up()
    host.dispose()
    again = friends.launch("qubic", "host")
    assert (again.match.seats["X"], again.match.is_shared) == ("human", True)
