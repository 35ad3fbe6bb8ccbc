"""Cuts a text into lines of tokens. Nothing is refused yet, for the text may be a title."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from core.engine.errors import GameFileError
from core.engine.games import all_games
from core.engine.source import plain, too_large
from core.engine.text import tr

_TAG = re.compile(r"""\[ *([^\W\d][\w-]*+) *+(?:"(.*)"|'(.*)'|([^"\]\n]*+)) *\]""")
_CLEAN_TAG = re.compile(r'\[ *([^\W\d][\w-]*+) *+"((?:[^"\\\n]|\\.)*+)" *\]')
_TAG_LINE, _GAME_LINE = re.compile(r'\n[> ]*+\[\w++ "'), re.compile(r"\n\[Game ")
_NO_SEMICOLON = r"(?:[^;{]|\{[^}]*+\})*+"
_LONE_SEMICOLON = re.compile(
    rf"{_NO_SEMICOLON}(?<= ); *+(?!1-0|0-1|1/2)[a-h(]?[0-9]{_NO_SEMICOLON}"
)
_QUOTES = r"(?:(?:[ ]*+>)++[ ]?)"
# What may stand before a line: a mail's quoting, and then a code fence or a bullet.
_MARGIN = re.compile(
    rf"""(?P<quotes> {_QUOTES}? )
         (?: [ ]*+ (?P<fence> `{{3,}}+ | ~{{3,}}+ ) (?: [a-z]++ [ ]*+ (?=\n) )?
           | [ ]*+ [-*+•·] [ ]++ (?= [a-z(]?[0-9] | [a-z]++ (?: : | [ ][a-z]?[0-9] ) ) )?""",
    re.VERBOSE | re.IGNORECASE,
)


class Kind(StrEnum):
    """What a token is. Most are named after their group in the scanner."""

    TAG = "tag"
    COMMENT = "comment"
    REMARK = "remark"
    """A comment with no braces: after a semicolon, or in a table."""
    MOVE = "move"
    MARK = "mark"
    OPEN = "open"
    CLOSE = "close"
    SIDE = "side"
    """Says whose move follows."""
    NUMBER = "number"
    RESULT = "result"
    ENDING = "ending"
    """Words such as "O resigns"."""
    OTHER = "other"
    """A word that means nothing in a game."""
    FAULT = "fault"
    """Text that no game can hold, for its `reason`."""


class Token(NamedTuple):
    """A piece of a text. A tag's `text` is its value, which `clean` has with plain characters."""

    kind: Kind
    text: str
    line: int
    name: str = ""
    clean: str = ""
    reason: str = ""

    @property
    def number(self) -> int:
        """A number's value."""
        return int(self.text.strip("#.…): "))

    @property
    def has_dots(self) -> bool:
        """Whether a number is that of a turn's second move, as in `1...`."""
        return ".." in self.text or "…" in self.text

    def error(self, reason: str) -> GameFileError:
        """Make an error that points here."""
        shown = f"[{self.name} {self.text}]" if self.kind is Kind.TAG else self.text
        return GameFileError(reason, self.line, shown)


class Line(NamedTuple):
    """A line without its margin. A tag is a line of its own, and a comment never ends one."""

    number: int
    text: str
    clean: str
    tokens: list[Token]
    depth: int
    """How often it has been quoted in a mail."""
    fences: int
    """How many code fences have opened or closed before it."""

    def has(self, *kinds: Kind) -> bool:
        """Whether it has a token of any of some kinds."""
        return not {token.kind for token in self.tokens}.isdisjoint(kinds)

    def error(self, reason: str) -> GameFileError:
        """Make an error that points here."""
        return GameFileError(reason, self.number, self.text)

    def fault(self, reason: str) -> Token:
        """Make a token that refuses the whole line."""
        return Token(Kind.FAULT, self.text, self.number, reason=reason)


@cache
def _scanner() -> re.Pattern[str]:
    moves = "|".join(f"(?:{game.move_pattern.pattern}\n)" for game in all_games())
    sides = "|".join(side for game in all_games() for side in game.sides)
    word = rf"\b (?! (?:{sides}|draw|wins?|resign(?:s|ed)?) \b ) [^\W\d_]{{2,}}+ \b"
    ending = rf"""(?: (?:{sides}) :?[ ] )? resign(?:s|ed)? | draw [ ] (?:agreed|by[ ]agreement)
        | (?:{sides}) [ ] (?:wins?|won|loses?|lost) [ ] (?:on[ ]time|by[ ]resignation)"""
    return re.compile(
        rf"""(?: [ ,✓] | ;(?! [^;{{\[\n]*? {word} ) )*+
          (?: (?P<end> \n ) | (?P<fence> `{{3,}}+ ) | (?P<tag> \[ ) | (?P<comment> \{{ )
            | ; (?= [^;{{\[\n]*? {word} ) (?P<remark> .*+ )
            | (?P<move> (?a:{moves}) ) (?!\.[^\s)]) \.?
            | (?P<mark> [!?]++ | \$[0-9]++ ) (?:\.(?!\S))?
            | (?P<ending> \( (?:{ending}) \) | (?:{ending}) \b ) \.?
            | (?P<open> \( )
            | (?P<close> \) )
            | (?P<side> {sides} ) (?: [ ]*+ : | (?= [ ]++ (?a:{moves}) ) )
            | (?P<result> \* | (?: 1-0 | 0-1 | 1/2-1/2 | ½-½ | draw | (?:{sides})(?:[ ]wins?)? )
                               (?![\w-]) \.? )
            | (?P<number> [0-9]{{1,3}} [ ]? (?: [.…]+ (?:[ ][.…]+)? | [):] )
                        | \#?[0-9]{{1,2}} (?=[ \n]) )
            | (?P<other> [^ \n{{()]+ ) )""",
        re.VERBOSE | re.IGNORECASE,
    )


def tokens_of(cell: str, line: int) -> list[Token]:
    """Cut up one cell of a table."""
    return [token._replace(line=line) for part in Lexer(cell).lines() for token in part.tokens]


class Lexer:
    """Reads a decoded text once. Comments and the values of tags keep their own characters."""

    def __init__(self, text: str, limit: int | None = None, *, several: bool = False) -> None:
        """`limit` is the longest that a game may be, and `several` says that others may follow."""
        self._text, self._clean = f"{text}\n", f"{plain(text)}\n"
        self._limit, self._several = limit, several
        self._at = self._game_start = self._fences = self._depth = 0
        self._number = 1
        self._has_tags = self._follows_tag = False
        self._close = self._last_open = -1  # The next closing brace, and the last to open before.

    def lines(self) -> Iterator[Line]:
        """Yield each line that is not blank."""
        while self._at < len(self._clean):
            line_end = self._clean.index("\n", self._at)
            if self._limit and line_end - self._game_start > self._limit + 1:
                yield self._skip_game(self._limit)
                continue
            margin = _MARGIN.match(self._clean, self._at)
            assert margin
            self._at, self._depth = margin.end(), margin["quotes"].count(">")
            self._fences += margin["fence"] is not None
            yield from self._parts_of_line()
            self._number += 1

    def _parts_of_line(self) -> Iterator[Line]:
        scan, clean = _scanner().match, self._clean
        start, number, tokens = self._at, self._number, list[Token]()
        is_words = False  # Among words, a bracket opens no tag.
        while (match := scan(clean, self._at)) and (group := match.lastgroup or ""):
            at, self._at = match.start(group), match.end()
            is_tag = group == "tag" and not is_words
            if is_tag or group in ("end", "fence"):
                if tokens:
                    self._follows_tag = False
                    yield self._line(number, start, at, tokens)
                if group == "end":
                    return
                if is_tag:
                    yield self._tag(at)
                self._fences += not is_tag
                start, number, tokens = self._at, self._number, []
            elif group == "comment":
                tokens.append(self._comment(at))
            elif group == "remark":
                tokens.append(Token(Kind.REMARK, self._text[at : self._at].strip(), self._number))
            else:
                kind = Kind.OTHER if group == "tag" else Kind(group)
                is_words |= kind is Kind.OTHER
                tokens.append(Token(kind, match[group], self._number))

    def _line(self, number: int, start: int, end: int, tokens: list[Token]) -> Line:
        text, clean = self._text[start:end], self._clean[start:end]
        line = Line(number, text, clean, tokens, self._depth, self._fences)
        if _LONE_SEMICOLON.fullmatch(clean) and not line.has(Kind.REMARK, Kind.TAG):
            reason = tr(
                "What follows the semicolon may be a comment or the next move. Put it in braces, "
                "or take the semicolon out."
            )
            tokens.insert(1, line.fault(reason))
        return line

    def _tag(self, at: int) -> Line:
        """Read a tag as the app writes it or, up to the first bracket, as a person might."""
        text, clean, number = self._text, self._clean, self._number
        match = _CLEAN_TAG.match(text, at) or _CLEAN_TAG.match(clean, at)
        if not match:
            line_end = clean.index("\n", at)
            match = _TAG.fullmatch(clean, at, clean.find("]", at, line_end) + 1)
        if not match:
            self._at, reason = line_end, tr('This tag is cut short, or not like [Name "value"].')
            fault = Token(Kind.FAULT, text[at:line_end], number, reason=reason)
            return self._line(number, at, line_end, [fault])
        if not self._follows_tag or match[1].lower() == "game":
            self._game_start = at
        self._at, self._has_tags, self._follows_tag = match.end(), True, True
        value = re.sub(r'\\(["\\])', r"\1", text[slice(*match.span(match.lastindex or 0))]).strip()
        tag = Token(Kind.TAG, value, number, match[1], plain(value))
        return self._line(number, at, self._at, [tag])

    def _comment(self, at: int) -> Token:
        """Read a comment. One that was left open ends where the next game's tags begin."""
        clean, number = self._clean, self._number
        if self._close < at:
            self._close = clean.find("}", at) % (len(clean) + 1)
            self._last_open = clean.rfind("{", at, self._close)
            if "&#125;" in clean[self._last_open : self._close]:  # It is quoted in the comment.
                self._last_open = at
        is_closed, next_game = self._close < len(clean), None
        if self._several or not self._has_tags or not is_closed:
            begins = _GAME_LINE if self._has_tags else _TAG_LINE
            next_game = begins.search(clean, at, self._last_open if is_closed else len(clean))
        is_whole = is_closed and not next_game
        end = next_game.start() if next_game else min(self._close, len(clean) - 1)
        self._at = end + is_whole
        self._number += clean.count("\n", at, end)
        words = self._text[at:end]
        if not is_whole:
            return Token(Kind.FAULT, words, number, reason=tr("This comment is never closed."))
        if self._depth:
            words = re.sub(f"\n{_QUOTES}", "\n", words)
        return Token(Kind.COMMENT, words[1:].strip(), number)

    def _skip_game(self, limit: int) -> Line:
        start, number = self._at, self._number
        self._at = self._game_start = self._clean.find("\n[Game ", start) + 1 or len(self._clean)
        self._number += self._clean.count("\n", start, self._at)
        fault = Token(Kind.FAULT, self._text[start : start + 80], number, reason=too_large(limit))
        return self._line(number, start, start, [fault])
