"""The friend's clock, the coach, and a rematch that would begin unseen."""

import pytest
from PySide6.QtWidgets import QComboBox

from core.engine.rules.time_control import TimeControl
from core.model.friend.sync import GameSync
from core.model.friend.timekeeper import Timekeeper
from core.protocol import messages as m
from core.protocol.reasons import Reason
from tests.support.caller import Caller
from tests.support.driver import pause, press, wait

WON = "111 211 112 212 113 213 114"


@pytest.fixture
def still_clocks(monkeypatch):
    """Time passes only where a test spends it."""
    monkeypatch.setattr("core.model.play.clock.Clock.now", staticmethod(lambda: 0.0))


@pytest.mark.usefixtures("still_clocks")
@pytest.mark.parametrize(
    ("claim", "reconnects", "kept"),
    [(303, False, 245), (244.5, False, 244.5), (200, False, 200), (303, True, 260)],
)
def test_a_friends_clock_is_believed_only_up_to_our_measure(friends, claim, reconnects, kept):
    host = friends.host("qubic", TimeControl(300, 3))
    friend = Caller(host).join()
    host.play("111")
    host.match.spend(60)
    if reconnects:
        friend.hang_up()
        wait(lambda: not host.session.friend.is_connected)
        friend = Caller(host, friend.admission).join()
    friend.say(m.Move(2, "222", claim))
    wait(lambda: len(host.moves) == 2)
    assert host.match.current.clock == kept
    host.play("333")
    friend.say(m.Move(4, "444", claim))  # A claim that was not believed is no credit later.
    wait(lambda: len(host.moves) == 4)
    assert host.match.current.clock == min(claim, kept + 3 + 2)


def test_a_friend_whose_app_never_calls_time_loses_on_ours(friends, monkeypatch):
    monkeypatch.setattr(Timekeeper, "lag_seconds", 0.05)
    monkeypatch.setattr(Timekeeper, "reserve_seconds", 0.05)
    host = friends.host("qubic", TimeControl(300))
    friend = Caller(host).join()
    host.play("111")
    host.match.spend(400)
    pause(200)
    assert not host.match.tree.finished  # Silence may be the network's.
    friend.say(m.Offer(1, m.Wish("draw")))
    assert friend.reason() is Reason.OVERRAN
    assert (host.banner, len(host.library)) == ("X wins | Eve ran out of time.", 1)
    assert "by this computer's clock" in host.notices


@pytest.mark.usefixtures("still_clocks")
@pytest.mark.parametrize(("on_the_way", "kept"), [(0, 282), (7, 289), (20, 297)])
def test_the_time_that_our_move_was_on_its_way_is_allowed_for(friends, on_the_way, kept):
    host = friends.host("qubic", TimeControl(300))
    friend = Caller(host).join()
    host.play("111")
    host.match.spend(on_the_way)
    friend.say(host.match.state.pairing.state())
    wait(lambda: not host.match.state.pairing.unheard)
    host.match.spend(20 - on_the_way)
    friend.say(m.Move(2, "222", 300))
    wait(lambda: len(host.moves) == 2)
    assert host.match.current.clock == kept


def test_a_player_whose_time_is_called_elsewhere_is_told_so_and_keeps_the_game(
    friends, monkeypatch
):
    monkeypatch.setattr(GameSync, "pulse_ms", 20)
    monkeypatch.setattr(Timekeeper, "lag_seconds", 0.05)
    monkeypatch.setattr(Timekeeper, "reserve_seconds", 0.05)
    host, guest = friends.meet("qubic", "111", TimeControl(300))
    wait(lambda: not host.match.state.pairing.unheard)

    def overrun(dialog):
        host.match.spend(400)
        wait(dialog.isHidden)

    host.command(host.do.invitation, overrun)
    wait(lambda: "counted your time as run out" in guest.notices)
    assert (host.record.result, guest.record.result, guest.moves) == ("X", "*", ["111"])


