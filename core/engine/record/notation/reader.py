"""Reads games as people really write them, or says exactly why it cannot."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import NamedTuple

from core.engine.errors import GameError, GameFileError, NotationError
from core.engine.games import all_games, find_game
from core.engine.record.notation import layout, tags
from core.engine.record.notation.layout import Draft
from core.engine.record.notation.moves import MoveReader
from core.engine.record.notation.tokens import Kind, Lexer, Line, Token
from core.engine.record.record import Record
from core.engine.record.tree import GameTree
from core.engine.rules.game import Game
from core.engine.rules.position import Position
from core.engine.source import MAX_BYTES, Source, decode, read_bytes
from core.engine.text import excerpt, tr

MAX_COLLECTION_BYTES = 200_000_000

_SHORTEST_POSITION = 16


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
    text, decoding = decode(data, limit)
    try:
        found = list(islice(layout.drafts(Lexer(text).lines()), 2))
        if not found:
            raise GameFileError(tr("There is no game here: no tags and no moves."))
        if len(found) > 1:
            tags.version_of(found[0].tags)
            reason = tr("Another game begins here. A file of several games is for Import.")
            raise found[1].first.error(reason)
        tree, notices = _grow(found[0], default, pasted=pasted)
    except GameFileError as error:
        error.reason = " ".join([error.reason, *decoding])  # It may be the true cause.
        raise
    return Reading(tree, (*decoding, *notices))


def read_collection(path: Path) -> Source:
    """Read a file that may hold many games, or raise `GameFileError`."""
    return decode(read_bytes(path, MAX_COLLECTION_BYTES), MAX_COLLECTION_BYTES)


def parse_collection(
    text: str, default: Game | None
) -> Iterator[tuple[int, Reading | GameFileError]]:
    """Yield the first line of each game in a decoded text, and the game or why it is refused."""
    for draft in layout.drafts(Lexer(text, MAX_BYTES, several=True).lines()):
        try:
            yield draft.first.line, _grow(draft, default)
        except GameFileError as error:
            yield draft.first.line, error


def holds_several_games(path: Path) -> bool:
    """Whether a second game follows the first."""
    try:
        lines = Lexer(read_collection(path).text, MAX_BYTES, several=True).lines()
    except GameError:
        return False
    return len(list(islice(layout.drafts(lines), 2))) == 2


def _grow(draft: Draft, default: Game | None, *, pasted: bool = False) -> Reading:
    version = tags.version_of(draft.tags)
    named = tags.by_name(draft.tags, version)
    game = _identify(draft, named, default)
    drawn, title = _drawn_position(game, draft)
    body = draft.tokens
    if not (named or drawn or any(t.kind in (Kind.MOVE, Kind.OTHER, Kind.FAULT) for t in body)):
        if line := next((line for line in title if layout.moves_named(line.clean)), None):
            raise line.error(tr("A move stands among words. Words go in braces, {{like this}}."))
        raise draft.first.error(tr("There is no game here: no tags and no moves."))
    start = _given_start(game, named, drawn, version)
    tree = GameTree(Record.new(game, start=start or _implied_start(game, body)))
    moves = MoveReader(tree, version)
    moves.read(body)
    if start:  # Above a tag's position, the words may speak of the end.
        _check_turn(game, draft, start, [] if drawn else [tree.root.end().position.turn])
    notices = moves.notices + tags.apply_tags(tree, named, list(moves.claims.values()))
    notices += _check_words(tree, title, draft.postscript)
    if not (pasted and "gameid" in named):
        if words := " ".join(word for line in title for word in line.text.split()):
            name = named["title"].name if "title" in named else "Title"
            tree.tags[name] = f"{words} {tree.tags.get(name, '')}".strip()
        if below := [line.text.strip() for line in draft.postscript if line.clean.strip(" -=_*")]:
            tree.root.end().comments.append("\n".join(below))
    return Reading(tree, tuple(dict.fromkeys(notices)))


def _identify(draft: Draft, named: dict[str, Token], default: Game | None) -> Game:
    """Tell the game by its tag, a drawn position, its sides, its first move or a tag's position."""
    drawn = [game for game in all_games() if _drawn_position(game, draft)[0]]
    if tag := named.get("game"):
        try:
            game = find_game(tag.text)
        except GameError as error:
            raise tag.error(str(error)) from None
        if drawn and game not in drawn:
            raise tag.error(tr("The position is one of {game}.", game=drawn[0].title))
        return game
    move = next((token.text for token in draft.tokens if token.kind is Kind.MOVE), "")
    by_sides = (game for game in all_games() if any(side.lower() in named for side in game.sides))
    by_move = (game for game in all_games() if game.move_pattern.fullmatch(move))
    by_tag = (game for game in all_games() if any(tags.holds_position(game, t) for t in draft.tags))
    if found := next(chain(drawn, by_sides, by_move, by_tag), default):
        return found
    first = next((token for token in draft.tokens if token.reason), draft.first)
    raise first.error(first.reason or tr("Nothing here says which game this is."))


