"""Two windows that meet at the real relay, on loopback."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

from core.model.friend.dial import Dial
from core.protocol.reasons import Reason
from tests.support.driver import join, press, wait, words


def named(dialog, kind, name):
    return next(each for each in dialog.findChildren(kind) if each.accessibleName() == name)


def test_the_host_enters_the_relay_once_and_the_guest_only_pastes(friends, relay):
    host, guest = friends.launch("foxgeese", "host"), friends.launch("qubic", "guest")

    def invite(dialog):
        dialog.activateWindow()
        wait(dialog.focusWidget)
        QTest.keyClick(dialog, Qt.Key.Key_M, Qt.KeyboardModifier.AltModifier)
        assert dialog.focusWidget() is named(dialog, QComboBox, "Where to meet")
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Down)
        press(dialog, "Invite")
        assert "A relay's address looks like" in words(dialog)
        QTest.keyClicks(named(dialog, QLineEdit, "The relay's address"), str(relay.place.address))
        press(dialog, "Invite")

    host.command(host.do.invite, invite, "Close")
    first = host.match.state.pairing.invitation
    host.command(host.do.invite, "Invite", "Copy")
    second = host.match.state.pairing.invitation
    assert (second.place, second.room != first.room) == (relay.place, True)
    guest.command(guest.do.paste, join, lambda dialog: wait(dialog.isHidden))
    friends.together(host, guest)
    friends.play(host, guest, "b1-c2 e8-d7")
    assert guest.session.settings.relay.value == ""


def test_a_game_outlasts_the_relays_restart_and_either_apps(friends, relay):
    apps = dict(
        zip(("host", "guest"), friends.meet("qubic", "111", place=relay.place), strict=True)
    )
    relay.kill()
    apps["guest"].play("222")  # Before it can know.
    wait(lambda: all(Reason.NO_RELAY.text in app.card for app in apps.values()))
    relay.start()
    wait(lambda: apps["host"].moves == ["111", "222"])
    for end, move in ("host", "333"), ("guest", "444"):
        apps[end].dispose()
        apps[end] = friends.launch("qubic", end)
        friends.together(*apps.values())
        friends.play(*apps.values(), move)
    assert apps["host"].written == apps["guest"].written == "1. 111 222 2. 333 444"


def test_a_host_waits_for_a_relay_that_is_down_and_through_many_fresh_calls(
    friends, relay, monkeypatch
):
    monkeypatch.setattr(Dial, "room_ms", 30)
    relay.kill()
    host, guest = friends.host("qubic", place=relay.place), friends.launch("qubic", "guest")
    wait(lambda: Reason.NO_RELAY.text in host.card)
    relay.start()
    wait(lambda: "Send your friend the invitation" in host.card)
    calls = set()
    wait(lambda: calls.update(host.session.friend.findChildren(Dial)) or len(calls) > 3)
    assert "Send your friend the invitation" in host.card
    friends.join(guest, host.match.state.pairing.invitation)
    friends.together(host, guest)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({}, "has been used already"), ({"room": "00000000"}, "Ask your friend to open the game")],
)
def test_a_third_person_is_told_why_not(friends, relay, monkeypatch, change, cause):
    host, guest = friends.meet("qubic", "111", place=relay.place)
    monkeypatch.setattr(Dial, "answer_ms", 300)
    third = friends.launch("qubic", "third")

    def attempt(dialog):
        invitation = host.match.state.pairing.invitation._replace(**change)
        dialog.findChild(QLineEdit).setText(str(invitation))
        press(dialog, "Join")
        wait(lambda: cause in words(dialog))

    third.command(third.do.join, attempt)
    friends.play(host, guest, "222")
