"""Takes a game out of what surrounds it: quoted mail, a code fence, a title, a drawn position.

Every line keeps its number, so that an error can point into the text as it was given.
"""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from core.engine.errors import GameError, GameFileError
from core.engine.game import Game
from core.engine.games import all_games
from core.engine.notation import tables
from core.engine.notation.tokens import Kind, tokenize
from core.engine.position import Position
from core.engine.source import plain
from core.engine.text import excerpt, tr

_QUOTE = re.compile(r"^ *+(?:> ?)++")
_FENCE = re.compile(r"^ *+(?:`{3,}+|~{3,}+)(?:[a-z]++ *+$)?|(?<!`)`{3,}+ *+$")
_DATE = re.compile(r" *+(?:[0-9]{4}[./-][0-9]{2}[./-][0-9]{2}|[0-9]{1,2}/[0-9]{1,2}/[0-9]{2,4}) *+")
_TAG_START = re.compile(r" *+\[ *+[\w-]++[ \"']")
_LABEL = re.compile(r"^ *+(?:position|start) *+:", re.IGNORECASE)
_MOST_PREFACE_LINES = 500
_MOST_TITLE_TOKENS = 2000


@dataclass
class Layout:
    """The tags and moves of a text, and what stood around them."""

    body: str = ""
    title: str = ""
    postscript: str = ""
    """The words that follow a quoted or fenced game."""
    drawn: tuple[Game, Position] | None = None
    notices: list[str] = field(default_factory=list)


def take_apart(text: str) -> Layout:
    """Find the parts of a decoded text, or raise `GameFileError`."""
    layout, clean = Layout(), plain(text)
    for game in all_games():
        with suppress(GameError):
            layout.drawn = game, game.parse_position(clean)
    lines = _unwrap(text.split("\n"), layout)
    if layout.drawn:  # It is all a position, of which only the doubts are still wanted.
        with suppress(GameError):
            _take_position(lines, layout)
        return layout
    _take_position(lines, layout)
    _take_title(lines, layout)
    layout.body = "\n".join(tables.as_moves(lines))
    for words in layout.title, layout.postscript:
        if _mentions_play(words):
            notice = tr(
                'The words "{text}" seem to hold a move or a position. They were kept, not played.',
                text=excerpt(words),
            )
            layout.notices.append(notice)
    return layout


def is_preface(line: str) -> bool:
    """Whether a line could only stand above a game's tags: a title, or a drawn position."""
    return _is_prose(line) or _is_drawing(plain(line))


def _unwrap(lines: list[str], layout: Layout) -> list[str]:
    """Undo quoting and fences, if the game begins inside them."""
    bare = [_QUOTE.sub("", line) for line in lines[:_MOST_PREFACE_LINES]]
    first = next((n for n, line in enumerate(bare) if _begins_game(line)), 0)
    end = len(lines)
    if bare[first] != lines[first]:
        end = max(n for n, line in enumerate(lines) if _QUOTE.match(line)) + 1
        lines = [_QUOTE.sub("", line) for line in lines]
    fences = [n for n, line in enumerate(lines) if _FENCE.search(line)]
    if fences and not any("{" in line for line in lines[: fences[0]]):
        end = min(end, fences[-1] + 1) if fences[-1] > first else end
        for number in fences:
            lines[number] = _FENCE.sub("", lines[number])
    # Moves after the quotation are a reply, and go on with the game.
    words = next((n for n in range(end, len(lines)) if _is_prose(lines[n])), len(lines))
    layout.postscript = "\n".join(lines[words:]).strip()
    return lines[:words]


