"""A friend who was not connected learns that the game was left."""

import os
import time

import pytest

from core.model.friend import meeting
from tests.support.driver import wait
from tests.support.relay import is_listening


def farewells(friends):
    return list(friends.home.glob("*/farewells/*"))


def lose(friends, absent, present):
    absent.dispose()
    wait(lambda: not present.session.friend.is_connected)


@pytest.mark.parametrize("way", ["directly", "by relay"])
@pytest.mark.parametrize(("leaver", "other"), [("host", "guest"), ("guest", "host")])
def test_they_learn_at_the_next_meeting_even_after_both_restart(
    friends, request, way, leaver, other
):
    terms = {"place": request.getfixturevalue("relay").place} if way == "by relay" else {}
    apps = dict(zip(("host", "guest"), friends.meet("qubic", "111 222", **terms), strict=True))
    lose(friends, apps[other], apps[leaver])
    apps[leaver].command(apps[leaver].do.part, "Leave")
    assert "for up to a week" in apps[leaver].messages[-1]
    apps[leaver].dispose(keep_game=False)
    friends.launch("foxgeese", leaver)
    stayer = friends.launch("qubic", other)
    wait(lambda: "has left the game" in stayer.notices and not farewells(friends))
    assert (stayer.moves, stayer.match.state.pairing) == (["111", "222"], None)


def test_they_get_the_winning_move_that_they_missed(friends):
    host, guest = friends.meet("qubic", "111 211 112 212 113 213")
    port = host.match.state.pairing.invitation.address.port
    friends.proxy.meddle = lambda frame: b""  # The host takes itself to be connected.
    host.play("114")
    host.command(host.do.new, "Play")
    friends.proxy.cut()
    wait(lambda: "Not connected" in guest.card)
    friends.proxy.meddle, friends.proxy.is_open = None, True
    wait(lambda: "Ann has left." in guest.notices and not farewells(friends))
    assert (guest.record.result, len(guest.library), is_listening(port)) == ("X", 1, False)


def test_a_new_game_takes_the_port_and_the_old_friend_is_told_through_it(friends):
    host, guest = friends.meet("qubic", "111")
    place = host.match.state.pairing.invitation.place
    lose(friends, guest, host)
    host.command(host.do.part, "Leave")
    wait(lambda: is_listening(place.address.port))
    host.command(host.do.foxgeese)
    terms = meeting.Terms("Ann", "geese", host.game.start)
    meeting.invite(host.session.friend, host.game, terms, place)
    guest, third = friends.launch("qubic", "guest"), friends.launch("foxgeese", "third")
    friends.join(third, host.match.state.pairing.invitation, "Cy")
    wait(lambda: "Ann has left the game" in guest.notices and not farewells(friends))
    friends.together(host, third)
    assert host.match.state.pairing.admission.wrong_codes == 0


def test_after_a_week_the_app_stops_waiting_to_tell_them(friends):
    host, guest = friends.meet("qubic", "111")
    port = host.match.state.pairing.invitation.address.port
    lose(friends, guest, host)
    host.command(host.do.part, "Leave")
    host.dispose()
    (path,) = farewells(friends)
    path.with_stem("damaged").write_text("{")
    os.utime(path, (time.time() - 8 * 24 * 3600,) * 2)
    friends.launch("qubic", "host")
    assert (path.exists(), is_listening(port)) == (False, False)


def test_they_get_a_resignation_that_they_missed(friends):
    host, guest = friends.meet("qubic", "111")
    friends.proxy.meddle = lambda frame: b""
    host.command(host.do.resign, "Resign")
    host.command(host.do.new, "Leave", "Play")
    friends.proxy.cut()
    wait(lambda: "Not connected" in guest.card)
    friends.proxy.meddle, friends.proxy.is_open = None, True
    wait(lambda: "Ann has left." in guest.notices)
    assert guest.record.result == "O"


def test_they_are_told_although_a_new_invitation_had_shut_them_out(friends):
    host, guest = friends.meet("qubic", "111")
    meeting.renew_invitation(host.session.friend)
    assert "Send them the new invitation" in host.card
    wait(lambda: "has made a new invitation" in guest.card)
    host.command(host.do.part, "Leave")
    wait(lambda: "Ann has left the game" in guest.notices and not farewells(friends))


def test_the_port_stays_free_for_another_profiles_game(friends):
    host, guest = friends.meet("qubic", "111")
    place = host.match.state.pairing.invitation.place
    lose(friends, guest, host)
    host.command(host.do.part, "Leave")
    terms = meeting.Terms("Ann", "X", host.game.start)
    meeting.invite(host.session.friend, host.game, terms, place)
    assert host.controller.use_profile(host.household.add("Kid", "owl"))
    host.wait_until_idle()
    assert (len(farewells(friends)), is_listening(place.address.port)) == (1, False)
