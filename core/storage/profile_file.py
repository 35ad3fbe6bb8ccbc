"""A profile's `profile.json`, and what makes two names the same."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, count
from typing import Any, NamedTuple

FILE_NAME = "profile.json"
FORMAT = 1
LONGEST_NAME = 60
ID_LENGTH = 16

_ID = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")
_MOST_ALIASES = 100
_LONGEST_PICTURE = 200
_LATEST_TIME = 1e11


class ProfileFile(NamedTuple):
    """The keys of the file, but for its format."""

    id: str = ""
    """Follows the profile through renaming, and from one computer to another."""
    name: str = ""
    picture: str = ""
    removed: bool = False
    created: float = 0
    """Like `used`, seconds since 1970, or 0."""
    used: float = 0
    aliases: tuple[str, ...] = ()
    """The ids that it has in the backups of other computers that were restored into it."""
    former: tuple[tuple[str, str], ...] = ()
    """Its earlier names, each with the last day on which it had it, as in a game's Date."""

    @classmethod
    def of(cls, values: dict[str, Any]) -> ProfileFile:
        """Take what is usable in a file's values."""
        return cls(
            text if is_id(text := _text(values.get("id"))) else "",
            clean_name(_text(values.get("name"))),
            _text(values.get("picture"))[:_LONGEST_PICTURE],
            values.get("removed") is True,
            _time(values.get("created")),
            _time(values.get("used")),
            _ids(values.get("aliases")),
            _former(values.get("former")),
        )

    def to_bytes(self) -> bytes:
        """Write the file."""
        return json_bytes({"format": FORMAT} | self._asdict())


def json_values(data: bytes) -> dict[str, Any] | None:
    """Read one of the app's JSON files, of whichever format. A damaged one gives None."""
    with suppress(ValueError, RecursionError):
        values = json.loads(data)
        if isinstance(values, dict) and type(values.get("format")) is int:
            return values
    return None


def json_bytes(values: dict[str, Any]) -> bytes:
    """Undo `json_values`."""
    return (json.dumps(values, indent=1, sort_keys=True) + "\n").encode()


def is_id(text: str) -> bool:
    """Whether some text has the form of a profile's id."""
    return _ID.fullmatch(text) is not None


def clean_name(text: str) -> str:
    """Make any text a name that a game file keeps unchanged: one line, of whole characters."""
    whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return " ".join("".join(c if c >= " " else " " for c in whole).split())


def name_key(name: str) -> str:
    """Drop letter case, spacing and Unicode's normal form, which do not tell people apart."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", clean_name(name)).casefold())


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """Return a name, with a number after it if it is taken."""
    keys = set(map(name_key, taken))
    stem = wanted[: LONGEST_NAME - len(" (999)")].rstrip()
    names = chain([wanted], (f"{stem} ({number})" for number in count(2)))
    return next(name for name in names if name_key(name) not in keys)


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _ids(value: object) -> tuple[str, ...]:
    texts = map(_text, value[:_MOST_ALIASES]) if isinstance(value, list | tuple) else []
    return tuple(filter(is_id, texts))


def _former(value: object) -> tuple[tuple[str, str], ...]:
    items = value[-_MOST_ALIASES:] if isinstance(value, list | tuple) else []
    pairs = (item for item in items if isinstance(item, list | tuple) and len(item) == 2)
    return tuple((clean_name(_text(name)), _text(day)) for name, day in pairs)


def _time(value: object) -> float:
    return value if isinstance(value, int | float) and 0 < value < _LATEST_TIME else 0
