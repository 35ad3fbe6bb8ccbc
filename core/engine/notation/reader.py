"""Reads a game file as people really write it, or says exactly why it cannot."""

from __future__ import annotations

import os
import re
from collections import Counter
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from core.engine.errors import GameError, GameFileError, NewerFormatError, NotationError
from core.engine.game import Game
from core.engine.games import all_games, find_game
from core.engine.notation.layout import take_apart
from core.engine.notation.moves import MoveReader
from core.engine.notation.tags import apply_tags, tags_with_positions
from core.engine.notation.tokens import Kind, Token, tokenize
from core.engine.notation.writer import FORMAT_VERSION
from core.engine.position import Position
from core.engine.record import Record
from core.engine.source import MAX_BYTES, decode, plain, read_bytes
from core.engine.text import excerpt, tr
from core.engine.tree import GameTree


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
    data: str | bytes, default: Game | None = None, limit: int | None = MAX_BYTES
) -> TreeReading:
    """Read a game with all its lines from at most `limit` bytes."""
    text, decoding = decode(data, limit)
    layout = take_apart(text)
    tokens, version = [], None
    for token in tokenize(layout.body):
        if token.name and token.name.lower() == "format":
            version = _version(token)  # At once, for a newer format may not even cut into tokens.
        tokens.append(token)
    tags, body = _split(tokens)
    if not (layout.drawn or tags or any(t.kind in (Kind.MOVE, Kind.OTHER) for t in body)):
        raise GameFileError(tr("There is no game here: no tags and no moves."))
    tags.pop("format", None)
    game = _identify(tags, body, layout.drawn[0] if layout.drawn else None, default)
    start = _given_start(game, tags.pop("position", None), layout.drawn)
    tree, claims = _replay(game, start, tags, body, version)
    notices = [*decoding, *layout.notices, *apply_tags(tree, tags, claims)]
    if ";" in layout.body:
        notices += _split_doubts(body) + _remark_doubts(game, body)
    if layout.title:
        name = tags["title"].name if "title" in tags else "Title"
        tree.tags[name] = f"{layout.title} {tree.tags.get(name, '')}".strip()
    if layout.postscript:
        tree.root.end().comments.append(layout.postscript)
    return TreeReading(tree, tuple(dict.fromkeys(notices)))


def _given_start(
    game: Game, tag: Token | None, drawn: tuple[Game, Position] | None
) -> Position | None:
    if drawn and drawn[0] is not game:
        raise GameFileError(tr("The position is one of {game}.", game=drawn[0].title))
    if tag is None:
        return drawn[1] if drawn else None
    try:
        start = game.parse_position(plain(tag.text))
    except GameError as error:
        raise tag.error(str(error)) from None
    if drawn and drawn[1] != start:
        raise tag.error(tr("Another position is drawn outside the tags. Take one of them out."))
    return start


def _replay(
    game: Game,
    start: Position | None,
    tags: dict[str, Token],
    body: list[Token],
    version: int | None,
) -> tuple[GameTree, list[Token]]:
    """Play the moves, and return the tree and the results that are claimed for it."""
    tree = GameTree(Record.new(game, start=start or _implied_start(game, body)))
    reader = MoveReader(tree, version)
    try:
        reader.read(body)
    except GameFileError:
        if start is None and (tag := next(tags_with_positions(game, tags), None)):
            reason = tr('The moves do not fit the usual start. Should this tag be "Position"?')
            raise tag.error(reason) from None
        raise
    return tree, list(reader.claims.values())


def _implied_start(game: Game, body: list[Token]) -> Position:
    """Give the first move to the second side, if the game allows that and only it can make it."""
    opening = [token for token in body[:9] if token.kind in (Kind.NUMBER, Kind.MOVE)]
    if opening and opening[0].kind is Kind.NUMBER:
        says_one_is_missing = ".." in opening[0].text or "…" in opening[0].text
        opening = [] if says_one_is_missing else opening[1:]
    with suppress(GameError):
        other = game.arrange(game.start.pieces(), game.sides[1])
        if opening and game.parse_move(opening[0].text) in other.moves():
            return other
    return game.start


def _remark_doubts(game: Game, body: list[Token]) -> list[str]:
    """Point out a comment after a semicolon that begins with a move."""
    for token in body:
        if token.kind is Kind.REMARK:
            words = re.sub(r"^[0-9]{1,2}[.…]++ *", "", plain(token.text))
            if game.move_pattern.match(words):
                notice = tr(
                    'Line {line}: "{text}" after the semicolon was read as a comment, not played.',
                    line=token.line,
                    text=excerpt(token.text),
                )
                return [notice]
    return []


def _split_doubts(body: list[Token]) -> list[str]:
    """Point out a lone semicolon before a move, which PGN would take for a comment."""
    semicolons = [index for index, token in enumerate(body) if token.kind is Kind.SEMICOLON]
    per_line = Counter(body[index].line for index in semicolons)
    for index in semicolons:
        line = body[index].line
        moves = [t for t in body[index : index + 3] if t.kind is Kind.MOVE and t.line == line]
        if moves and per_line[line] == 1:
            notice = tr(
                "Line {line}: {move} after the semicolon was read as a move. If it is a comment, "
                "put it in braces.",
                line=line,
                move=moves[0].text,
            )
            return [notice]
    return []


def _split(tokens: list[Token]) -> tuple[dict[str, Token], list[Token]]:
    """Return the tags by their names in lower case, and all the other tokens."""
    tags: dict[str, Token] = {}
    body, moved = [], False
    for token in tokens:
        if not token.name:
            body.append(token)
            moved = moved or token.kind is Kind.MOVE
        elif moved:
            raise token.error(tr("A tag follows the moves. A file holds one game, tags first."))
        elif tags.setdefault(token.name.lower(), token).text.lower() != token.text.lower():
            raise token.error(tr("This tag is given twice, with different values."))
    return tags, body


def _version(tag: Token) -> int:
    version = re.fullmatch(r"0*([1-9][0-9]{0,8})(\.0)?", plain(tag.text))
    if not version:
        raise tag.error(tr("The format must be a whole number, such as 1."))
    if int(version[1]) > FORMAT_VERSION:
        reason = tr("This file is from a newer version of the app. Please update.")
        raise NewerFormatError(reason, tag.line, f"[{tag.name} {tag.text}]")
    return int(version[1])


def _identify(
    tags: dict[str, Token], body: list[Token], drawn: Game | None, default: Game | None
) -> Game:
    """Tell the game by its tag, which is taken out, its position, its sides or its first move."""
    if tag := tags.pop("game", None):
        try:
            return find_game(tag.text)
        except GameError as error:
            raise tag.error(str(error)) from None
    move = next((token.text for token in body if token.kind is Kind.MOVE), "")
    by_sides = (game for game in all_games() if any(side.lower() in tags for side in game.sides))
    by_move = (game for game in all_games() if game.move_pattern.fullmatch(move))
    by_position = (game for game in all_games() if any(tags_with_positions(game, tags)))
    if game := drawn or next(chain(by_sides, by_move, by_position), default):
        return game
    reason, tokens = tr("Nothing here says which game this is."), [*tags.values(), *body]
    raise tokens[0].error(reason) if tokens else GameFileError(reason)
