"""The one line that lets a friend in: where the host waits, and a code."""

from __future__ import annotations

import re
import secrets
from typing import NamedTuple

from core.engine import NotationError, tr
from core.engine.source import plain

USUAL_PORT = 47444
USUAL_RELAY_PORT = 4001

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, of which no two look alike.
_CODE_LENGTH, _ROOM_LENGTH = 16, 8  # 80 and 40 bits
_LOOKALIKES = str.maketrans("OIL", "011")
_LONGEST_TEXT = 2000
_HOST = r"(?:\[(?P<v6>[0-9a-f:.]{2,45})\]|(?<![\w.-])(?P<name>[a-z0-9][a-z0-9.-]{0,252}))"
_ADDRESS = re.compile(rf"{_HOST}(?: ?: ?(?P<port>[0-9]{{1,9}}))?", re.I | re.A)
_GROUP = r"(?:[a-z0-9]{4}(?: ?- ?| )?)"
_INVITATION = re.compile(
    rf"{_HOST} ?: ?(?P<port>[0-9]{{1,9}}) ?/ ?"
    rf"(?:relay ?/ ?(?P<room>{_GROUP}[a-z0-9]{{4}}) ?/ ?)?"
    rf"(?P<code>{_GROUP}{{3}}[a-z0-9]{{4}})(?!-?[a-z0-9])",
    re.I | re.A,
)
_BEGINNING = re.compile(r"[a-z0-9\]] ?: ?[0-9]{1,9} ?/ ?(?:relay|[a-z0-9]{4} ?-)", re.I | re.A)


class Address(NamedTuple):
    """A computer's name or number, and a port. To a host, port 0 means any that is free."""

    host: str
    port: int = USUAL_PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Place(NamedTuple):
    """Where a host waits: at an address of its own computer, or at a relay's."""

    address: Address
    is_relay: bool = False


class Invitation(NamedTuple):
    """Is written as `192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB`, or `ADDRESS:PORT/relay/ROOM/CODE`."""

    address: Address
    code: str
    room: str = ""
    """What the two apps find each other by at a relay. It is drawn apart from the code."""

    def __str__(self) -> str:
        way = f"relay/{_in_groups(self.room)}/" if self.room else ""
        return f"{self.address}/{way}{self.written_code}"

    @property
    def written_code(self) -> str:
        """The code, with its dashes."""
        return _in_groups(self.code)

    @property
    def place(self) -> Place:
        """Where the host waits."""
        return Place(self.address, is_relay=bool(self.room))

    def moved_to(self, place: Place) -> Invitation:
        """Make the same invitation for another place."""
        room = self.room or _draw(_ROOM_LENGTH)
        return Invitation(place.address, self.code, room if place.is_relay else "")

    def renewed(self) -> Invitation:
        """Make one with a fresh code. The room stays, so that the old one is told why it fails."""
        return self._replace(code=_draw(_CODE_LENGTH))


def new_invitation(place: Place) -> Invitation:
    """Make an invitation with a fresh code."""
    return Invitation(place.address, _draw(_CODE_LENGTH)).moved_to(place)


def parse_place(text: str, *, is_relay: bool) -> Place:
    """Read `ADDRESS:PORT` or just `ADDRESS`, or raise `NotationError`."""
    match = _ADDRESS.fullmatch(plain(text).strip())
    if not match and is_relay:
        raise NotationError(tr("A relay's address looks like relay.example.org:4001."))
    if not match:
        raise NotationError(tr("An address looks like 192.168.1.20:47444."))
    if is_relay:
        return Place(_address(match, lowest_port=1, usual_port=USUAL_RELAY_PORT), is_relay=True)
    return Place(_address(match, lowest_port=0))


def mentions_invitation(text: str) -> bool:
    """Whether some text has an invitation in it, be it whole or cut short."""
    text = _searched(text)
    return bool(_BEGINNING.search(text) or _INVITATION.search(text))


def parse_invitation(text: str) -> Invitation:
    """Find an invitation among other words, however it was typed, or raise `NotationError`."""
    text = _searched(text)
    found = {_invitation(match) for match in _INVITATION.finditer(text)}
    if len(found) > 1:
        raise NotationError(tr("There are several invitations here. Keep only the newest."))
    if found:
        return found.pop()
    if re.search(r": ?[0-9]+ ?/ ?relay", text, re.I):
        #: Keep “relay” in English.
        raise NotationError(tr("After “relay” must come 8 letters and digits, and then 16."))
    if re.search(r": ?[0-9]+ ?/", text):
        raise NotationError(tr("The code after the slash must have 16 letters and digits."))
    raise NotationError(tr("An invitation looks like 192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB."))


def _draw(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def _in_groups(letters: str) -> str:
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))


def _searched(text: str) -> str:
    return " ".join(plain(text[:_LONGEST_TEXT]).split())


def _invitation(match: re.Match[str]) -> Invitation:
    address = _address(match, lowest_port=1)
    return Invitation(address, _letters(match["code"]), _letters(match["room"] or ""))


def _letters(typed: str) -> str:
    return re.sub("[ -]", "", typed).upper().translate(_LOOKALIKES)


def _address(match: re.Match[str], lowest_port: int, usual_port: int = USUAL_PORT) -> Address:
    port = int(match["port"] or usual_port)
    if not lowest_port <= port <= 65535:
        raise NotationError(tr("A port is a number from 1 to 65535."))
    return Address((match["v6"] or match["name"]).lower(), port)