def _drawn_position(game: Game, draft: Draft) -> tuple[Position | None, list[Line]]:
    """Part the preface into a position and a title."""
    parts = [(line, layout.drawn_part(game, line.clean)) for line in draft.preface]
    turn = next((side for _, side in draft.stated_turns(game)), None)
    try:
        position = game.diagrams.read([part for _, part in parts if part], turn)
    except GameError as error:
        raise next(line for line, part in parts if part).error(str(error)) from None
    title = [line for line, part in parts if not (part and position)]
    return position, [line for line in title if line.clean.strip(" -=_.")]


def _given_start(
    game: Game, named: dict[str, Token], drawn: Position | None, version: int | None
) -> Position | None:
    if tag := named.get("position"):
        try:
            start = game.parse_position(tag.clean)
        except GameError as error:
            raise tag.error(str(error)) from None
        if drawn not in (None, start):
            raise tag.error(tr("Another position is drawn outside the tags. Take one of them out."))
        return start
    # A file with a format may be one that the app has saved, which must always open.
    for tag in [] if drawn or version else named.values():
        if tags.holds_position(game, tag):
            reason = tr(
                'This may be the start or only a note. Call the tag "Position", or drop it.'
            )
            raise tag.error(reason)
    return drawn


def _check_turn(game: Game, draft: Draft, start: Position, also: list[str]) -> None:
    for line, side in draft.stated_turns(game):
        if side not in (start.turn, *also):
            sides = {"said": game.side_titles[side], "side": game.side_titles[start.turn]}
            if game.arrange(start.pieces(), side) == start:
                raise line.error(tr("The pieces say that {side} is to move, not {said}.", **sides))
            raise line.error(
                tr("The side to move is stated twice: as {said} and as {side}.", **sides)
            )


def _implied_start(game: Game, body: list[Token]) -> Position:
    """Give the first move to the second side, if the game allows that and only it can make it."""
    opening = [token for token in body[:9] if token.kind in (Kind.NUMBER, Kind.MOVE)]
    if opening and opening[0].kind is Kind.NUMBER:
        opening = [] if opening[0].has_dots else opening[1:]  # The dots say that one is missing.
    with suppress(GameError):
        other = game.arrange(game.start.pieces(), game.sides[1])
        if opening and game.parse_move(opening[0].text) in other.moves():
            return other
    return game.start


def _check_words(tree: GameTree, title: list[Line], postscript: list[Line]) -> list[str]:
    """Refuse words round a game that may be meant as play, and point out any that look like it."""
    end = tree.root.end()
    unplayed = {*end.position.moves(), *tree.root.position.moves()} - {*tree.record().moves}
    letter = list(takewhile(lambda line: line.clean.strip() != "--", postscript))  # No signature.
    for line in [] if end.outcome else title + letter:
        ends_in_a_move = re.search(r"[0-9]\W*$", line.clean[-20:]) or line in letter[:1]
        is_move = ends_in_a_move and unplayed.intersection(layout.moves_named(line.clean))
        if is_move or (line.tokens[0].kind is Kind.ENDING and line not in title):
            reason = tr(
                "This may be the next move, or only a remark. Put it with the moves, or in braces."
            )
            raise line.error(reason)
    drawn = [line for line in postscript if layout.drawn_part(tree.game, line.clean.strip(". -"))]
    if sum(len(line.clean) for line in drawn) >= _SHORTEST_POSITION:
        raise drawn[0].error(tr("This looks like a position, which must come before the moves."))
    for line in title + postscript:
        long_words = re.findall(rf"[\w.]{{{_SHORTEST_POSITION},}}", line.clean)
        if layout.moves_named(line.clean) or any(
            layout.drawn_part(tree.game, w) for w in long_words
        ):
            text = excerpt(line.text)
            return [
                tr(
                    '"{text}" seems to hold a move or a position. It was kept, not played.',
                    text=text,
                )
            ]
    return []
