from collections import Counter
from random import Random

import pytest

from core.engine import find_game
from core.protocol.messages import Decline, Enact, Move, Offer, Snapshot, State, Wish
from core.protocol.pairing import Pairing
from core.protocol.reasons import Reason, RefusedError
from core.protocol.shared_game import SharedGame
from tests.support.hostile import hear, pairing_of

QUBIC = find_game("qubic")
START = str(QUBIC.start)


class End:
    """A pairing with what is on its way to the other end."""

    def __init__(self, game, is_host):
        self.game, self.pairing, self.sent = game, pairing_of(game, is_host=is_host), []

    def restart(self):
        pairing = self.pairing = Pairing.from_json(self.game, self.pairing.to_json())
        self.sent = [*pairing.unheard, pairing.state(), *pairing.standing_offers()]

    def hear(self, message):
        count = self.pairing.shared.count
        hear(self.pairing, message)
        if not self.enact() and self.pairing.shared.count > count:
            self.sent += self.pairing.state(), *self.pairing.standing_offers()

    def enact(self):
        if change := self.pairing.enact():
            self.sent.append(change)
        return change

    def offer(self, wish):
        if self.pairing.offer(wish) and not self.enact():
            self.sent.append(Offer(self.pairing.shared.count, wish))

    def act(self, rng):
        pairing, shared = self.pairing, self.pairing.shared
        if pairing.question and rng.random() < 0.5:
            if rng.random() < 0.5:
                self.offer(pairing.question)
            else:
                self.sent.append(pairing.decline(pairing.question))
        elif rng.random() < 0.3:
            what = rng.choices(["draw", "takeback", "rematch", "resign"], [2, 6, 12, 1])[0]
            self.offer(pairing.own_wish(what))
        elif shared.turn == pairing.own_side and not shared.is_over:
            pairing.move(self.game.name_move(rng.choice(shared.record.position.moves())), None)
            self.sent.append(pairing.unheard[-1])


def test_however_messages_cross_or_are_lost_both_ends_go_through_the_same_states(game):
    seen = Counter()
    for seed in range(30):
        rng, ends, states = Random(seed), [End(game, True), End(game, False)], {}
        for step in range(700):
            one, other = rng.sample(ends, 2)
            if step < 600 and rng.random() < 0.03:
                for end in ends:
                    end.restart()
            elif step < 600 and rng.random() < 0.4:
                one.act(rng)
            elif other.sent:
                one.hear(message := other.sent.pop(0))
                seen[message.wish.what if isinstance(message, Enact) else type(message)] += 1
            snapshot = one.pairing.shared.snapshot()
            assert states.setdefault(snapshot.count, snapshot) == snapshot
        assert ends[0].pairing.shared.snapshot() == ends[1].pairing.shared.snapshot()
        assert ends[0].pairing.unheard == ends[1].pairing.unheard == []
    assert min(seen[kind] for kind in (Move, Decline, "takeback", "rematch", "resign")) > 20
    assert bool(seen["draw"]) == game.has_draws


@pytest.fixture
def host():
    """It is O's turn, and O is the friend."""
    pairing = pairing_of(QUBIC, is_host=True, control="60+2")
    pairing.move("111", 62)
    return pairing


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        (Move(2, "111", 60), Reason.ILLEGAL),
        (Move(2, "555", 60), Reason.ILLEGAL),
        (Move(2, "222", 63), Reason.ILLEGAL),
        (Move(2, "222"), Reason.ILLEGAL),
        (Move(3, "222", 60), Reason.OUT_OF_STEP),
        (Enact(2, Wish("draw")), Reason.ILLEGAL),
        (Enact(2, Wish("takeback", "X")), Reason.ILLEGAL),
        (Enact(2, Wish("resign", "X")), Reason.ILLEGAL),
        (Enact(2, Wish("time", "X")), Reason.ILLEGAL),
        (Enact(2, Wish("rematch")), Reason.ILLEGAL),
        (Offer(1, Wish("rematch")), Reason.ILLEGAL),
        (Offer(1, Wish("takeback", "O")), Reason.ILLEGAL),
        (Offer(2, Wish("draw")), Reason.OUT_OF_STEP),
        (State(1, START), Reason.OUT_OF_STEP),
        (State(2, START), Reason.OUT_OF_STEP),
    ],
)
def test_what_breaks_a_rule_is_refused_and_changes_nothing(host, message, reason):
    before = host.to_json()
    with pytest.raises(RefusedError) as error:
        hear(host, message)
    assert (error.value.reason, host.to_json()) == (reason, before)


def test_a_move_out_of_turn_is_refused_and_a_repeated_one_passed_over(host):
    assert host.hear_change(Move(2, "222", 60))
    assert not host.hear_change(Move(2, "333", 60))
    with pytest.raises(RefusedError):
        host.hear_change(Move(3, "333", 60))


def test_a_friend_cannot_resign_for_this_end(host):
    host.hear_change(Move(2, "222", 60))
    host.hear_offer(Offer(2, Wish("resign", "X")))
    assert (host.enact(), host.question) == (None, None)


def test_a_friend_who_has_lost_moves_is_noticed(host):
    host.hear_change(Move(2, "222", 60))
    with pytest.raises(RefusedError, match="out of step"):
        host.hear_state(State(1, START))


@pytest.mark.parametrize(
    "snapshot",
    [
        Snapshot("fox", START),
        Snapshot("X", "nonsense"),
        Snapshot("X", START, moves=[("111", None)] * 2),
        Snapshot("X", START, "60+2", [("111", 900)]),
    ],
)
def test_a_whole_game_is_checked_too(snapshot):
    with pytest.raises(RefusedError):
        SharedGame(QUBIC, snapshot)
