"""The lexer: cuts a game file into tags, comments, numbers, moves, marks and results."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from core.engine.errors import GameFileError
from core.engine.games import all_games
from core.engine.source import plain
from core.engine.text import tr

_TAG = re.compile(r"""\[ *([^\W\d][\w-]*+) *+(?:"(.*)"|'(.*)'|([^"\]\n]*+)) *\]""")
_CLEAN_TAG = re.compile(r'\[ *([^\W\d][\w-]*+) *+"((?:[^"\\\n]|\\.)*+)" *\]')


class Kind(StrEnum):
    """What a token is. Each is named after its group in the scanner."""

    TAG = "tag"
    COMMENT = "comment"
    REMARK = "remark"
    """A comment from a semicolon to the end of its line."""
    SEMICOLON = "semicolon"
    """One that may split two moves, or else begin a remark that is only a move."""
    MOVE = "move"
    MARK = "mark"
    OPEN = "open"
    CLOSE = "close"
    SIDE = "side"
    """Says whose move follows."""
    NUMBER = "number"
    RESULT = "result"
    OTHER = "other"
    """A word that means nothing here."""


_KINDS = {kind.value: kind for kind in Kind}


class Token(NamedTuple):
    """A piece of a file. A tag's `text` is its value."""

    kind: Kind
    text: str
    line: int
    name: str = ""

    def error(self, reason: str) -> GameFileError:
        """Make an error that points here."""
        shown = f"[{self.name} {self.text}]" if self.kind is Kind.TAG else self.text
        return GameFileError(reason, self.line, shown)


@cache
def _scanner() -> re.Pattern[str]:
    moves = "|".join(f"(?:{game.move_pattern.pattern}\n)" for game in all_games())
    sides = "|".join(side for game in all_games() for side in game.sides)
    word = rf"\b (?! (?:{sides}|draw|wins?) \b ) [^\W\d_]{{2,}}+ \b"
    return re.compile(
        rf"""(?: [\s,✓] | ;(?! [^;{{\[\n]*? {word} ) (?<![ ];) )*+
          (?: (?P<tag> \[ )
            | (?P<comment> \{{ [^}}]*+ \}}? )
            | ; (?= [^;{{\[\n]*? {word} ) (?P<remark> .*+ )
            | (?P<semicolon> ; )
            | (?P<move> (?a:{moves}) ) (?!\.[^\s)]) \.?
            | (?P<mark> [!?]++ | \$[0-9]++ ) (?:\.(?!\S))?
            | (?P<open> \( )
            | (?P<close> \) )
            | (?P<side> {sides} ) (?: [ ]*+ : | (?= [ ]++ (?a:{moves}) ) )
            | (?P<result> \* | (?: 1-0 | 0-1 | 1/2-1/2 | ½-½ | draw | (?:{sides})(?:[ ]wins?)? )
                               (?![\w-]) \.? )
            | (?P<number> [0-9]{{1,3}} [ ]? (?: [.…]+ (?:[ ][.…]+)? | [):] )
                        | \#?[0-9]{{1,2}} (?=[ \n]) )
            | (?P<other> [^\s{{()]+ ) )""",
        re.VERBOSE | re.IGNORECASE,
    )


def tokenize(text: str) -> Iterator[Token]:
    """Yield the tokens of decoded text. Comments and tag values keep their own characters."""
    clean, scan = plain(text) + "\n", _scanner().match
    at = counted = 0
    line = 1
    while match := scan(clean, at):
        group = match.lastgroup or ""
        start, end = match.span(group)
        line += clean.count("\n", counted, start)
        counted, at = start, match.end()
        if group == "tag":
            tag, at = _tag(text, clean, start, line)
            yield tag
        elif group == "comment":
            if clean[end - 1] != "}":
                raise GameFileError(tr("This comment is never closed."), line, text[start:end])
            yield Token(Kind.COMMENT, text[start + 1 : end - 1].strip(), line)
        elif group == "remark":
            yield Token(Kind.REMARK, text[start:end].strip(), line)
        else:
            yield Token(_KINDS[group], clean[start:end], line)


def _tag(text: str, clean: str, at: int, line: int) -> tuple[Token, int]:
    """Read a tag as the app writes it or, up to the first bracket, as a person might."""
    match = _CLEAN_TAG.match(text, at) or _CLEAN_TAG.match(clean, at)
    match = match or _TAG.fullmatch(clean, at, clean.find("]", at) + 1)
    if not match:
        shown = text[at : clean.index("\n", at)]
        raise GameFileError(tr('This tag is cut short, or not like [Name "value"].'), line, shown)
    value = text[slice(*match.span(match.lastindex or 0))]
    if "\\" in value:
        value = re.sub(r'\\(["\\])', r"\1", value)
    return Token(Kind.TAG, value.strip(), line, match[1]), match.end()
