"""Sorts the lines of a text into games, and each game's into its parts.

A game is a title, tags and a drawn position in any order, then its moves, then a postscript.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from core.engine.errors import GameError
from core.engine.game import Game
from core.engine.games import all_games
from core.engine.notation import tables
from core.engine.notation.tokens import Kind, Line, Token
from core.engine.position import Move

_SIDES = "|".join(side for game in all_games() for side in game.sides)
TURN = re.compile(
    rf"\b({_SIDES})(?: (?:is |are )?to (?:move|play)|'s (?:move|turn))\b[.:!]?"
    rf"|\b(?:side )?(?:to move|turn): ?({_SIDES})\b",
    re.IGNORECASE,
)
"""Matches words that say whose move it is. One of its groups is the side."""

_LABEL = re.compile(r"^ *+(?:position|start) *+:", re.IGNORECASE)
_RULE = re.compile(r"(?=.*[-=_|]|.*\*\*)[ |:+=_*-]++")
_WORD = re.compile(r"[^\W\d]{2}")
_DATE = re.compile(r" *+(?:[0-9]{4}[./-][0-9]{2}[./-][0-9]{2}|[0-9]{1,2}/[0-9]{1,2}/[0-9]{2,4}) *+")
_BEFORE_A_MOVE = Kind.NUMBER, Kind.SIDE, Kind.OPEN, Kind.RESULT
_SHORTEST_DRAWN_ROW, _LONGEST_DRAWN_LINE = 4, 500


@dataclass
class Draft:
    """The parts of one game. `tokens` are those of its `body`, with any table read."""

    first: Line
    title: list[Line] = field(default_factory=list)
    drawings: dict[Game, list[Line]] = field(default_factory=dict)
    """The lines that each game would take for a part of a position."""
    tags: list[Token] = field(default_factory=list)
    tag_names: set[str] = field(default_factory=set)
    body: list[Line] = field(default_factory=list)
    has_moves: bool = False
    postscript: list[Line] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)

    def add(self, line: Line) -> None:
        """Put a line in its part."""
        if line.tokens[0].kind is Kind.TAG:
            self._add_tag(line.tokens[0])
        elif (not self.body and self._add_drawing(line)) or _RULE.fullmatch(line.clean):
            pass
        elif not self.body and _is_words(line) and not self._holds_play(line):
            self.title.append(line)
        elif self.body and not self._goes_on_with(line):
            self.postscript.append(line)
        else:
            self.body = self.body or self._drawn_headings()
            self.body += [*self.postscript, line]  # Words between moves will be refused.
            self.postscript = []
            self.has_moves |= line.has(Kind.MOVE) or any(moves_named(line.clean))

    def ends_before(self, line: Line) -> bool:
        """Whether a line begins another game."""
        first = line.tokens[0]
        if first.kind is Kind.TAG:
            name = first.name.lower()
            is_again = name in self.tag_names
            is_apart = is_again and (name == "game" or line.number > self.tags[-1].line + 1)
            return self.has_moves or is_apart
        if not self.has_moves:
            return False
        last = self.body[-1]
        if line.number == last.number + 1 and line.depth == last.depth:
            return bool(tables.headings_in(line))
        number = first.text.strip("#.):… ") if first.kind is Kind.NUMBER else ""
        starts_again = number == "1" and not re.search(r"\.\.|…", first.text)
        is_fenced_apart = line.fences > last.fences + 1 and not number
        is_play = line.has(Kind.MOVE) and self._goes_on_with(line)
        return bool(tables.headings_in(line)) or (is_play and (starts_again or is_fenced_apart))

    def _add_tag(self, tag: Token) -> None:
        is_heading = not any(line.has(Kind.COMMENT, Kind.FAULT) for line in self.body[:9])
        if not self.tags and is_heading and not any('"]' in line.clean for line in self.body):
            self.title, self.body = self.title + self.body + self.postscript, []
            self.postscript = []
        self.tags.append(tag)
        self.tag_names.add(tag.name.lower())

    def _add_drawing(self, line: Line) -> bool:
        drawn = line._replace(clean=TURN.sub("", _LABEL.sub("", line.clean)))
        is_moves = all(token.kind is Kind.MOVE for token in line.tokens)
        games = [] if is_moves else games_that_draw(drawn.clean)
        for game, lines in self.drawings.items():
            joined = f"{lines[-1].clean} {drawn.clean}" if lines else ""
            if game not in games and game in games_that_draw(joined):
                games.append(game)
        for game in games:
            self.drawings.setdefault(game, []).append(drawn)
        return bool(games)

    def _drawn_headings(self) -> list[Line]:
        """Take back a line such as "X,O", which turns out to head a table."""
        for game, lines in self.drawings.items():
            headings = tables.headings_in(lines[-1]) if lines else []
            if headings and (len(lines) == 1 or len(headings) < _SHORTEST_DRAWN_ROW):
                self.drawings[game] = lines[:-1]
                return lines[-1:]
        return []

    def _holds_play(self, line: Line) -> bool:
        """Whether words above the moves are a damaged part of the game, rather than a title."""
        return '"]' in line.clean or len(moves_named(line.clean)) > (0 if self.tags else 1)

    def _goes_on_with(self, line: Line) -> bool:
        """Whether a line under the moves is one more of them, rather than a postscript."""
        if line.has(Kind.OTHER) and len(line.clean.strip()) > 6 and games_that_draw(line.clean):
            return False
        if not self.postscript:
            return not _is_words(line) or tables.is_next_row(self.body, line)
        is_numbered = [token.kind for token in line.tokens[:2]] == [Kind.NUMBER, Kind.MOVE]
        moves = [token for token in line.tokens if token.kind is Kind.MOVE]
        is_only_moves = not line.has(Kind.OTHER) and all(moves_named(t.text) for t in moves)
        return is_numbered or (bool(moves) and is_only_moves)


def drafts(lines: Iterable[Line]) -> Iterator[Draft]:
    """Yield each game of a text. An earlier message that a mail repeats is left out."""
    held = None
    for draft in _with_tokens(_sections(lines)):
        if held and _are_stray_tags(draft, held):
            held.tokens.append(draft.tags[0])
        elif held and _is_earlier_message(draft, held):
            held.postscript += draft.title
        else:
            if held and not _is_earlier_message(held, draft):
                yield held
            held = draft
    if held:
        yield held


def moves_named(words: str) -> list[Move]:
    """List the moves, of any game, that some words name."""
    moves = []
    for game in all_games():
        for match in game.move_pattern.finditer(words):
            if not (match.start() and words[match.start() - 1].isalnum()):
                with suppress(GameError):
                    moves.append(game.parse_move(match[0]))
    return moves


def games_that_draw(text: str) -> list[Game]:
    """List the games in which some text may be a part of a position."""
    if not 0 < len(text.strip()) <= _LONGEST_DRAWN_LINE:
        return []
    return [game for game in all_games() if game.diagrams and game.diagrams.line.fullmatch(text)]


def _sections(lines: Iterable[Line]) -> Iterator[Draft]:
    draft = None
    for line in lines:
        if draft and draft.ends_before(line):
            preface, draft.postscript = draft.postscript, []
            yield draft
            draft = Draft(preface[0] if preface else line)
            for earlier in preface:
                draft.add(earlier)
        draft = draft or Draft(line)
        draft.add(line)
    if draft:
        yield draft


def _with_tokens(sections: Iterable[Draft]) -> Iterator[Draft]:
    """Read each body, which a table with a column of games makes into several."""
    for draft in sections:
        games = tables.games_in(draft.body, draft.title[-1] if draft.title else None)
        for first, tokens in games:
            yield replace(draft, first=first if len(games) > 1 else draft.first, tokens=tokens)


def _is_words(line: Line) -> bool:
    """Whether a line is prose. A mistyped move has digits, and is not."""
    lead = next((token for token in line.tokens if token.kind not in _BEFORE_A_MOVE), None)
    if not lead or lead.kind is not Kind.OTHER or tables.headings_in(line):
        return False
    others = (token.text for token in line.tokens if token.kind is Kind.OTHER)
    has_word = any(_WORD.search(text) and not re.search(r"\d", text) for text in others)
    is_date = _DATE.fullmatch(line.clean) is not None
    return has_word or is_date or not re.search(r"\d", line.clean)


def _are_stray_tags(draft: Draft, before: Draft) -> bool:
    """Whether tags with no moves belong to the moves above them."""
    is_own_game = "game" in draft.tag_names and before.tags
    return bool(draft.tags) and not (draft.body or is_own_game or "position" in draft.tag_names)


def _is_earlier_message(draft: Draft, message: Draft) -> bool:
    """Whether a game is only the beginning of a message, and is quoted or repeated beside it."""
    if not (draft.body and message.body):
        return False
    ids = [[t.text for t in game.tags if t.name.lower() == "gameid"] for game in (draft, message)]
    is_repeated = bool(draft.title and ids[0]) and ids[0] == ids[1]
    if not (is_repeated or draft.body[0].depth > message.body[0].depth):
        return False
    old, new = ([t.text for t in game.tokens if t.kind is Kind.MOVE] for game in (draft, message))
    return old == new[: len(old)]
