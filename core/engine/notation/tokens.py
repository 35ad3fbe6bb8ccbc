"""Cuts a game file into tags, comments, move numbers, moves, marks, parentheses and results."""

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
    """What a token is. `OTHER` is a word that means nothing here."""

    TAG = "tag"
    COMMENT = "comment"
    MOVE = "move"
    MARK = "mark"
    OPEN = "open"
    CLOSE = "close"
    NUMBER = "number"
    RESULT = "result"
    OTHER = "other"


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
    return re.compile(
        rf"""(?P<space> [\s,;]+ )
           | (?P<tag> \[ )
           | (?P<comment> \{{ [^}}]*+ \}}? )
           | (?P<move> (?a:{moves}) ) (?!\.[^\s)]) \.?
           | (?P<mark> [!?]++ | \$[0-9]++ ) (?:\.(?!\S))?
           | (?P<open> \( )
           | (?P<close> \) )
           | (?P<result> \* | (?: 1-0 | 0-1 | 1/2-1/2 | ½-½ | draw | (?:{sides})(?:[ ]wins?)? )
                              (?![\w-]) \.? )
           | (?P<number> [0-9]{{1,3}} [ ]? (?: [.…]+ (?:[ ][.…]+)? | [):] )
                      | [0-9]{{1,2}} (?=[ \n]) )
           | (?P<other> [^\s{{()]+ )""",
        re.VERBOSE | re.IGNORECASE,
    )


def tokenize(text: str) -> Iterator[Token]:
    """Yield the tokens of decoded text. Comments and tag values keep their own characters."""
    clean = plain(text) + "\n"
    at, line = 0, 1
    while match := _scanner().match(clean, at):
        end = match.end()
        if match["tag"] and (tag := _match_tag(text, clean, at)):
            end = tag.end()
            value = text[slice(*tag.span(tag.lastindex or 0))]
            yield Token(Kind.TAG, re.sub(r'\\(["\\])', r"\1", value).strip(), line, tag[1])
        elif match["tag"]:
            shown = text[at : clean.index("\n", at)]
            raise GameFileError(
                tr('This tag is cut short, or not like [Name "value"].'), line, shown
            )
        elif match["comment"]:
            if not match[0].endswith("}"):
                raise GameFileError(tr("This comment is never closed."), line, text[at:end])
            yield Token(Kind.COMMENT, text[at + 1 : end - 1].strip(), line)
        elif not match["space"]:
            kind = Kind(match.lastgroup or "")
            yield Token(kind, match[kind], line)
        line += clean.count("\n", at, end)
        at = end


def _match_tag(text: str, clean: str, at: int) -> re.Match[str] | None:
    """Match a tag as the app writes it or, up to the first bracket, as a person might."""
    end = clean.find("]", at) + 1
    return (
        _CLEAN_TAG.match(text, at) or _CLEAN_TAG.match(clean, at) or _TAG.fullmatch(clean, at, end)
    )
