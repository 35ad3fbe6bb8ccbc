"""What someone on the way can see and do, and where the app listens. All is on loopback."""

import socket
from base64 import b64decode

import psutil
import pytest
from PySide6.QtWidgets import QComboBox

from core.model.friend.meeting import change_place
from core.model.friend.sync import GameSync
from core.protocol.invitation import Address, Place
from core.protocol.reasons import Reason
from tests.support.driver import press, wait, words
from tests.support.proxy import LOOPBACK

GONE = "203.0.113.7"  # Set aside for examples, so no computer has it.


def listening():
    sockets = psutil.Process().net_connections("tcp")
    return {tuple(each.laddr) for each in sockets if each.status == psutil.CONN_LISTEN}


def test_nothing_of_the_game_can_be_read_on_the_way_or_from_its_file(friends):
    host, _ = friends.meet("qubic", "111 222")
    pairing, lines = host.match.state.pairing, bytes(friends.proxy.traffic).splitlines()
    seen = b"".join(line if b"{" in line or len(line) % 4 else b64decode(line) for line in lines)
    secrets = pairing.invitation.code, pairing.admission.key, pairing.shared.series
    for text in '"Ann"', '"Ben"', '"222"', "qubic", "welcome", *secrets:
        assert text.encode() not in seen
    assert [secret for secret in secrets if secret in host.match.text] == []


@pytest.mark.parametrize(
    ("meddle", "moves_when_cut"),
    [
        (lambda frame: frame[:9] + (b"B" if frame[9:10] == b"A" else b"A") + frame[10:], 2),
        (lambda frame: frame * 2, 3),
        (lambda frame: b"", 2),
        (lambda frame: b'{"type":"move","count":3,"move":"444"}\n' + frame, 2),
        (lambda frame: b'{"type":"bye","reason":"left"}\n' + frame, 2),
    ],
    ids=["changed", "replayed", "dropped", "a move put in", "a farewell put in"],
)
def test_meddling_ends_the_connection_and_the_game_goes_on_unchanged(
    friends, monkeypatch, meddle, moves_when_cut
):
    monkeypatch.setattr(GameSync, "pulse_ms", 3_600_000)
    host, guest = friends.meet("qubic", "111 222")
    wait(lambda: not guest.match.state.pairing.unheard)
    cuts, waiting = [], [meddle]
    guest.session.friend.sync.cut.connect(lambda reason: cuts.append((reason, len(guest.moves))))
    friends.proxy.meddle = lambda frame: waiting.pop()(frame) if waiting else frame
    host.play("333")
    host.command(host.do.draw)  # A further frame, by which a dropped one is missed.
    wait(lambda: "Ann offers a draw" in guest.banner)
    assert cuts == [(Reason.ALTERED, moves_when_cut)]
    friends.play(host, guest, "444")
    assert host.moves == guest.moves == ["111", "222", "333", "444"]


@pytest.mark.parametrize("refusal", [Reason.SECRET, Reason.VERSION, Reason.RETIRED, Reason.LEFT])
def test_a_forged_refusal_does_not_make_a_guest_give_up(friends, refusal):
    host, guest = friends.meet("qubic", "111")
    friends.proxy.cut()
    wait(lambda: not (host.session.friend.is_connected or guest.session.friend.is_connected))
    forged = [b'{"type":"bye","reason":"%s"}\n' % refusal.encode()]
    friends.proxy.meddle = lambda line: forged.pop() if forged else line
    friends.proxy.is_open = True
    friends.together(host, guest)
    assert (forged, guest.notices) == ([], "")


@pytest.mark.parametrize("gone", [GONE, "home.example.org"])
def test_at_an_address_that_has_gone_it_listens_nowhere_until_another_is_chosen(friends, gone):
    host, guest = friends.meet("qubic", "111")
    port = host.match.state.pairing.invitation.address.port
    host.dispose()
    (path,) = friends.home.glob("host/autosave/*.qubic")
    path.write_text(path.read_text().replace(LOOPBACK, gone))
    before, host = listening(), friends.launch("qubic", "host")
    assert f"{gone} is not one of this computer's addresses now" in host.card
    assert listening() == before

    def choose(dialog):
        address = next(box for box in dialog.findChildren(QComboBox) if box.isEditable())
        address.setCurrentText(f"{LOOPBACK}:{port}")
        press(dialog, "Change")

    host.press("Invitation…", choose)
    friends.together(host, guest)
    assert listening() - before == {(LOOPBACK, port)}


def test_a_remembered_address_that_has_gone_is_neither_offered_nor_taken(friends):
    host, before = friends.launch("qubic", "host"), listening()
    host.session.settings.address.set(f"{GONE}:47444")

    def invite(dialog):
        address = next(box for box in dialog.findChildren(QComboBox) if box.isEditable())
        assert (address.count(), address.currentText()) == (1, f"{LOOPBACK}:47444")
        address.setCurrentText(GONE)
        press(dialog, "Invite")
        assert "not one of this computer's addresses" in words(dialog)

    host.command(host.do.invite, invite)
    assert (listening(), host.match.state.pairing) == (before, None)


def test_through_a_relay_no_port_is_opened(friends, relay):
    before, host = listening(), friends.host("qubic")
    change_place(host.session.friend, relay.place)
    guest = friends.launch("qubic", "guest")
    friends.join(guest, host.match.state.pairing.invitation)
    friends.together(host, guest)
    assert listening() == before


def test_a_relay_is_called_only_when_asked_and_learns_nothing_of_the_code(friends):
    with socket.create_server((LOOPBACK, 0)) as relay:
        relay.setblocking(False)
        place, calls = Place(Address(*relay.getsockname()), is_relay=True), []

        def is_called():
            try:
                calls.append(relay.accept()[0])
            except BlockingIOError:
                return False
            return True

        host = friends.launch("qubic", "host")
        host.session.settings.relay.set(str(place.address))
        host.session.settings.uses_relay.set(True)
        host.command(host.do.invite, "Cancel")
        host.wait_until_idle()
        assert not is_called()
        host.command(host.do.invite, "Invite", "Close")
        requests = []
        for _ in range(2):  # The same code, in two rooms.
            wait(is_called)
            host.wait_until_idle()
            with calls[-1] as call, call.makefile() as lines:
                call.settimeout(10)
                requests.append(lines.readline().split())
                change_place(host.session.friend, Place(Address(LOOPBACK, 0)))
            change_place(host.session.friend, place)
    assert [request[:2] for request in requests] == [["please", "relay"]] * 2
    assert requests[0][2] != requests[1][2]
