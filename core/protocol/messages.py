"""Every message, as JSON. `docs/protocol.md` says when each is sent."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Struct, json

from core.engine.rules.results import Ending
from core.protocol.reasons import Reason, RefusedError

VERSION = 2
LONGEST_LINE = 8192
MOST_A_SECOND = 200
LONGEST_NAME = 60

Hex = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32,66}\Z")]
Word = Annotated[str, Meta(max_length=100)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
WishKind = Literal["draw", "rematch", "takeback", "resign", "time"]
Role = Literal["host", "guest"]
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
    series: Word = ""
    """Tells this game and its rematches from all others."""
    coached: frozenset[Role] = frozenset()
    """The players who may ask the coach."""


class _Message(Struct, tag=str.lower, omit_defaults=True):
    """Its class's name is its `type`."""


class Hello(_Message):
    """Opens a connection, from each end. Every version will begin with its `version`."""

    version: int
    share: Hex | None = None
    key_name: Hex | None = None


class Ready(_Message):
    """Being sealed, it shows that the sender knows the password. The host's says what it plays."""

    game: Word = ""
    series: Word = ""
    position: Word = ""
    count: Count = 0


class Join(_Message):
    """The guest says who it is, and what it plays."""

    game: Word
    name: Name


class Welcome(_Message):
    """The host lets the guest in."""

    name: Name
    game: Snapshot
    key: Hex | None = None
    """For a guest that has come with the code, to come with from now on."""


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
Message = Hello | Ready | Join | Welcome | Move | Enact | Offer | Decline | State | Bye

_DECODER: json.Decoder[Message] = json.Decoder(Message)


def encode(message: Message) -> bytes:
    """Write a message."""
    return json.encode(message)


def decode(text: bytes) -> Message:
    """Read a message, or raise `RefusedError`."""
    try:
        return _DECODER.decode(text)
    except (DecodeError, UnicodeError, RecursionError):
        raise RefusedError(Reason.MALFORMED) from None


def clean_name(name: str) -> str:
    """Make a name one short line of characters that can be seen."""
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())[:LONGEST_NAME]


class LineReader:
    """Cuts a stream into lines, and holds it to the limits on size and rate."""

    def __init__(self) -> None:
        self._rest = b""
        self._second, self._in_second = 0.0, 0

    def feed(self, data: bytes, now: float) -> Iterator[bytes]:
        """Yield the lines that some bytes complete, or raise `RefusedError`."""
        *lines, self._rest = (self._rest + data).split(b"\n")
        for line in lines:
            self._count(now)
            if len(line) > LONGEST_LINE:
                raise RefusedError(Reason.TOO_LARGE)
            yield line
        if len(self._rest) > LONGEST_LINE:
            raise RefusedError(Reason.TOO_LARGE)

    def _count(self, now: float) -> None:
        if now - self._second >= 1:
            self._second, self._in_second = now, 0
        self._in_second += 1
        if self._in_second > MOST_A_SECOND:
            raise RefusedError(Reason.TOO_FAST)
