"""Two windows with their own data folders. Every connection stays on loopback."""

import pytest

from core.model.friend import meeting
from core.model.friend.connector import Connector
from core.protocol.invitation import Address, Place
from core.views.friend import place_choice
from tests.support.driver import Driver, wait
from tests.support.proxy import LOOPBACK, Proxy

ANY_PORT = Place(Address(LOOPBACK, 0))


class Friends:
    def __init__(self, home):
        self.home, self.drivers, self.proxy = home, [], None

    def launch(self, game, name):
        self.drivers.append(driver := Driver(game, self.home / name))
        return driver

    def host(self, game, control=None, place=ANY_PORT, coached=()):
        host = self.launch(game, "host")
        terms = meeting.Terms(
            "Ann", host.game.sides[0], host.game.start, control, frozenset(coached)
        )
        meeting.invite(host.session.friend, host.game, terms, place)
        return host

    def join(self, guest, invitation, name="Ben"):
        joiner = meeting.Joiner(guest.session.friend, guest.game, name, lambda: True, guest.window)
        joiner.join(invitation)
        return joiner

    def meet(self, game, moves="", control=None, **terms):
        """Let Ann, on the first side, and Ben meet through a proxy, and make some moves."""
        host, guest = self.host(game, control, **terms), self.launch(game, "guest")
        invitation = host.match.state.pairing.invitation
        self.proxy = Proxy(invitation.address.port)
        self.join(guest, invitation._replace(address=Address(LOOPBACK, self.proxy.port)))
        self.together(host, guest)
        self.play(host, guest, moves)
        return host, guest

    def together(self, *apps):
        wait(lambda: all(app.session.friend.is_connected for app in apps))

    def play(self, host, guest, moves):
        for move in moves.split():
            mover = host if host.match.player_to_move.is_person else guest
            count = len(mover.moves) + 1
            mover.play(move)
            wait(lambda count=count: len(host.moves) == len(guest.moves) == count)


@pytest.fixture
def friends(qtbot, tmp_path, monkeypatch, _quick_start):
    monkeypatch.setattr(Connector, "retry_ms", 30)
    monkeypatch.setattr(place_choice, "own_addresses", lambda: [LOOPBACK])
    friends = Friends(tmp_path)
    yield friends
    for driver in friends.drivers:
        driver.dispose()
    if friends.proxy:
        friends.proxy.close()
    assert [(d.surprises, d.answers) for d in friends.drivers] == [([], [])] * len(friends.drivers)
