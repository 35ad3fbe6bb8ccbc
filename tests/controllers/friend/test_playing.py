"""Two windows that share a game."""

import socket
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit

from core.engine import parse_game
from core.engine.rules.time_control import PRESETS, TimeControl
from core.protocol.invitation import Address
from tests.support import random_game
from tests.support.driver import press, wait, words
from tests.support.proxy import LOOPBACK
from tests.support.relay import is_listening

NEARLY_WON = "111 211 112 212 113 213"


def test_inviting_joining_and_playing_to_the_end(friends, game):
    host, guest, read = friends.launch(game, "host"), friends.launch(game, "guest"), []

    def invite(dialog):
        read.append(words(dialog))
        QTest.keyClicks(dialog.findChildren(QLineEdit)[0], "<b>Ann</b>")
        address = next(box for box in dialog.findChildren(QComboBox) if box.isEditable())
        address.setCurrentText("my house")
        press(dialog, "Invite")
        assert "An address looks like" in words(dialog)
        address.setCurrentText(f"{LOOPBACK}:0")
        press(dialog, "Invite")

    def copy(dialog):
        read.append(words(dialog))
        press(dialog, "Copy")

    def join(dialog):
        read.append(words(dialog))
        assert len(dialog.findChildren(QLineEdit)) == 1
        press(dialog, "Join")
        wait(dialog.isHidden)

    guest.household.change(guest.data.profile, name="Ben")
    host.command(host.do.invite, invite, copy)
    host.play(game.start.moves()[0])
    assert (host.banner.split(" |")[0], host.moves) == ("Waiting for your friend…", [])
    sentence, line = QGuiApplication.clipboard().text().splitlines()
    assert sentence.startswith(f"<b>Ann</b> invites you to play {game.title}. To join, copy")
    assert line == str(host.match.state.pairing.invitation)
    guest.command(guest.do.paste, join)
    assert ["encrypted" in read[0], sentence in read[1], "VPN" in read[2]] == [True, True, False]
    assert guest.banner.startswith("<b>Ann</b> is thinking…")
    for label in guest.window.findChildren(QLabel):
        assert "<b>" not in QLabel.text(label) or label.textFormat() == Qt.TextFormat.PlainText

    record = random_game(game, Random(3))
    friends.play(host, guest, " ".join(map(game.name_move, record.moves)))
    assert host.library == guest.library
    kept = parse_game(*guest.library).tree
    assert (kept.record().moves, kept.name(game.sides[1])) == (record.moves, "Ben")
    assert ("You win!" in host.card) != ("You win!" in guest.card)
    press(guest.views.card, "Review")
    wait(lambda: guest.session.reviewer.line)


def test_the_coach_is_off_and_the_game_cannot_be_edited_until_it_ends(friends):
    host, guest = friends.meet("qubic", NEARLY_WON)
    do, settings = host.do, host.session.settings
    settings.threats.set(True)
    host.pick("111 211")
    locked = [do.hint, do.threats, do.explore, do.show_win, do.review]
    locked += do.play_from, do.delete_line, do.levels
    host.click("444")
    host.wait_until_idle()
    assert [action for action in locked if action.isEnabled()] == []
    assert (host.scene.state.threats, host.session.coach.evaluated) == ((), None)
    assert not any(card.isEnabled() for card in host.views.players.cards.values())
    assert host.views.players.cards["O"].about.text() == "Connected"
    guest.click("444")
    assert host.written == guest.written == "1. 111 211 2. 112 212 3. 113 213"
    host.command(do.leave)
    friends.play(host, guest, "114")
    host.pick("111 211")
    assert [action for action in locked if not action.isEnabled()] == []
    host.click("444")
    host.wait_until_idle()
    assert ("444" in host.written, "444" in guest.written) == (True, False)


@pytest.mark.parametrize(("asker", "left"), [(0, ["111", "222"]), (1, ["111"])])
def test_a_takeback_needs_the_friends_consent(friends, asker, left):
    ends = friends.meet("qubic", "111 222 333")
    one, other = ends[asker], ends[1 - asker]
    for answer in "Decline", "Accept":
        assert len(one.moves) == 3
        one.command(one.do.undo)
        wait(lambda: "asks to take back" in other.banner)
        other.press(answer)
        wait(lambda: "You have asked" not in one.banner)
    wait(lambda: one.moves == other.moves == left)
    assert "declined" not in one.notices
    friends.play(*ends, "444")


