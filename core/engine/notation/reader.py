"""Reads a game file as people really write it, or says exactly why it cannot."""

from __future__ import annotations

import os
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from core.engine.ending import CAUSES, Ending
from core.engine.errors import GameError, GameFileError, NotationError
from core.engine.game import HUMAN, Game
from core.engine.games import all_games, find_game
from core.engine.notation.moves import MoveReader
from core.engine.notation.tokens import Kind, Token, tokenize
from core.engine.notation.writer import FORMAT_VERSION
from core.engine.position import DRAW, Position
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
    text = decode(data, limit)
    if record := _bare_position(plain(text)):
        return TreeReading(GameTree(record))
    tokens, version = [], None
    for token in tokenize(_without_title(text)):
        if token.name.lower() == "format":
            version = _version(token)  # At once, for a newer format may not even cut into tokens.
        tokens.append(token)
    tags = _gather_tags(tokens)
    if not any(token.kind in (Kind.TAG, Kind.MOVE, Kind.OTHER) for token in tokens):
        raise GameFileError(tr("There is no game here: no tags and no moves."))
    tags.pop("format", None)
    game = _identify(tags.pop("game", None), tokens, default)
    tree = GameTree(Record.new(game, start=_start(game, tags.pop("position", None))))
    seats = {side: tags.pop(side.lower(), None) for side in game.sides}
    claims = [tags.pop("result")] if "result" in tags else []
    tree.tags = {tag.name: tag.text for tag in tags.values()}
    notices = [notice for side, tag in seats.items() if tag for notice in _seat(tree, side, tag)]

    reader = MoveReader(tree, version)
    for token in tokens:
        if token.kind is Kind.RESULT and reader.in_main_line:
            claims.append(token)
        reader.read(token)
    reader.finish()
    if claims and (termination := tags.get("termination")):
        _terminate(tree, termination, claims[0])
    record = tree.record()
    for claim in claims:
        notices += _check_result(record, claim)
    return TreeReading(tree, tuple(dict.fromkeys(notices)))


def _bare_position(text: str) -> Record | None:
    for game in all_games():
        try:
            return Record.new(game, start=game.parse_position(text))
        except GameError as error:
            if game.position_pattern and game.position_pattern.fullmatch(text):
                raise GameFileError(str(error), 1, text) from None
    return None


def _start(game: Game, tag: Token | None) -> Position:
    if tag is None:
        return game.start
    try:
        return game.parse_position(plain(tag.text))
    except GameError as error:
        raise tag.error(str(error)) from None


def _without_title(text: str) -> str:
    """Blank the lines above the first tag, unless they look like a part of the game."""
    first_tag = re.search(r"^ *\[ *[\w-]+[ \"']", plain(text), re.MULTILINE)
    title = text[: first_tag.start()] if first_tag else ""
    kinds = Counter[Kind]()
    try:
        kinds.update(token.kind for token in tokenize(title))
    except GameFileError:
        kinds[Kind.OTHER] += 1
    moves = kinds[Kind.MOVE] > (Kind.OTHER in kinds)  # Among words, one may be just a number.
    if moves or kinds.keys() <= {Kind.COMMENT} or '"]' in plain(title):
        return text
    return "\n" * title.count("\n") + text[len(title) :]


def _gather_tags(tokens: list[Token]) -> dict[str, Token]:
    tags: dict[str, Token] = {}
    moved = False
    for token in tokens:
        moved = moved or token.kind is Kind.MOVE
        if token.kind is not Kind.TAG:
            continue
        if moved:
            raise token.error(tr("A tag follows the moves. A file holds one game, tags first."))
        if tags.setdefault(token.name.lower(), token).text.lower() != token.text.lower():
            raise token.error(tr("This tag is given twice, with different values."))
    return tags


def _version(tag: Token) -> int:
    version = re.fullmatch(r"0*([1-9][0-9]{0,8})(\.0)?", plain(tag.text))
    if not version:
        raise tag.error(tr("The format must be a whole number, such as 1."))
    if int(version[1]) > FORMAT_VERSION:
        raise tag.error(tr("This file is from a newer version of the app. Please update."))
    return int(version[1])


def _identify(tag: Token | None, tokens: list[Token], default: Game | None) -> Game:
    if tag:
        try:
            return find_game(tag.text)
        except GameError as error:
            raise tag.error(str(error)) from None
    for token in tokens:
        for game in all_games():
            sides = [side.lower() for side in game.sides]
            if token.name.lower() in sides or (
                token.kind is Kind.MOVE and game.move_pattern.fullmatch(token.text)
            ):
                return game
    if default is None:
        raise tokens[0].error(tr("Nothing here says which game this is."))
    return default


def _seat(tree: GameTree, side: str, tag: Token) -> list[str]:
    """Seat whom a side's tag names, and return the notices."""
    seat = plain(tag.text).strip().lower()
    if seat in (HUMAN, "", "?"):
        return []
    with suppress(NotationError):
        tree.seats[side] = tree.game.level(seat).name
        return []
    if tree.name(side) in ("", tag.text):
        tree.tags[tree.name_tag(side)] = tag.text
    else:
        tree.tags.setdefault(f"{side.capitalize()}Alias", tag.text)
    notice = tr(
        '"{name}" is not a level, so it is taken as the name of the person who plays {side}.',
        name=excerpt(tag.text),
        side=tree.game.side_titles[side],
    )
    return [notice]


def _terminate(tree: GameTree, tag: Token, claim: Token) -> None:
    """Believe the result of a game that ended for a known cause before it was played out."""
    end, cause = tree.root.end(), " ".join(plain(tag.text).lower().split())
    winner = _claimed_result(tree.game, claim)
    if cause in CAUSES and winner in (*tree.game.sides, DRAW) and not end.position.outcome:
        end.ending = Ending(winner, cause)
        del tree.tags[tag.name]


def _claimed_result(game: Game, claim: Token) -> str:
    first, second = game.sides
    said = re.sub(r" wins?|\.$", "", plain(claim.text).lower())
    spellings = {"1-0": first, "0-1": second, "1/2-1/2": DRAW, "½-½": DRAW}
    spellings |= {side.lower(): side for side in game.sides}
    return spellings.get(said, said)


def _check_result(record: Record, claim: Token) -> list[str]:
    if _claimed_result(record.game, claim) in ("", "*", record.result):
        return []
    if record.result == "*":
        notice = tr(
            'The result is given as "{said}", but the moves do not finish the game. '
            "It may have been cut short.",
            said=excerpt(claim.text),
        )
    else:
        notice = tr(
            'The result is given as "{said}", but the moves give "{result}".',
            said=excerpt(claim.text),
            result=record.result,
        )
    return [notice]
