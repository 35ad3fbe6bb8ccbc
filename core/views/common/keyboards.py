"""Lets moves and shortcuts be typed on Russian and French keyboards, without a change of layout."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent

# What a key gives there, and what the same key gives on a US keyboard.
_RUSSIAN = dict(
    zip("йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,.", strict=True)
)
_FRENCH = dict(zip("&é\"'(-è_çà", "1234567890", strict=True))


def as_latin(event: QKeyEvent) -> QKeyEvent | None:
    """Return the press of the same key on a US keyboard, if this is of a Russian letter."""
    letters = {ord(letter.upper()): latin for letter, latin in _RUSSIAN.items()}
    if latin := letters.get(event.key()):
        return QKeyEvent(QEvent.Type.KeyPress, ord(latin.upper()), event.modifiers(), latin)
    return None


def as_part_of_a_name(text: str, typed: str, names: Iterable[str]) -> str:
    """Read a key that follows `typed` as the letter or digit that is meant.

    A French keyboard has signs where the digits are. They are digits only where a digit would go on
    with one of `names`, so that a hyphen or a bracket can still be typed as itself.
    """
    if digit := _FRENCH.get(text):
        start = _bare(typed) + digit
        if not text.isascii() or any(_bare(name).startswith(start) for name in names):
            return digit
    return _RUSSIAN.get(text.lower(), text)


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