def test_an_offer_lapses_with_a_move_and_a_draw_leads_to_a_rematch(friends):
    host, guest = friends.meet("qubic", "111")
    host.command(host.do.draw)
    wait(lambda: "Ann offers a draw" in guest.banner)
    friends.play(host, guest, "222")
    assert "draw" not in host.banner + guest.banner
    guest.command(guest.do.draw)
    wait(lambda: "Ben offers a draw" in host.banner)
    host.press("Accept")
    wait(lambda: guest.record.result == "draw")
    assert (guest.players, guest.score) == (["Ann", "Ben"], ["½", "½"])
    host.command(host.do.hint)
    assert host.hint
    guest.press("Rematch")
    wait(lambda: "Ben offers a rematch" in host.banner)
    host.press("Accept")
    wait(lambda: guest.banner.startswith("Your turn, as X"))
    friends.play(host, guest, "444")
    guest.command(guest.do.resign, "Resign")
    wait(lambda: len(guest.library) == len(host.library) == 2)
    assert host.banner == "O wins | Ben resigned."
    assert host.score == guest.score == ["½", "1½"]


def test_a_dropped_connection_stops_the_game_and_its_clocks(friends):
    host, guest = friends.meet("qubic", "111 222", TimeControl(300, 3))
    friends.proxy.cut()
    host.play("333")  # Before it can know.
    wait(lambda: "Waiting for Ben" in host.banner and "Waiting for Ann" in guest.banner)
    assert (host.session.clock.running, guest.session.clock.running) == (None, None)
    assert (len(guest.moves), host.do.resign.isEnabled()) == (2, False)
    friends.proxy.is_open = True
    wait(lambda: guest.banner.startswith("Your turn"))
    assert (guest.written, guest.session.clock.running) == (host.written, "O")


def test_only_a_sides_own_clock_can_lose_it_the_game(friends):
    host, guest = friends.meet("qubic", "111", TimeControl(300))
    host.match.spend(400)
    wait(lambda: host.clocks[1] == "0:00.0")
    assert not host.match.tree.finished
    guest.match.spend(400)
    wait(lambda: host.library and guest.library)
    assert host.banner == "X wins | Ben ran out of time."


@pytest.mark.parametrize("end", ["host", "guest"])
def test_a_closed_window_comes_back_to_its_game(friends, game, end):
    first, second = (game.name_move(move) for move in random_game(game, Random(1), 2).moves)
    apps = dict(zip(("host", "guest"), friends.meet(game, first), strict=True))
    stayer = apps["guest" if end == "host" else "host"]
    assert apps[end].window.close()
    wait(lambda: "Not connected" in stayer.card and stayer.views.card.isVisible())
    apps[end] = friends.launch(game, end)
    friends.together(*apps.values())
    friends.play(*apps.values(), second)


def test_the_game_goes_on_behind_a_dialog_or_a_puzzle(friends):
    host, guest = friends.meet("qubic", "111")

    def wait_for_the_move(dialog):
        guest.play("222")
        wait(lambda: len(host.moves) == 2)

    host.command(host.do.rules, wait_for_the_move)
    guest.command(guest.do.daily)
    friends.play(host, guest, "333")
    assert guest.notices == "Ann is waiting for you."


def test_leaving_tells_the_friend_stops_listening_and_keeps_the_moves(friends):
    host, guest = friends.meet("qubic", "111 222", TimeControl(300))
    port = host.match.state.pairing.invitation.address.port
    host.command(host.do.part, "Cancel")
    assert is_listening(port)
    host.command(host.do.new, "Leave", "Play")
    assert host.messages[-1].startswith("Leave the game with Ben?")
    wait(lambda: "Ann has left the game" in guest.notices)
    assert (is_listening(port), len(host.library), guest.moves) == (False, 1, ["111", "222"])
    assert parse_game(*host.library).tree.record().moves == guest.record.moves
    assert (guest.banner.split(" |")[0], guest.do.hint.isEnabled()) == ("Paused", True)


