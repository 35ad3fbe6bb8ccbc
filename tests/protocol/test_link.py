"""The opening and the sealed frames, with no socket."""

from random import Random

import pytest

from core.protocol import messages as m
from core.protocol.admission import MOST_WRONG_CODES, Admission
from core.protocol.link import GuestLink, HostLink
from core.protocol.reasons import Reason, RefusedError

CODE = "K7QM2XH091PAW4RB"
MOVES = [m.Move(count, "111", 12.5) for count in (1, 2, 3)]


def host_for(admission):
    return HostLink(lambda key_name: admission.password_for(key_name, CODE))


def pass_on(sender, receiver, wire):
    wire.append(sender.take_unsent())
    return list(receiver.feed(wire[-1], 0))


def meet(guest=None, host=None):
    """Return both ends, trusted, and all that they have sent."""
    guest, host, wire = guest or GuestLink(CODE), host or host_for(Admission()), []
    assert pass_on(guest, host, wire) == pass_on(host, guest, wire) == []
    assert pass_on(guest, host, wire) == [m.Ready()]
    host.send(m.Ready("qubic"))
    assert pass_on(host, guest, wire) == [m.Ready("qubic")]
    return guest, host, wire


def frames(sender, messages=MOVES):
    for message in messages:
        sender.send(message)
    return sender.take_unsent().splitlines(keepends=True)


def hear(receiver, lines):
    """Return the messages that get through, and the reason that stops them."""
    heard = []
    try:
        heard.extend(receiver.feed(b"".join(lines), 0))
    except RefusedError as error:
        return heard, error.reason
    return heard, None


def refusal(*ends):
    with pytest.raises(RefusedError) as error:
        meet(*ends)
    return error.value.reason


def test_messages_go_both_ways_and_only_the_hellos_can_be_read():
    guest, host, wire = meet()
    for sender, receiver in (guest, host), (host, guest):
        sent = frames(sender, [m.Join("qubic", "Wilhelmina"), *MOVES, MOVES[0]])
        assert hear(receiver, sent) == ([m.Join("qubic", "Wilhelmina"), *MOVES, MOVES[0]], None)
        assert len(set(sent)) == len(sent)
        wire += sent
    assert [type(m.decode(line)) for line in wire[:2]] == [m.Hello, m.Hello]
    for secret in b"Wilhelmina", b"qubic", b'"move"', CODE.encode():
        assert secret not in b"".join(wire)
    assert not set(wire) & set(meet()[2])


@pytest.mark.parametrize(
    "order", [(0, 0), (0, 2), (0, 2, 1)], ids=["replayed", "dropped", "swapped"]
)
def test_a_frame_out_of_its_place_is_refused(order):
    guest, host, _ = meet()
    sent = frames(guest)
    assert hear(host, [sent[index] for index in order]) == (MOVES[:1], Reason.ALTERED)


def test_a_change_to_any_byte_of_a_frame_is_refused():
    rng = Random(1)
    for place in range(len(frames(meet()[0])[1])):
        guest, host, _ = meet()
        first, second, third = frames(guest)
        changed = bytearray(second)
        changed[place] ^= 1 << rng.randrange(8)
        assert hear(host, [first, changed, third]) == (MOVES[:1], Reason.ALTERED)


def test_a_frame_from_elsewhere_is_refused():
    for forge in (
        lambda host: frames(host),
        lambda _: frames(meet()[0]),
        lambda _: [m.encode(m.Bye(Reason.LEFT)) + b"\n"],
        lambda _: [b"\n"],
    ):
        _, host, _ = meet()
        assert hear(host, forge(host)) == ([], Reason.ALTERED)


def test_a_recorded_opening_admits_nobody():
    hello, _, ready, _ = meet()[2]
    assert hear(host_for(Admission()), [hello, ready]) == ([], Reason.SECRET)


def test_a_guest_is_not_fooled_by_its_own_words():
    guest = GuestLink(CODE)
    assert hear(guest, [guest.take_unsent()]) == ([], Reason.MALFORMED)
    guest, host, wire = GuestLink(CODE), host_for(Admission()), []
    pass_on(guest, host, wire)
    pass_on(host, guest, wire)
    assert hear(guest, [guest.take_unsent()]) == ([], Reason.ALTERED)


def test_a_wrong_code_is_noted_and_gets_nothing_sealed_to_test_guesses_on():
    host = host_for(Admission())
    assert refusal(GuestLink("0" * 16), host) is Reason.SECRET
    assert (host.had_wrong_code, frames(host, [m.Bye(Reason.SECRET)])) == (
        True,
        [b'{"type":"bye","reason":"secret"}\n'],
    )


@pytest.mark.parametrize("share", ["", "41" + "00" * 32, "41" + "ff" * 32, "43" * 33, "a" * 33])
def test_a_share_that_is_none_is_refused(share):
    hello = f'{{"type":"hello","version":2,"share":"{share}"}}\n'.encode()
    assert hear(host_for(Admission()), [hello]) == ([], Reason.MALFORMED)


def test_the_key_takes_the_codes_place_once_the_guest_has_it():
    admission = Admission()
    lost = Admission(admission.make_key())
    meet(GuestLink(CODE), host_for(admission))
    admission.make_key()
    admission.is_taken = True
    meet(GuestLink(admission.key, admission.key_name), host_for(admission))
    for guest, reason in (
        (GuestLink(CODE), Reason.USED),
        (GuestLink(lost.key, lost.key_name), Reason.UNKNOWN),
        (GuestLink(CODE, admission.key_name), Reason.ALTERED),
    ):
        host = host_for(admission)
        assert (refusal(guest, host), host.had_wrong_code) == (reason, False)


def test_a_guess_that_was_begun_before_the_last_wrong_one_is_not_tested():
    admission, wire = Admission(wrong_codes=MOST_WRONG_CODES - 1), []
    guest, host = GuestLink(CODE), host_for(admission)
    pass_on(guest, host, wire)
    pass_on(host, guest, wire)
    admission.wrong_codes += 1
    assert hear(host, [guest.take_unsent()]) == ([], Reason.RETIRED)


@pytest.mark.parametrize(
    "hello",
    [b'{"type":"hello","version":1,"nonce":"%s"}' % (b"a" * 32), b'{"type":"hello","version":3}'],
)
def test_another_version_is_told_so_in_words_that_it_can_read(hello):
    host = host_for(Admission())
    assert hear(host, [hello + b"\n"]) == ([], Reason.VERSION)
    told = frames(host, [m.Bye(Reason.VERSION)])
    assert told == [b'{"type":"bye","reason":"version"}\n']
    assert hear(GuestLink(CODE), told) == ([], Reason.VERSION)


def test_only_a_friend_can_say_that_they_have_left():
    assert hear(GuestLink(CODE), [m.encode(m.Bye(Reason.LEFT)) + b"\n"]) == ([], Reason.DROPPED)
