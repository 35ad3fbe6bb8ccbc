"""Boards for a chat or a mail, whose fonts are proportional."""

from collections.abc import Iterable

EMPTY = "\N{KATAKANA MIDDLE DOT}"
"""An empty cell. No reader of positions knows it, so such a board is never taken for one."""

_FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)}
_FULL_WIDTH[ord(" ")] = ord("\N{IDEOGRAPHIC SPACE}")


def aligned(rows: Iterable[str]) -> str:
    """Write rows of ASCII and `EMPTY` in the full-width forms, which are equally wide."""
    return "\n".join(rows).translate(_FULL_WIDTH)
