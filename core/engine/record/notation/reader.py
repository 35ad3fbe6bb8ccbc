"""Reads games as people really write them, or says exactly why it cannot.

The `parser` is imported on first use: it is slow to load, and an empty board has no need of it.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from core.engine.errors import GameError, GameFileError, NotationError
from core.engine.games import find_game
from core.engine.record.record import Record
from core.engine.record.tree import GameTree
from core.engine.rules.game import Game
from core.engine.source import MAX_BYTES, Source, decode, read_bytes
from core.engine.text import sentences

MAX_COLLECTION_BYTES = 200_000_000


class Reading(NamedTuple):
    """A game that was read, and what its reader should be told about it."""

    tree: GameTree
    notices: tuple[str, ...] = ()

    @property
    def record(self) -> Record:
        """The main line."""
        return self.tree.record()


def read_game(path: Path, default: Game | None = None) -> Reading:
    """Read a game file, or raise `GameFileError`. See `parse_game`."""
    with suppress(NotationError):
        default = find_game(path.suffix)
    return parse_game(read_bytes(path), default)


def parse_game(
    data: str | bytes,
    default: Game | None = None,
    limit: int | None = MAX_BYTES,
    *,
    pasted: bool = False,
) -> Reading:
    """Read one game, or a bare position, from at most `limit` bytes, or raise `GameFileError`.

    The `Game` tag or else the moves tell which game it is. `default` serves if neither does.
    A `pasted` message loses the words round it.
    """
    from core.engine.record.notation import parser

    text, decoding = decode(data, limit)
    try:
        tree, notices = parser.grow(parser.only_draft(text), default, pasted=pasted)
    except GameFileError as error:
        error.reason = sentences(error.reason, *decoding)  # It may be the true cause.
        raise
    return Reading(tree, (*decoding, *notices))


def read_collection(path: Path) -> Source:
    """Read a file that may hold many games, or raise `GameFileError`."""
    return decode(read_bytes(path, MAX_COLLECTION_BYTES), MAX_COLLECTION_BYTES)


def parse_collection(
    text: str, default: Game | None
) -> Iterator[tuple[int, Reading | GameFileError]]:
    """Yield the first line of each game in a decoded text, and the game or why it is refused."""
    from core.engine.record.notation import parser

    for draft in parser.all_drafts(text):
        try:
            yield draft.first.line, Reading(*parser.grow(draft, default))
        except GameFileError as error:
            yield draft.first.line, error


def holds_several_games(path: Path) -> bool:
    """Whether a second game follows the first."""
    from core.engine.record.notation import parser

    try:
        drafts = parser.all_drafts(read_collection(path).text)
    except GameError:
        return False
    return len(list(islice(drafts, 2))) == 2
