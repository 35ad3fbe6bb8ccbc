"""A file of several games, each opening with its tags."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from core.engine.errors import GameError
from core.engine.source import Source, decode, plain, read_bytes

MAX_COLLECTION_BYTES = 200_000_000

_LONE_TAG = re.compile(r"\[(?! *game\b)[^\]]*\]", re.IGNORECASE)
_PART = re.compile(
    r"""\[[ ]*+(?P<tag>[\w-]++) (?:"(?:[^"\\\n]|\\.)*+"|[^\]\n])*+ \]?
      | \{[^}]*+\}? | [^\s\[{][^\[{]*+""",
    re.VERBOSE,
)


def read_collection(path: Path) -> Source:
    """Read a file that may hold many games, or raise `GameFileError`."""
    return decode(read_bytes(path, MAX_COLLECTION_BYTES), MAX_COLLECTION_BYTES)


def holds_several_games(path: Path) -> bool:
    """Whether a second game follows the first. A stray tag at the end of one is no game."""
    try:
        parts = [text for _, text in islice(split_games(read_collection(path).text), 2)]
    except GameError:
        return False
    return len(parts) == 2 and not _LONE_TAG.fullmatch(parts[1].strip())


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
