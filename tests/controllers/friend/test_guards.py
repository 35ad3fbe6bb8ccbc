"""What a hosting window does with connections that break the rules. All are on loopback."""

import socket
from contextlib import suppress

import pytest

from core.engine import find_game
from core.model.friend.connection import Connection
from core.model.friend.connector import MOST_STRANGERS
from core.model.library.autosave_file import parse_autosave
from core.protocol import messages as m
from core.protocol.handshake import Handshake
from core.protocol.reasons import Reason
from tests.support import TESTS
from tests.support.driver import wait

HELLO = m.encode(m.Hello(m.VERSION, "a" * 32))


class Caller:
    def __init__(self, host):
        self.invitation = host.match.state.pairing.invitation
        self.socket = socket.create_connection(self.invitation.address)
        self.socket.setblocking(False)
        self.heard, self.is_over, self._reader = [], False, m.MessageReader()

    def say(self, data):
        self.socket.sendall(data if isinstance(data, bytes) else m.encode(data))

    def listen(self):
        with suppress(BlockingIOError):
            try:
                data = self.socket.recv(1 << 16)
            except ConnectionError:
                data = b""
            self.heard += self._reader.feed(data, 0)
            self.is_over = not data
        return self.heard

    def join(self, name="Eve"):
        handshake = Handshake(self.invitation, is_host=False)
        self.say(*handshake.opening())
        wait(self.listen)
        self.say(*handshake.answer(self.heard[0]))
        self.say(m.Join("qubic", name))
        wait(lambda: len(self.listen()) > 2)
        return self

    def reason(self):
        wait(lambda: self.listen() is None or self.is_over)
        self.socket.close()
        return self.heard[-1].reason


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        (b"GET / HTTP/1.1\r\n\r\n", Reason.MALFORMED),
        (b"x" * (m.LONGEST_LINE + 1), Reason.TOO_LARGE),
        (b'{"type":"hello","version":2}\n', Reason.VERSION),
        (m.encode(m.Join("qubic", "Eve")), Reason.MALFORMED),
        (HELLO + m.encode(m.Move(2, "222")), Reason.MALFORMED),
        (HELLO + m.encode(m.Proof("0" * 64)) + m.encode(m.Join("qubic", "Eve")), Reason.SECRET),
        (HELLO, Reason.SLOW),
    ],
    ids=lambda value: value if isinstance(value, Reason) else "",
)
def test_a_stranger_gets_nothing_and_disturbs_nothing(friends, monkeypatch, said, reason):
    host, guest = friends.meet("qubic", "111")
    changes = []
    host.session.friend.changed.connect(lambda: changes.append(host.banner))
    if reason is Reason.SLOW:
        monkeypatch.setattr(Connection, "hello_ms", 200)
    (stranger := Caller(host)).say(said)
    assert stranger.reason() is reason
    assert {type(message) for message in stranger.heard} <= {m.Hello, m.Bye}
    assert (changes, host.notices) == ([], "")
    friends.play(host, guest, "222")


def test_a_stranger_cannot_end_the_game_nor_take_the_friends_place(friends):
    host, guest = friends.meet("qubic", "111")
    (stranger := Caller(host)).say(m.Bye(Reason.LEFT))
    wait(lambda: stranger.listen() or stranger.is_over)
    assert Caller(host).join().reason() is Reason.TAKEN
    friends.play(host, guest, "222")
    assert host.match.tree.name("O") == "Ben"


def test_idle_connections_are_limited_and_keep_nobody_out(friends, monkeypatch):
    monkeypatch.setattr(Connection, "hello_ms", 60_000)
    host = friends.host("qubic")
    idlers = [Caller(host) for _ in range(MOST_STRANGERS + 1)]
    assert idlers[0].reason() is Reason.BUSY
    assert not any(idler.listen() for idler in idlers[1:])
    assert isinstance(Caller(host).join().heard[2], m.Welcome)


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        (m.Move(2, "111"), Reason.ILLEGAL),
        (m.Enact(2, m.Wish("resign", "X")), Reason.ILLEGAL),
        (m.Move(7, "222"), Reason.OUT_OF_STEP),
        (m.Join("qubic", "Again"), Reason.MALFORMED),
        (b"{\n", Reason.MALFORMED),
        (b"x" * (m.LONGEST_LINE + 1), Reason.TOO_LARGE),
        (m.encode(m.State(0, "")) * (2 * m.MOST_A_SECOND + 1), Reason.TOO_FAST),
    ],
    ids=lambda value: value if isinstance(value, Reason) else "",
)
def test_a_friend_who_breaks_a_rule_is_cut_off_and_the_game_is_safe(friends, said, reason):
    host = friends.host("qubic")
    friend = Caller(host).join()
    host.play("111")
    friend.say(said)
    wait(lambda: reason.text in host.card)
    friend.socket.close()
    assert (host.moves, host.match.is_shared) == (["111"], True)
    (friend := Caller(host).join()).say(m.Move(2, "222"))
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
    friend.socket.close()
    host.dispose()
    again = friends.launch("qubic", "host")
    assert (again.match.seats["X"], again.match.is_shared) == ("human", True)


def test_a_damaged_pairing_leaves_an_ordinary_game(friends):
    host, _ = friends.meet("qubic", "111 222")
    host.dispose()
    (path,) = friends.home.glob("host/autosave/*.qubic")
    path.write_text(path.read_text().replace("1. 111 222", "1. 111 333"))
    again = friends.launch("qubic", "host")
    assert (again.moves, again.match.state.pairing) == (["111", "333"], None)
    assert "what tied it to your friend could not be read" in again.notices


def test_the_sample_of_a_shared_games_autosave_opens_whole():
    data = (TESTS / "samples/format-2/friend/autosave.qubic").read_bytes()
    tree, state, _, _, notices = parse_autosave(data, find_game("qubic"))
    pairing = state.pairing
    assert (notices, tree.current.clock, state.spent) == ((), 303, 4.2)
    assert (state.score, state.friend_side) == ({"X": 0, "O": 1}, "X")
    assert (pairing.own_name, pairing.friend_name, pairing.is_host) == ("Ann", "Ben", True)
    assert (pairing.offers, pairing.unheard) == ([m.Wish("draw")], [m.Move(5, "333", 303)])
    assert pairing.invitation == (("127.0.0.1", 38129), "MMHK6PX14NT1AF8K")
