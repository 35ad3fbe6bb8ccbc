"""A file of several games, each opening with its tags."""

from __future__ import annotations

import re
from collections.abc import Iterator

from core.engine.source import plain

MAX_COLLECTION_BYTES = 200_000_000

_PART = re.compile(
    r"""\[[ ]*+(?P<tag>[\w-]++) (?:"(?:[^"\\\n]|\\.)*+"|[^\]\n])*+ \]?
      | \{[^}]*+\}? | [^\s\[{][^\[{]*+""",
    re.VERBOSE,
)


def split_games(text: str) -> Iterator[tuple[int, str]]:
    """Yield the number of lines before each game of a decoded text, and the game's own text."""
    clean = plain(text)
    start = lines_before = tags_end = 0
    names: set[str] = set()
    has_body = False
    for part in _PART.finditer(clean):
        name = (part["tag"] or "").lower()
        if not name:
            has_body |= bool(names) and not part[0].startswith("{")
            continue
        is_apart = name == "game" or clean.count("\n", tags_end, part.start()) > 1
        if has_body or (name in names and is_apart):
            yield lines_before, text[start : part.start()]
            lines_before += text.count("\n", start, part.start())
            start, names, has_body = part.start(), set(), False
        names.add(name)
        tags_end = part.end()
    yield lines_before, text[start:]
