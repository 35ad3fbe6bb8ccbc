"""Reads a game file as people really write it, or says exactly why it cannot."""

from __future__ import annotations

import os
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from core.engine.errors import GameError, GameFileError, NotationError
from core.engine.game import HUMAN, Game
from core.engine.games import all_games, find_game
from core.engine.notation.tokens import Kind, Token, tokenize
from core.engine.notation.writer import FORMAT_VERSION
from core.engine.position import DRAW
from core.engine.record import Record
from core.engine.source import decode, plain, read_bytes
from core.engine.text import excerpt, tr


class Reading(NamedTuple):
    """A game that was read, and what its reader should be told about it."""

    record: Record
    notices: tuple[str, ...] = ()


def read_game(path: str | os.PathLike[str], default: Game | None = None) -> Reading:
    """Read a game file, or raise `GameFileError`. See `parse_game`."""
    path = Path(path)
    with suppress(NotationError):
        default = find_game(path.suffix)
    return parse_game(read_bytes(path), default)


def parse_game(data: str | bytes, default: Game | None = None) -> Reading:
    """Read a game, or a bare position, from text in any usual encoding; or raise `GameFileError`.

    The `Game` tag or else the moves tell which game it is. `default` serves if neither does.
    """
    text = decode(data)
    if record := _bare_position(plain(text)):
        return Reading(record)
    tokens = []
    for token in tokenize(_without_title(text)):
        if token.name.lower() == "format":
            _check_format(token)  # At once, for a newer format may not even cut into tokens.
        tokens.append(token)
    tags = _gather_tags(tokens)
    if not any(token.kind in (Kind.TAG, Kind.MOVE, Kind.OTHER) for token in tokens):
        raise GameFileError(tr("There is no game here: no tags and no moves."))
    tags.pop("format", None)
    game = _identify(tags.pop("game", None), tokens, default)
    notices: list[str] = []
    seats = {side: _seat(game, tags.pop(side.lower(), None), notices) for side in game.sides}
    start = game.start
    if tag := tags.pop("position", None):
        try:
            start = game.parse_position(plain(tag.text))
        except GameError as error:
            raise tag.error(str(error)) from None
    claims = [tags.pop("result")] if "result" in tags else []
    record = _replay(Record.new(game, seats, start), tokens)
    for claim in claims + [token for token in tokens if token.kind is Kind.RESULT]:
        notices += _check_result(record, claim)
    kept = {tag.name: tag.text for tag in tags.values()}
    return Reading(replace(record, tags=kept), tuple(dict.fromkeys(notices)))


def _bare_position(text: str) -> Record | None:
    for game in all_games():
        with suppress(GameError):
            return Record.new(game, start=game.parse_position(text))
    if re.fullmatch(r"[XOxo.\s]{32,}", text) and "." in text:
        try:
            find_game("qubic").parse_position(text)
        except GameError as error:
            raise GameFileError(str(error), 1, text) from None
    return None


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


def _check_format(tag: Token) -> None:
    version = re.fullmatch(r"0*([1-9][0-9]{0,8})(\.0)?", plain(tag.text))
    if not version:
        raise tag.error(tr("The format must be a whole number, such as 1."))
    if int(version[1]) > FORMAT_VERSION:
        raise tag.error(tr("This file is from a newer version of the app. Please update."))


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


def _seat(game: Game, tag: Token | None, notices: list[str]) -> str:
    name = plain(tag.text).strip().lower() if tag else HUMAN
    if name == HUMAN:
        return HUMAN
    try:
        return game.level(name).name
    except NotationError:
        fallback = game.levels[1]
        notices.append(
            tr(
                'There is no level "{name}", so {level} plays in its place.',
                name=excerpt(tag.text if tag else name),
                level=fallback.title,
            )
        )
        return fallback.name


def _replay(record: Record, tokens: list[Token]) -> Record:
    comments = []
    number: Token | None = None
    ended, numbered = False, 0
    for token in tokens:
        if token.kind is Kind.COMMENT:
            comments.append((len(record.moves), token.text))
        elif token.kind is Kind.RESULT:
            ended = True
        elif token.kind is Kind.NUMBER:
            if number:
                raise number.error(tr("No move follows this number."))
            _check_number(record, token, singly=numbered == len(record.moves))
            number, numbered = token, numbered + 1
        elif token.kind is not Kind.TAG:
            try:
                record = record.play(record.game.parse_move(token.text))
            except GameError as error:
                raise token.error(str(error)) from None
            if ended:
                raise token.error(tr("A move follows the result."))
            number = None
    if number:
        raise number.error(tr("No move follows this number. The game may have been cut short."))
    return replace(record, comments=tuple(comments))


def _check_number(record: Record, token: Token, *, singly: bool) -> None:
    """Numbers count turns or, if every move has one, moves. A wrong one betrays a lost move."""
    played = len(record.moves)
    number = int(re.split(r"\D", token.text)[0])
    opens_turn = record.position.turn == record.game.sides[0] or not played
    continues = ".." in token.text or "…" in token.text
    by_turns = number == record.move_number(played) and (opens_turn or continues)
    if not by_turns and not (singly and number == played + 1):
        if token.text.isdigit():
            raise token.error(tr("This is neither a whole move nor the next move's number."))
        raise token.error(
            tr("This number is out of step: a move before it is missing, or one too many.")
        )


def _check_result(record: Record, claim: Token) -> list[str]:
    first, second = record.game.sides
    said = re.sub(r" wins?|\.$", "", plain(claim.text).lower())
    said = {"1-0": first, "0-1": second, "1/2-1/2": DRAW, "½-½": DRAW}.get(said, said)
    if said.lower() in ("", "*", record.result.lower()):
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
