"""Reads games as people really write them, or says exactly why it cannot."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from core.engine.errors import GameError, GameFileError, NotationError
from core.engine.game import Game
from core.engine.games import all_games, find_game
from core.engine.notation import layout, tags
from core.engine.notation.layout import Draft
from core.engine.notation.moves import MoveReader
from core.engine.notation.start import drawn_position, find_start
from core.engine.notation.tokens import Kind, Lexer, Line, Token
from core.engine.record import Record
from core.engine.source import MAX_BYTES, Source, decode, read_bytes
from core.engine.text import excerpt, tr
from core.engine.tree import GameTree

MAX_COLLECTION_BYTES = 200_000_000

_SHORTEST_POSITION = 16


class Reading(NamedTuple):
    """A game that was read, and what its reader should be told about it."""

    record: Record
    notices: tuple[str, ...] = ()


class TreeReading(NamedTuple):
    """A `Reading` with every line of the game."""

    tree: GameTree
    notices: tuple[str, ...] = ()


def read_game(path: str | os.PathLike[str], default: Game | None = None) -> Reading:
    """Read a game file's main line, or raise `GameFileError`. See `parse_game`."""
    tree, notices = read_tree(Path(path), default)
    return Reading(tree.record(), notices)


def parse_game(data: str | bytes, default: Game | None = None) -> Reading:
    """Read a game's main line, or a bare position, from text in any usual encoding.

    The `Game` tag or else the moves tell which game it is. `default` serves if neither does.
    What cannot be read raises `GameFileError`.
    """
    tree, notices = parse_tree(data, default)
    return Reading(tree.record(), notices)


def read_tree(path: Path, default: Game | None = None) -> TreeReading:
    """Read a game file with all its lines."""
    with suppress(NotationError):
        default = find_game(path.suffix)
    return parse_tree(read_bytes(path), default)


def parse_tree(
    data: str | bytes,
    default: Game | None = None,
    limit: int | None = MAX_BYTES,
    *,
    pasted: bool = False,
) -> TreeReading:
    """Read one game from at most `limit` bytes. A `pasted` message loses the words round it."""
    text, decoding = decode(data, limit)
    try:
        found = list(islice(layout.drafts(Lexer(text).lines()), 2))
        if not found:
            raise GameFileError(tr("There is no game here: no tags and no moves."))
        if len(found) > 1:
            tags.version_of(found[0].tags)
            reason = tr("Another game begins here. A file of several games is for Import.")
            raise GameFileError(reason, found[1].first.number, found[1].first.text)
        tree, notices = _grow(found[0], default, pasted=pasted)
    except GameFileError as error:
        error.reason = " ".join([error.reason, *decoding])  # It may be the true cause.
        raise
    return TreeReading(tree, (*decoding, *notices))


def read_collection(path: Path) -> Source:
    """Read a file that may hold many games, or raise `GameFileError`."""
    return decode(read_bytes(path, MAX_COLLECTION_BYTES), MAX_COLLECTION_BYTES)


def parse_collection(
    text: str, default: Game | None
) -> Iterator[tuple[int, TreeReading | GameFileError]]:
    """Yield the first line of each game in a decoded text, and the game or why it is refused."""
    for draft in layout.drafts(Lexer(text, MAX_BYTES, several=True).lines()):
        first = draft.first
        try:
            yield first.number, _grow(draft, default)
        except GameFileError as error:
            placed = GameFileError(error.reason, first.number, first.text)
            yield first.number, error if error.line else placed


def holds_several_games(path: Path) -> bool:
    """Whether a second game follows the first."""
    try:
        lines = Lexer(read_collection(path).text, MAX_BYTES, several=True).lines()
    except GameError:
        return False
    return len(list(islice(layout.drafts(lines), 2))) == 2


