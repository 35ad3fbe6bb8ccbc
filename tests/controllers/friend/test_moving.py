"""A game goes on at another address, or with a new invitation."""

import socket

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from core.model.friend.meeting import change_place, renew_invitation
from core.protocol.invitation import Address, Place
from tests.support.driver import join, paste, press, wait, words
from tests.support.proxy import LOOPBACK
from tests.support.relay import free_port


def invitation_of(app):
    return app.match.state.pairing.invitation


def move_elsewhere(host):
    change_place(host.session.friend, Place(Address(LOOPBACK, free_port())))


def test_a_new_address_carries_on_the_same_game(friends):
    host, guest = friends.meet("qubic", "111")
    guest.match.set_comment(guest.match.current, "mine")
    with socket.create_server((LOOPBACK, 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(ValueError, match=f"Port {port} cannot be used"):
            change_place(host.session.friend, Place(Address(LOOPBACK, port)))
        friends.together(host, guest)
    change_place(host.session.friend, Place(Address(LOOPBACK, port)))
    wait(lambda: "Not connected" in guest.card)
    QGuiApplication.clipboard().setText(str(host.match.state.pairing.invitation))
    guest.press("Join…", join)
    friends.together(host, guest)
    friends.play(host, guest, "222")
    assert guest.written == "1. 111 {mine} 222"


@pytest.mark.parametrize("computer", ["guest", "another computer"])
def test_a_new_invitation_carries_on_the_same_game_at_any_computer(friends, computer):
    host, guest = friends.meet("qubic", "111 222 333")
    guest.match.set_comment(guest.match.current, "mine")

    def renew(dialog):
        assert "only on the computer that Ben joined from" in words(dialog)
        press(dialog, "New Invitation")
        press(dialog, "Copy")

    host.command(host.do.invitation, renew, "New Invitation")
    wait(lambda: "has made a new invitation" in guest.card)
    again = guest if computer == "guest" else friends.launch("qubic", computer)
    again.command(again.do.paste, join)
    friends.together(host, again)
    friends.play(host, again, "444")
    assert (again.match.tree.key, "mine" in again.written) == (host.match.tree.key, again is guest)


def test_a_computer_whose_copy_has_fallen_behind_gets_the_hosts(friends):
    host, laptop = friends.meet("qubic", "111 222")
    desktop = friends.launch("qubic", "desktop")
    for guest, moves in (desktop, "333 444 112"), (laptop, "113"):
        renew_invitation(host.session.friend)
        paste(guest, invitation_of(host), join)
        friends.together(host, guest)
        friends.play(host, guest, moves)
    assert laptop.written == host.written == "1. 111 222 2. 333 444 3. 112 113"


@pytest.mark.parametrize("is_open", [True, False])
def test_a_moved_invitation_finds_its_game_while_the_other_is_on_show(friends, is_open):
    host, guest = friends.meet("qubic", "111")
    move_elsewhere(host)
    if is_open:
        guest.command(guest.do.foxgeese)
    else:
        guest.dispose()
        guest = friends.launch("foxgeese", "guest")
    paste(guest, invitation_of(host), join, lambda dialog: wait(dialog.isHidden))
    friends.together(host, guest)
    friends.play(host, guest, "222")


def test_an_older_message_does_not_lead_the_guest_astray(friends):
    _, guest = friends.meet("qubic", "111")
    working = invitation_of(guest)
    older = working._replace(address=Address(LOOPBACK, free_port()))
    paste(guest, older, join)
    assert (guest.session.friend.is_connected, invitation_of(guest)) == (True, working)
    friends.proxy.cut()
    wait(lambda: "Not connected" in guest.card)

    def attempt(dialog):
        press(dialog, "Join")
        wait(lambda: "Nothing answers" in words(dialog))

    paste(guest, older, attempt)
    assert invitation_of(guest) == working


def test_enter_in_the_address_copies_an_invitation_to_that_address(friends):
    host, port = friends.host("qubic"), free_port()

    def change(dialog):
        address = next(box for box in dialog.findChildren(QComboBox) if box.isEditable())
        address.setCurrentText(f"{LOOPBACK}:{port}")
        QTest.keyClick(address, Qt.Key.Key_Return)

    host.command(host.do.invitation, change)
    assert f"{LOOPBACK}:{port}/" in QGuiApplication.clipboard().text()
