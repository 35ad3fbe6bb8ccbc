"""Sorts the lines of a text into games, and each game's into its parts.

A game is its tags and a preface, which is a title or a drawn position, then its moves, and then a
postscript.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from core.engine.errors import GameError
from core.engine.games import all_games
from core.engine.record.notation import tables
from core.engine.record.notation.tokens import Kind, Line, Token
from core.engine.rules.game import Game
from core.engine.rules.position import Move
from core.engine.text import tr

_SIDES = "|".join(side for game in all_games() for side in game.sides)
_TURN = re.compile(
    rf"\b({_SIDES})(?: (?:is |are )?to (?:move|play)|'s (?:move|turn))\b[.:!]?"
    rf"|\b(?:side )?(?:to move|turn): ?({_SIDES})\b",
    re.IGNORECASE,
)
_LABEL = re.compile(r"^ *+(?:position|start) *+:", re.IGNORECASE)
# Words in brackets, such as a mail's "[image: logo]", that are no tag.
_ASIDE = re.compile(rf""" *\[(?!(?:game|position|{_SIDES})\b|\w+ +\S+\])[^"']*\] *""", re.I)
_RULE = re.compile(r"(?=.*[-=_|]|.*\*\*)[ |:+=_*-]++")
_WORD = re.compile(r"[^\W\d]{2}")
_DATE = re.compile(r" *+(?:[0-9]{4}[./-][0-9]{2}[./-][0-9]{2}|[0-9]{1,2}/[0-9]{1,2}/[0-9]{2,4}) *+")
_BEFORE_A_MOVE = Kind.NUMBER, Kind.SIDE, Kind.OPEN, Kind.RESULT
_LONGEST_DRAWN_LINE, _MOST_LINES_OF_WORDS = 500, 2000


@dataclass
class Draft:
    """The parts of one game. `tokens` are those of its `body`, with any table read."""

    first: Token
    preface: list[Line] = field(default_factory=list)
    tags: list[Token] = field(default_factory=list)
    tag_names: set[str] = field(default_factory=set)
    body: list[Line] = field(default_factory=list)
    has_moves: bool = False
    postscript: list[Line] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)

    def add(self, line: Line) -> None:
        """Put a line in its part."""
        if (first := line.tokens[0]).kind is Kind.TAG:
            if not self.tags and not any(re.search(r'[{[]|"]', n.clean) for n in self.body):
                self.preface, self.body = self.preface + self.body, []  # Such as "1." or "Draw".
            self.tags.append(first)
            self.tag_names.add(first.name.lower())
        elif len(self.preface) + len(self.postscript) >= _MOST_LINES_OF_WORDS:
            reason = tr("There are over %n lines of other text.", None, _MOST_LINES_OF_WORDS)
            self.body.append(line._replace(tokens=[line.fault(reason)]))
        elif not self.body and self._is_preface(line):
            self.preface.append(line)
        elif _RULE.fullmatch(line.clean):
            is_a_tables = not self.has_moves or re.search("[|+]", line.clean)
            self.postscript += [] if is_a_tables else [line]
        elif self.has_moves and not self._goes_on_with(line):
            self.postscript.append(line)
        else:
            self.body += [*self.postscript, line]  # Words between moves will be refused.
            self.postscript = []
            unread = (token.text for token in line.tokens if token.kind is Kind.OTHER)  # Or a row.
            self.has_moves = self.has_moves or line.has(Kind.MOVE) or any(map(moves_named, unread))

    def ends_before(self, line: Line) -> bool:
        """Whether a line begins another game."""
        if (first := line.tokens[0]).kind is Kind.TAG:
            name = first.name.lower()
            is_apart = name == "game" or any(line.number > tag.line + 1 for tag in self.tags[-1:])
            return self.has_moves or (name in self.tag_names and is_apart)
        if not self.has_moves or tables.headings_in(line):
            return self.has_moves
        last, is_numbered = self.body[-1], first.kind is Kind.NUMBER
        is_apart = line.number > last.number + last.text.count("\n") + 1 or line.depth != last.depth
        begins = first.number == 1 and not first.has_dots if is_numbered else False
        is_fenced = line.fences > last.fences + 1 and not is_numbered
        is_other = begins or is_fenced or line.depth > last.depth
        return is_apart and is_other and line.has(Kind.MOVE) and not _is_words(line)

    def stated_turns(self, game: Game) -> list[tuple[Line, str]]:
        """List the sides that the preface says are to move."""
        sides = {side.lower(): side for side in game.sides}
        said = ((line, m[1] or m[2]) for line in self.preface for m in _TURN.finditer(line.clean))
        return [(line, sides[name.lower()]) for line, name in said if name.lower() in sides]

    def _is_preface(self, line: Line) -> bool:
        """Whether a line is a part of a position or a title, rather than damaged tags or moves."""
        most_moves = 0 if self.tags else 1
        is_title = _is_words(line) and len(moves_named(line.clean)) <= most_moves
        return (is_title and '"]' not in line.clean) or _is_drawn(line)

    def _goes_on_with(self, line: Line) -> bool:
        """Whether a line under the moves is one more of them, rather than a postscript."""
        if not self.postscript:
            is_aside = _is_words(line) or (line.has(Kind.OTHER) and _is_drawn(line))
            return not is_aside or tables.is_next_row(self.body, line)
        is_numbered = [token.kind for token in line.tokens[:2]] == [Kind.NUMBER, Kind.MOVE]
        named, numbers = moves_named(line.clean), re.findall("[0-9]{3,}", line.clean)
        is_only_moves = 0 < len(named) >= len(numbers) and not _WORD.search(line.clean)
        return is_numbered or is_only_moves