def _grow(draft: Draft, default: Game | None, *, pasted: bool = False) -> TreeReading:
    version = tags.version_of(draft.tags)
    named, drawn, body = tags.by_name(draft.tags), drawn_position(draft), draft.tokens
    if not (named or drawn or any(t.kind in (Kind.MOVE, Kind.OTHER, Kind.FAULT) for t in body)):
        body = [token for line in draft.title for token in line.tokens]
        if not any(token.kind is Kind.OTHER for token in body):
            raise GameFileError(tr("There is no game here: no tags and no moves."))
    game = _identify(named, body, drawn.game if drawn else default, is_sure=drawn is not None)
    tree = GameTree(Record.new(game, start=find_start(game, draft, named, drawn, version)))
    moves = MoveReader(tree, version)
    moves.read(body)
    notices = moves.notices + tags.apply_tags(tree, named, list(moves.claims.values()))
    title = sorted(draft.title + _undrawn(draft, drawn.lines if drawn else []))
    notices += _check_words(tree, title, draft.postscript)
    if not (pasted and "gameid" in named):
        if words := " ".join(word for line in title for word in line.text.split()):
            name = named["title"].name if "title" in named else "Title"
            tree.tags[name] = f"{words} {tree.tags.get(name, '')}".strip()
        if draft.postscript:
            tree.root.end().comments.append("\n".join(n.text.strip() for n in draft.postscript))
    return TreeReading(tree, tuple(dict.fromkeys(notices)))


def _undrawn(draft: Draft, drawn: list[Line]) -> list[Line]:
    """List the words, such as "Level 2", that only looked like a part of a position."""
    taken = {line.number for line in drawn}
    lines = {line.number: line for lines in draft.drawings.values() for line in lines}
    return [line for n, line in lines.items() if n not in taken and re.search(r"\w", line.text)]


def _identify(
    named: dict[str, Token], body: list[Token], likely: Game | None, *, is_sure: bool
) -> Game:
    """Tell the game by its tag, its position, its sides or its first move."""
    if tag := named.get("game"):
        try:
            return find_game(tag.text)
        except GameError as error:
            raise tag.error(str(error)) from None
    move = next((token.text for token in body if token.kind is Kind.MOVE), "")
    by_sides = (game for game in all_games() if any(side.lower() in named for side in game.sides))
    by_move = (game for game in all_games() if game.move_pattern.fullmatch(move))
    by_position = (game for game in all_games() if any(tags.with_positions(game, named)))
    if game := likely if is_sure else next(chain(by_sides, by_move, by_position), likely):
        return game
    first = next(chain((t for t in body if t.kind is Kind.FAULT), named.values(), body))
    raise first.error(first.reason or tr("Nothing here says which game this is."))


def _check_words(tree: GameTree, title: list[Line], postscript: list[Line]) -> list[str]:
    """Refuse words round a game that may be meant as play, and point out any that look like it."""
    end = tree.root.end()
    above_a_quotation = title[:1] if len(title) > 1 and "wrote:" in title[-1].clean else []
    for line in postscript[:1] + above_a_quotation:
        if not end.outcome and {*layout.moves_named(line.clean)} & {*end.position.moves()}:
            reason = tr(
                "This may be the next move, or only a remark. Put the move with the others, or "
                "the words in braces."
            )
            raise GameFileError(reason, line.number, line.text)
    drawn = [line for line in postscript if tree.game in layout.games_that_draw(line.clean)]
    if sum(len(line.clean) for line in drawn if line.clean.strip(". ")) >= _SHORTEST_POSITION:
        reason = tr("This looks like a position, which must come before the moves.")
        raise GameFileError(reason, drawn[0].number, drawn[0].text)
    notices = []
    for line in title + postscript:
        words = (word for word in line.clean.split() if word.strip(".-_"))
        long_words = (word for word in words if len(word) >= _SHORTEST_POSITION)
        if layout.moves_named(line.clean) or any(map(layout.games_that_draw, long_words)):
            notice = tr(
                'The words "{text}" seem to hold a move or a position. They were kept, not played.',
                text=excerpt(line.text),
            )
            notices.append(notice)
    return notices[:1]