def _take_position(lines: list[str], layout: Layout) -> None:
    """Read and blank a position that is drawn before the first move or comment."""
    preface = [_LABEL.sub("", plain(line)) for line in lines[:_MOST_PREFACE_LINES]]
    for game in all_games():
        if not game.diagrams:
            continue
        numbers: list[int] = []
        for number, line in enumerate(preface):
            if line.strip() and game.diagrams.line.fullmatch(line):
                numbers.append(number)
            elif "{" in line or _begins_moves(line):
                break
        drawing = [preface[number] for number in numbers if not _is_rule(preface[number])]
        try:
            diagram = game.diagrams.read(drawing) if drawing else None
        except GameError as error:
            raise GameFileError(str(error), numbers[0] + 1, " ".join(drawing)) from None
        if diagram:
            layout.drawn = game, diagram.position
            layout.notices += [diagram.doubt] if diagram.doubt else []
            for number in numbers:
                lines[number] = ""
            return


def _is_rule(line: str) -> bool:
    """Whether a line of dashes only underlines words, or parts one thing from another."""
    is_dashes = re.fullmatch(r" *+(?:-{3,}+|_{3,}+) *+", line) is not None
    return is_dashes and len(line.strip()) not in (4, 16)


def _take_title(lines: list[str], layout: Layout) -> None:
    """Blank the lines above the tags or the moves, unless they look like a part of the game."""
    numbered = list(enumerate(plain("\n".join(lines)).split("\n")))
    end = next((number for number, line in numbered if _TAG_START.match(line)), None)
    if end is None:
        preface = numbered[:_MOST_PREFACE_LINES]
        start = next((number for number, line in preface if _begins_game(line)), None)
        end = len(lines) if start is None and layout.drawn else start or 0
        if not any(_is_prose(line) for line in lines[:end][:_MOST_PREFACE_LINES]):
            return
    title = "\n".join(lines[:end])
    kinds = _kinds(title)
    has_moves = kinds.count(Kind.MOVE) > (1 if Kind.OTHER in kinds else 0)
    is_comment = set(kinds) <= {Kind.COMMENT}
    if not (has_moves or is_comment or '"]' in plain(title)):
        layout.title = " ".join(title.split())
        heading = title.rstrip("\n").rpartition("\n")[2]
        if end < len(lines) and tables.could_head(heading, lines[end]):
            notice = tr(
                'The headings "{text}" are not known, so the columns were read in the usual order.',
                text=excerpt(heading),
            )
            layout.notices.append(notice)
        lines[:end] = [""] * end


def _kinds(text: str, most: int = _MOST_TITLE_TOKENS) -> list[Kind]:
    kinds: list[Kind] = []
    try:
        kinds.extend(token.kind for token in islice(tokenize(text[: most * 50]), most))
    except GameFileError:
        kinds.append(Kind.OTHER)
    return kinds


def _begins_moves(line: str) -> bool:
    kinds = [kind for kind in _kinds(line, 3) if kind not in (Kind.NUMBER, Kind.SIDE, Kind.OPEN)]
    return kinds[:1] == [Kind.MOVE]


def _begins_game(line: str) -> bool:
    line = plain(line)
    if line.lstrip().startswith(("{", "[")) or _is_drawing(line):
        return True
    return _begins_moves(line) or tables.is_row(line)


def _is_prose(line: str) -> bool:
    if _DATE.fullmatch(line):
        return True
    has_word = re.search(r"[^\W\d]{2}", line) is not None
    return has_word and Kind.OTHER in _kinds(line, 20) and not _begins_game(line)


def _is_drawing(line: str) -> bool:
    readers = (game.diagrams for game in all_games() if game.diagrams)
    is_enough = len(line.strip()) >= 4 and line.strip("-_ ") != ""
    return is_enough and any(reader.line.fullmatch(line) for reader in readers)


def _mentions_play(words: str) -> bool:
    """Whether some words hold a legal-looking move, or a run of cells."""
    words = plain(words)
    for game in all_games():
        for match in islice(game.move_pattern.finditer(words), _MOST_TITLE_TOKENS):
            with suppress(GameError):
                if not words[: match.start()][-1:].isalnum() and game.parse_move(match[0]):
                    return True
    long_words = (word for word in words.split() if len(word) >= 16 and word.strip("."))
    return any(map(_is_drawing, long_words))
