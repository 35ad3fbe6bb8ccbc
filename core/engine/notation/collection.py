"""A file of several games, each opening with its tags."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from core.engine.errors import GameError
from core.engine.notation.layout import is_preface
from core.engine.source import Source, decode, plain, read_bytes

MAX_COLLECTION_BYTES = 200_000_000

_MOST_PREFACE_LINES = 40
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
    start = lines_before = tags_end = bracket_end = 0
    names: set[str] = set()
    has_body = False
    for part in _parts(clean):
        name = (part["tag"] or "").lower()
        if name:
            is_apart = name == "game" or clean.count("\n", tags_end, part.start()) > 1
            if has_body or (name in names and is_apart):
                end = bracket_end + _length_without_preface(clean[bracket_end : part.start()])
                yield lines_before, text[start:end]
                lines_before += text.count("\n", start, end)
                start, names, has_body = end, set(), False
            names.add(name)
            tags_end = part.end()
        if part[0][0] in "[{":
            bracket_end = part.end()
        else:
            has_body |= bool(names)
    yield lines_before, text[start:]


def _parts(clean: str) -> Iterator[re.Match[str]]:
    """Yield tags, comments and the rest. A comment that was left open ends with its game."""
    at = 0
    while part := _PART.search(clean, at):
        cut = part[0].find("\n[Game ") if part[0].startswith("{") else -1
        if cut > 0 and ("{" in part[0][cut:] or not part[0].endswith("}")):
            part = _PART.match(clean, part.start(), part.start() + cut) or part
        yield part
        at = part.end()


def _length_without_preface(stretch: str) -> int:
    """Leave to the next game the title or the position that ends a stretch of text."""
    lines = stretch.split("\n")[1:]
    length = kept = len(stretch)
    for line in reversed(lines[-_MOST_PREFACE_LINES:]):
        length -= len(line) + 1
        if is_preface(line):
            kept = length + 1
        elif line.strip("-=_ "):
            break
    return kept
