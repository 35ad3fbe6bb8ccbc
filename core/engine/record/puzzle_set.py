"""A teacher's set of puzzles, and its file: one game with no moves for each puzzle.

A file holds only positions and the teacher's words. Each task is the reader's own solver's to find.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from core.engine.errors import GameError
from core.engine.record.notation import parser
from core.engine.record.notation.layout import Draft
from core.engine.record.notation.writer import format_tag
from core.engine.record.tree import GameTree
from core.engine.rules.game import Game
from core.engine.rules.position import Position
from core.engine.rules.puzzle import Puzzle
from core.engine.source import decode, unicode_of
from core.engine.text import tr

MOST_PUZZLES, LONGEST_NAME, LONGEST_LINE = 100, 60, 200

_NAME_TAG, _LINE_TAG = "PuzzleSet", "Note"
_AS_A_TAG = re.compile(rf"(?:^|[\r\[［])[^\w\n]{{0,20}}{_NAME_TAG}", re.IGNORECASE | re.MULTILINE)
_SPACING = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


class Entry(NamedTuple):
    """A puzzle that the solver has confirmed, and the teacher's line, which may be empty."""

    puzzle: Puzzle
    line: str


class PuzzleSet(NamedTuple):
    """Some puzzles of one game, in the order in which they are played."""

    name: str
    entries: tuple[Entry, ...]


class SetFile(NamedTuple):
    """What a file offers as a set, before the solver has seen it."""

    game: Game
    name: str
    lines: Mapping[Position, str]
    """Each position in order, with the teacher's line."""
    notices: tuple[str, ...] = ()


def clean_name(text: str) -> str:
    """Put a set's name on one line, or raise `GameError`."""
    name = _SPACING.sub(" ", text).strip()
    if not name:
        raise GameError(tr("The set needs a name."))
    if len(name) > LONGEST_NAME:
        raise GameError(
            tr(
                "A set's name can have at most %n character.",
                "A set's name can have at most %n characters.",
                LONGEST_NAME,
            )
        )
    return name


def clean_line(text: str) -> str:
    """Put a teacher's words on one line, or raise `GameError`."""
    line = _SPACING.sub(" ", text).strip()
    if len(line) > LONGEST_LINE:
        raise GameError(
            tr(
                "A puzzle's note can have at most %n character.",
                "A puzzle's note can have at most %n characters.",
                LONGEST_LINE,
            )
        )
    return line


def require_room(count: int) -> None:
    """Raise `GameError` if a set cannot hold so many puzzles."""
    if count > MOST_PUZZLES:
        raise GameError(
            tr(
                "A set can hold at most %n puzzle.",
                "A set can hold at most %n puzzles.",
                MOST_PUZZLES,
            )
        )


def format_set(game: Game, puzzle_set: PuzzleSet) -> str:
    """Write a set as `parse_set` reads it."""
    lines = []
    for puzzle, line in puzzle_set.entries:
        tags = {"Game": game.name, "Format": "1", _NAME_TAG: puzzle_set.name}
        tags |= {"Position": str(puzzle.position), _LINE_TAG: line}
        lines += [*(format_tag(name, value) for name, value in tags.items() if value), ""]
    return "\n".join(lines)


def parse_set(data: str | bytes, default: Game) -> SetFile | None:
    """Read a set, or raise `GameError`. Return None if the text does not begin as one."""
    if not _AS_A_TAG.search(data if isinstance(data, str) else unicode_of(data)[0]):
        return None
    text, notices = decode(data)
    drafts = list(islice(parser.all_drafts(text), MOST_PUZZLES + 1))
    if not drafts or _NAME_TAG.lower() not in drafts[0].tag_names or drafts[0].has_moves:
        return None
    require_room(len(drafts))
    first, _ = parser.grow(drafts[0], default)
    name, lines = clean_name(_tag(first, _NAME_TAG)), dict[Position, str]()
    for draft in drafts:
        lines.setdefault(*_read_puzzle(draft, first.game, name))
    return SetFile(first.game, name, lines, notices)


def _read_puzzle(draft: Draft, game: Game, name: str) -> tuple[Position, str]:
    tree, _ = parser.grow(draft, game)
    try:
        if tree.game != game or clean_name(_tag(tree, _NAME_TAG) or name) != name:
            raise GameError(tr("Another set begins here. Give each set a file of its own."))
        if tree.root.children:
            raise GameError(tr("This puzzle has moves. Give only its position."))
        if tree.root.position == game.start and "position" not in draft.tag_names:
            raise GameError(tr("This puzzle has no position. The file may have been cut short."))
        return tree.root.position, clean_line(_tag(tree, _LINE_TAG) or tree.root.words)
    except GameError as error:
        raise draft.first.error(str(error)) from None


def _tag(tree: GameTree, name: str) -> str:
    return next((text for tag, text in tree.tags.items() if tag.lower() == name.lower()), "")