def test_a_move_within_the_reserve_is_in_time(friends, monkeypatch):
    monkeypatch.setattr(Timekeeper, "reserve_seconds", 60)
    host = friends.host("qubic", TimeControl(300))
    friend = Caller(host).join()
    host.play("111")
    host.match.spend(400)
    friend.say([host.match.state.pairing.state(), m.Move(2, "222", 0.4)])
    wait(lambda: len(host.moves) == 2)
    assert (host.match.current.clock, host.match.is_shared) == (0.4, True)


def test_hints_are_for_the_player_whom_the_host_names_as_both_see_through_a_rematch(friends):
    host, guest = friends.launch("qubic", "host"), friends.launch("qubic", "guest")

    def invite(dialog):
        for box in dialog.findChildren(QComboBox):
            box.setCurrentText("127.0.0.1:0" if box.isEditable() else "Hints for your friend")
        press(dialog, "Invite")

    host.command(host.do.invite, invite, "Close")
    friends.join(guest, host.match.state.pairing.invitation)
    friends.together(host, guest)
    for helped, moves in ("O", "111 211 112 212 113"), ("X", "111 211"):
        friends.play(host, guest, moves)
        for app in host, guest:
            about = {side: card.about.text() for side, card in app.views.players.cards.items()}
            assert [side for side in about if about[side] == "With hints"] == [helped]
        off = host.do.hint, host.do.threats, guest.do.explore, guest.do.review, guest.do.show_win
        assert [action for action in off if action.isEnabled()] == []
        guest.press("Hint")
        wait(lambda: guest.hint)
        host.command(host.do.resign, "Resign")
        wait(lambda: guest.match.tree.finished and host.match.tree.finished)
        host.press("Rematch")
        wait(lambda: "offers a rematch" in guest.banner)
        guest.press("Accept")
        wait(
            lambda: not any(app.moves or app.session.friend.holds_up_play for app in (host, guest))
        )


@pytest.mark.parametrize("busy", [0, 1], ids=["the friend grants it", "it is granted here"])
def test_a_rematch_waits_for_a_dialog_to_close(friends, busy):
    ends = friends.meet("qubic", WON, TimeControl(300))
    one, other = ends[busy], ends[1 - busy]
    one.press("Rematch")
    wait(lambda: "offers a rematch" in other.banner)

    def accept_meanwhile(dialog):
        other.session.friend.answer(accept=True)  # The dialog would block a click.
        pause(200)
        assert (len(one.moves), other.scene.state.playable) == (7, False)
        assert (other.session.clock.running, other.do.resign.isEnabled()) == (None, False)

    one.command(one.do.rules, accept_meanwhile)
    wait(lambda: one.moves == [] and ends[1].scene.state.playable and not ends[1].moves)
    friends.play(*ends, "222 333")


def test_a_new_game_chosen_meanwhile_leaves_a_rematch_that_never_began(friends):
    host, guest = friends.meet("qubic", WON)
    host.press("Rematch")
    wait(lambda: "offers a rematch" in guest.banner)

    def accept_and_play(dialog):
        guest.session.friend.answer(accept=True)
        pause(200)
        press(dialog, "Play")

    host.command(host.do.new, accept_and_play)
    wait(lambda: "Ann has left" in guest.notices)
    assert (host.match.state.pairing, len(host.library), len(guest.library)) == (None, 1, 1)


def test_a_move_can_be_the_first_sign_that_the_friend_has_begun_a_rematch(friends):
    """It is so on a new connection, where changes are repeated before any state."""
    host = friends.host("qubic")
    friend = Caller(host).join()
    host.session.friend.offer("resign")
    friend.say(m.Offer(1, m.Wish("rematch")))
    wait(lambda: "offers a rematch" in host.banner)
    host.press("Accept")
    assert host.banner.startswith("Waiting for Eve")
    friend.say(m.Move(3, "222"))
    wait(lambda: host.moves == ["222"], seconds=10)
    assert host.banner.startswith("Your turn")
