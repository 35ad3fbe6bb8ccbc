"""The one line that lets a friend in: where the host waits, and a secret."""

from __future__ import annotations

import hmac
import re
import secrets
from typing import NamedTuple

from core.engine import NotationError, tr
from core.engine.source import plain

USUAL_PORT = 47444

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, of which no two look alike.
_SECRET_LENGTH = 16  # 80 bits
_LOOKALIKES = str.maketrans("OIL", "011")
_LONGEST_TEXT = 2000
_HOST = r"(?:\[(?P<v6>[0-9a-f:.]{2,45})\]|(?<![\w.-])(?P<name>[a-z0-9][a-z0-9.-]{0,252}))"
_ADDRESS = re.compile(rf"{_HOST}(?: ?: ?(?P<port>[0-9]{{1,9}}))?", re.I | re.A)
_INVITATION = re.compile(
    rf"{_HOST} ?: ?(?P<port>[0-9]{{1,9}}) ?/ ?"
    r"(?P<secret>(?:[a-z0-9]{4}(?: ?- ?| )?){3}[a-z0-9]{4})(?!-?[a-z0-9])",
    re.I | re.A,
)


class Address(NamedTuple):
    """A computer's name or number, and a port. To a host, port 0 means any that is free."""

    host: str
    port: int = USUAL_PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Invitation(NamedTuple):
    """Is written as `192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB`."""

    address: Address
    secret: str

    def __str__(self) -> str:
        groups = (self.secret[start : start + 4] for start in range(0, _SECRET_LENGTH, 4))
        return f"{self.address}/{'-'.join(groups)}"

    def proof(self, role: str, guest_nonce: str, host_nonce: str) -> str:
        """Show that the "guest" or the "host" knows the secret, for one connection only."""
        claim = f"{role} {guest_nonce} {host_nonce}"
        return hmac.digest(self.secret.encode(), claim.encode(), "sha256").hex()


def new_invitation(address: Address) -> Invitation:
    """Make an invitation with a fresh secret."""
    return Invitation(address, "".join(secrets.choice(_LETTERS) for _ in range(_SECRET_LENGTH)))


def parse_address(text: str) -> Address:
    """Read `ADDRESS:PORT` or just `ADDRESS`, or raise `NotationError`."""
    match = _ADDRESS.fullmatch(plain(text).strip())
    if not match:
        raise NotationError(tr("An address looks like 192.168.1.20:47444 or example.org:47444."))
    return _address(match, lowest_port=0)


def parse_invitation(text: str) -> Invitation:
    """Find an invitation among other words, however it was typed, or raise `NotationError`."""
    text = " ".join(plain(text[:_LONGEST_TEXT]).split())
    found = {_invitation(match) for match in _INVITATION.finditer(text)}
    if len(found) > 1:
        raise NotationError(tr("There are several invitations here. Keep only the newest."))
    if found:
        return found.pop()
    if re.search(r": ?[0-9]+ ?/", text):
        raise NotationError(tr("The code after the slash must have 16 letters and digits."))
    raise NotationError(tr("An invitation looks like 192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB."))


def _invitation(match: re.Match[str]) -> Invitation:
    secret = re.sub("[ -]", "", match["secret"]).upper().translate(_LOOKALIKES)
    return Invitation(_address(match, lowest_port=1), secret)


def _address(match: re.Match[str], lowest_port: int) -> Address:
    port = int(match["port"] or USUAL_PORT)
    if not lowest_port <= port <= 65535:
        raise NotationError(tr("A port is a number from 1 to 65535."))
    return Address((match["v6"] or match["name"]).lower(), port)
