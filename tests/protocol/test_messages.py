import json
import re
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.protocol import messages as m
from core.protocol.reasons import Reason, RefusedError
from tests.support import TESTS, hostile
from tests.support.hostile import CONVERSATIONS, OPENINGS, survive, survive_as_stranger

STATE = m.encode(m.State(0, "")) + b"\n"
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
    | st.sampled_from(["X", "O", "fox", "111", "draw", "time", "resignation", 0, 1, 2]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)  # fmt: skip


def read(*pieces):
    return list(hostile.read(*pieces))


def refusal(work, *arguments):
    with pytest.raises(RefusedError) as error:
        work(*arguments)
    return error.value.reason


def test_a_stream_reads_the_same_however_it_is_split():
    data, rng = CONVERSATIONS[0], Random(1)
    assert list(map(m.encode, read(data))) == data.splitlines()
    for _ in range(50):
        cuts = [0, *sorted(rng.sample(range(len(data)), 20)), len(data)]
        assert read(*(data[a:b] for a, b in pairwise(cuts))) == read(data)


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"[]",
        b"\x80\x04\x95 a pickle",
        b'{"type":"eval"}',
        b'{"type":"move","count":true,"move":"111"}',
        b'{"type":"move","count":-1,"move":"111"}',
        b'{"type":"move","count":1,"move":"111","clock":NaN}',
        b'{"type":"move","count":1,"move":"111","clock":1e400}',
        b'{"type":"join","game":"qubic","name":"\\ud800"}',
        b'{"type":"join","game":"qubic","name":"\xff"}',
        b'{"type":"join","game":"qubic","name":"' + b"n" * 61 + b'"}',
        b'{"type":"bye","reason":"<b>Call this number</b>"}',
        b'{"x":' + b"[" * 8000,
    ],
)
def test_a_bad_message_is_refused(line):
    assert refusal(read, line + b"\n") is Reason.MALFORMED


def test_the_limit_on_size_holds_with_or_without_a_line_end():
    longest = STATE.strip().ljust(m.LONGEST_LINE)
    assert read(longest, b"\n") == [m.State(0, "")]
    for end in b" ", b" \n":
        assert refusal(read, longest, end) is Reason.TOO_LARGE


def test_the_limit_on_rate_is_for_each_second():
    reader, burst = m.LineReader(), STATE * m.MOST_A_SECOND
    assert [len(list(reader.feed(burst, now))) for now in (10, 11)] == [m.MOST_A_SECOND] * 2
    assert refusal(list, reader.feed(STATE, 11.9)) is Reason.TOO_FAST


def mutated(samples, rng):
    data = bytearray(rng.choice(samples))
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data))
        data[at : at + rng.randrange(3)] = rng.choice([b"", b"9", b"X", rng.randbytes(1)])
    return bytes(data)


def test_mutated_bytes_do_no_harm():
    rng = Random(2)
    assert 20 < sum(survive(mutated(CONVERSATIONS, rng)) == 11 for _ in range(600)) < 580
    for _ in range(60):
        survive_as_stranger(mutated(OPENINGS, rng))


@given(st.sampled_from(CONVERSATIONS), st.data())
def test_any_value_in_any_field_does_no_harm(conversation, data):
    lines = [json.loads(line) for line in conversation.splitlines()]
    inner = [value for line in lines for value in line.values() if isinstance(value, dict)]
    holder = data.draw(st.sampled_from(lines + inner * 3))
    holder[data.draw(st.sampled_from([*holder, "ending"]))] = data.draw(VALUES)
    assert survive("".join(json.dumps(line) + "\n" for line in lines).encode()) <= len(lines)


def test_the_protocols_page_has_every_message_and_reason_and_its_examples_are_sound():
    page = (TESTS.parent / "docs" / "protocol.md").read_text(encoding="utf-8")
    examples = re.findall(r'\{"type".*\}', page.replace("…", "0" * 32))
    kinds = {type(message) for example in examples for message in read(f"{example}\n".encode())}
    assert kinds == set(m.Message.__args__)
    assert [reason for reason in Reason if f"`{reason}`" not in page] == []
