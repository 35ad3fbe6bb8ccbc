"""An invitation opens Join wherever it is pasted, and calls nobody until asked."""

import pytest
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from core.views.friend.inviting import invitation_text
from tests.support.driver import pause, press, wait, words

LINE = "127.0.0.1:9/K7QM-2XH0-91PA-W4RB"


@pytest.mark.parametrize(
    "place", ["board", "learn", "daily", "set_up", "my_games", "search", "drop"]
)
def test_pasting_opens_join(friends, place):
    host, guest = friends.host("qubic"), friends.launch("qubic", "guest")
    text, shown = invitation_text(host.match.state.pairing), []
    QGuiApplication.clipboard().setText(text)

    def join(dialog):
        pause(50)
        shown.append((dialog.findChild(QLineEdit).text(), host.session.friend.is_connected))
        press(dialog, "Join")
        wait(dialog.isHidden)

    if place not in ("board", "drop"):
        guest.command(getattr(guest.do, "my_games" if place == "search" else place))
    guest.answers.append(join)
    if place == "drop":
        guest.window.dropped.emit(text)
    elif place == "search":
        (search := guest.views.my_games.widget.search).setFocus()
        QTest.keySequence(search, QKeySequence.StandardKey.Paste)
    else:
        guest.command(guest.do.paste)
    friends.together(host, guest)
    assert shown == [(text.splitlines()[1], False)]
    assert (guest.controllers.modes.in_game, guest.session.games.filter.text) == (True, "")


def test_one_that_was_cut_short_opens_join_with_the_cause(friends):
    guest, read = friends.launch("qubic", "guest"), []
    QGuiApplication.clipboard().setText(f"Ann invites you.\n{LINE[:-6]}")
    guest.command(guest.do.paste, lambda dialog: read.append(words(dialog)))
    assert "must have 16 letters" in read[0]


def test_a_game_with_an_invitation_in_a_comment_is_a_game(friends):
    guest = friends.launch("qubic", "guest")
    QGuiApplication.clipboard().setText(f'[O "human"]\n\n1. 111 {{{LINE}}} 222')
    guest.command(guest.do.paste)
    assert guest.moves == ["111", "222"]