def test_a_move_that_comes_while_another_game_is_chosen_is_kept_too(friends):
    host, guest = friends.meet("qubic", "111")

    def wait_for_the_reply(dialog):
        player, position = guest.match.player_to_move, guest.match.current.position
        player.moved.emit(position.moves()[-1])  # The dialog would block a click.
        wait(lambda: len(host.moves) == 2)
        press(dialog, "Play")

    host.command(host.do.new, "Leave", wait_for_the_reply)
    assert [parse_game(text).tree.record().moves for text in host.library] == [guest.record.moves]
    assert guest.moves == ["111", "444"]


def test_an_invitation_that_nobody_took_ends_with_the_window(friends):
    host = friends.host("qubic")
    port = host.match.state.pairing.invitation.address.port
    assert (is_listening(port), host.window.close(), is_listening(port)) == (True, True, False)
    assert friends.launch("qubic", "host").match.state.pairing is None


def test_a_failed_join_says_why_and_leaves_the_game_alone(friends):
    host, guest = friends.host("qubic"), friends.launch("foxgeese", "guest")
    guest.load("b1-c2")
    invitation = host.match.state.pairing.invitation
    with socket.create_server((LOOPBACK, 0)) as closed:
        nowhere = invitation._replace(address=Address(*closed.getsockname()))

    def attempt(dialog):
        for text, cause in (
            ("hello", "An invitation looks like"),
            (nowhere, "firewall"),
            (invitation._replace(code="0" * 16), "mistyped"),
        ):
            dialog.findChildren(QLineEdit)[0].setText(str(text))
            press(dialog, "Join")
            wait(lambda cause=cause: cause in words(dialog))

    guest.command(guest.do.join, attempt)
    assert (guest.moves, host.notices, host.match.state.pairing.has_met) == (
        ["b1-c2"],
        "",
        False,
    )


def test_a_clock_that_runs_behind_a_puzzle_stays_in_sight(friends):
    host, _ = friends.meet("qubic", "111 222", PRESETS[0])
    host.command(host.do.daily)
    assert len(host.clocks) == 2
    host.match.spend(1000)
    wait(lambda: host.notices == "Your game with Ben is over.")


def test_an_invitation_to_the_other_game_is_taken_up_in_place(friends):
    host, guest = friends.host("qubic"), friends.launch("foxgeese", "guest")
    guest.load('[Geese "human"]')
    guest.play("b1-c2")  # It is not saved, and yet nothing is asked.

    def enter(dialog):
        dialog.findChildren(QLineEdit)[0].setText(str(host.match.state.pairing.invitation))
        press(dialog, "Join")
        wait(dialog.isHidden)

    guest.command(guest.do.join, enter, lambda dialog: wait(dialog.isHidden))
    friends.together(host, guest)
    friends.play(host, guest, "111 222")
    guest.command(guest.do.foxgeese)
    assert guest.moves == ["b1-c2"]


def test_a_friends_move_is_told_in_the_other_game_and_outlasts_the_window(friends):
    host, guest = friends.meet("qubic")
    guest.command(guest.do.foxgeese)
    host.play("111")
    wait(lambda: "Ann is waiting for you." in guest.notices)
    guest.press("Back to the game")
    assert (guest.key, guest.moves, guest.notices) == ("qubic", ["111"], "")
    guest.command(guest.do.foxgeese)
    assert guest.window.close()
    guest = friends.launch("foxgeese", "guest")
    assert guest.notices == "Your game of Qubic with a friend is still open."
    guest.press("Back to the game")
    friends.together(host, guest)
    friends.play(host, guest, "222")


def test_a_finished_game_is_ones_own_again_while_the_friend_is_away(friends):
    host, guest = friends.meet("qubic", "111 211 112 212 113 213 114")
    guest.dispose()
    wait(lambda: not host.session.friend.is_connected)
    assert not host.do.rematch.isEnabled()
    host.command(host.do.undo)
    assert (host.do.resign.isEnabled(), host.do.draw.isEnabled()) == (True, True)


@pytest.mark.parametrize(("name", "called"), [("", "Your friend"), ("Ben", "Ben")])
def test_the_banner_says_who_is_thinking(friends, name, called):
    host, guest = friends.host("qubic"), friends.launch("qubic", "guest")
    friends.join(guest, host.match.state.pairing.invitation, name)
    friends.together(host, guest)
    friends.play(host, guest, "111")
    assert host.banner.startswith(f"{called} is thinking…")