def drafts(lines: Iterable[Line]) -> Iterator[Draft]:
    """Yield each game of a text. An earlier message that a mail repeats is left out."""
    held = None
    for draft in _sections(lines):
        is_own_game = held and held.tags and draft.tag_names & {"game", "position"}
        if held and draft.tags and not (draft.body or is_own_game):
            held.tokens.append(draft.tags[0])  # Stray tags under a game.
        elif held and _is_earlier_message(draft, held):
            held.postscript += draft.preface
        elif held and held.body and draft.body and draft.body[0].depth > held.body[0].depth:
            reason = tr(
                "This may be an answer to the quoted game, or a game of its own. Put it under the "
                "quoted moves, or take those out."
            )
            held.tokens.insert(0, held.body[0].fault(reason))
        else:
            if held and not _is_earlier_message(held, draft):
                yield held
            held = draft
    if held:
        yield held


def drawn_part(game: Game, text: str) -> str:
    """Return what a line adds to a drawn position of a game, if it may be a part of one."""
    drawn = _TURN.sub("", _LABEL.sub("", text)) if len(text) <= _LONGEST_DRAWN_LINE else ""
    return drawn if drawn.strip() and game.diagrams().line.fullmatch(drawn) else ""


def moves_named(words: str) -> list[Move]:
    """List the moves, of any game, that some words name."""
    moves = []
    for game in all_games():
        for match in game.move_pattern.finditer(words):
            if not (match.start() and words[match.start() - 1].isalnum()):
                with suppress(GameError):
                    moves.append(game.parse_move(match[0]))
    return moves


def _sections(lines: Iterable[Line]) -> Iterator[Draft]:
    draft = None
    for line in lines:
        if draft and draft.has_moves and _ASIDE.fullmatch(line.clean):
            line = line._replace(tokens=[Token(Kind.OTHER, line.text, line.number)])
        if draft and draft.ends_before(line):
            preface, draft.postscript = draft.postscript, []
            yield from _with_tokens(draft)
            draft = Draft([*preface, line][0].tokens[0], preface)
        draft = draft or Draft(line.tokens[0])
        draft.add(line)
    yield from _with_tokens(draft) if draft else ()


def _with_tokens(draft: Draft) -> Iterator[Draft]:
    """Read a body, which a table with a column of games makes into several."""
    first, *others = tables.games_in(draft.body, draft.preface[-1] if draft.preface else None)
    yield replace(draft, tokens=first)
    yield from (replace(draft, first=tokens[0], tokens=tokens) for tokens in others)


def _is_drawn(line: Line) -> bool:
    is_play = [token.kind for token in line.tokens] == [Kind.MOVE] or tables.headings_in(line)
    return not is_play and any(drawn_part(game, line.clean) for game in all_games())


def _is_words(line: Line) -> bool:
    """Whether a line is prose. A mistyped move has digits, and is not."""
    lead = next((token for token in line.tokens if token.kind not in _BEFORE_A_MOVE), None)
    if not lead or lead.kind is not Kind.OTHER or tables.headings_in(line):
        return False
    others = (token.text for token in line.tokens if token.kind is Kind.OTHER)
    has_word = any(_WORD.search(text) and not re.search(r"\d", text) for text in others)
    return has_word or bool(_DATE.fullmatch(line.clean)) or not re.search(r"\d", line.clean)


def _is_earlier_message(draft: Draft, message: Draft) -> bool:
    """Whether a game is only the beginning of a message, and is quoted or repeated beside it."""
    if not (draft.body and message.body):
        return False
    ids = [[t.text for t in game.tags if t.name.lower() == "gameid"] for game in (draft, message)]
    is_repeated = bool(draft.preface and ids[0]) and ids[0] == ids[1]
    if not (is_repeated or draft.body[0].depth > message.body[0].depth):
        return False
    old, new = ([t.text for t in game.tokens if t.kind is Kind.MOVE] for game in (draft, message))
    return old == new[: len(old)]
