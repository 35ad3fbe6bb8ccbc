"""Every message, as one line of JSON. `docs/protocol.md` says when each is sent."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Struct, json

from core.engine.rules.results import Ending
from core.protocol.reasons import Reason, RefusedError

VERSION = 1
LONGEST_LINE = 8192
MOST_A_SECOND = 200
LONGEST_NAME = 60

Hex = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32,64}\Z")]
Word = Annotated[str, Meta(max_length=100)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
WishKind = Literal["draw", "rematch", "takeback", "resign", "time"]
Amount = Annotated[float, Meta(ge=0, le=999_999)]


class Wish(Struct, frozen=True, omit_defaults=True):
    """A change other than a move. `side` is who takes back, resigns or is out of time."""

    what: WishKind
    side: Word = ""


class Snapshot(Struct):
    """A whole shared game."""

    host_side: Word
    start: Word
    time_control: Word = ""
    moves: list[tuple[Word, Amount | None]] = []
    """Each with its clock."""
    ending: Ending | None = None
    score: dict[Word, Amount] = {}
    count: Count = 0
    """The changes so far, through every rematch."""


class _Message(Struct, tag=str.lower, omit_defaults=True):
    """Its class's name is its `type`."""


class Hello(_Message):
    """Opens a connection, from each end. Every version will begin with its `version`."""

    version: int
    nonce: Hex | None = None


class Proof(_Message):
    """Shows that the sender knows the invitation's secret. The host's may name its game."""

    proof: Hex
    game: Word = ""


class Join(_Message):
    """The guest says who it is, and what it plays."""

    game: Word
    name: Name


class Welcome(_Message):
    """The host lets the guest in."""

    name: Name
    game: Snapshot


class Move(_Message):
    """A change: the side to move has moved."""

    count: Count
    move: Word
    clock: Amount | None = None


class Enact(_Message):
    """A change: the side to move has granted a wish that has the consent it needs."""

    count: Count
    wish: Wish


class Offer(_Message):
    """The sender consents to a wish, until the next change. This also accepts one."""

    count: Count
    wish: Wish


class Decline(_Message):
    """The sender turns down an offer."""

    count: Count
    wish: Wish


class State(_Message):
    """The sender is there, and has stored this much."""

    count: Count
    position: Word


class Bye(_Message):
    """The sender ends the connection."""

    reason: Reason


Change = Move | Enact
Message = Hello | Proof | Join | Welcome | Move | Enact | Offer | Decline | State | Bye

_DECODER: json.Decoder[Message] = json.Decoder(Message)


def encode(message: Message) -> bytes:
    """Write a message with its line end."""
    return json.encode(message) + b"\n"


def clean_name(name: str) -> str:
    """Make a name one short line of characters that can be seen."""
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())[:LONGEST_NAME]


class MessageReader:
    """Cuts a stream into messages, and holds it to the limits on size and rate."""

    def __init__(self) -> None:
        self._rest = b""
        self._second, self._in_second = 0.0, 0

    def feed(self, data: bytes, now: float) -> Iterator[Message]:
        """Yield the messages that some bytes complete, or raise `RefusedError`."""
        *lines, self._rest = (self._rest + data).split(b"\n")
        for line in lines:
            self._count(now)
            yield _decode(line)
        if len(self._rest) > LONGEST_LINE:
            raise RefusedError(Reason.TOO_LARGE)

    def _count(self, now: float) -> None:
        if now - self._second >= 1:
            self._second, self._in_second = now, 0
        self._in_second += 1
        if self._in_second > MOST_A_SECOND:
            raise RefusedError(Reason.TOO_FAST)


def _decode(line: bytes) -> Message:
    if len(line) > LONGEST_LINE:
        raise RefusedError(Reason.TOO_LARGE)
    try:
        return _DECODER.decode(line)
    except (DecodeError, UnicodeError, RecursionError):
        raise RefusedError(Reason.MALFORMED) from None
