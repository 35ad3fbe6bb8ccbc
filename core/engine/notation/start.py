"""Settles where a game starts: by its tag, a drawn position, or its first move."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple

from core.engine.errors import GameError, GameFileError
from core.engine.game import Game
from core.engine.notation import tags
from core.engine.notation.layout import TURN, Draft
from core.engine.notation.tokens import Kind, Line, Token
from core.engine.position import Position
from core.engine.text import tr


class Drawn(NamedTuple):
    """A position that stands outside any tag."""

    game: Game
    position: Position
    lines: list[Line]


def drawn_position(draft: Draft) -> Drawn | None:
    """Read the position that is drawn above a game's moves, or raise `GameFileError`."""
    for game, lines in draft.drawings.items():
        assert game.diagrams
        turn = next((side for _, side in _stated_turns(game, draft)), None)
        try:
            position = game.diagrams.read([line.clean for line in lines], turn)
        except GameError as error:
            shown = " ".join(line.text for line in lines)
            raise GameFileError(str(error), lines[0].number, shown) from None
        if position:
            return Drawn(game, position, lines)
    return None


def find_start(
    game: Game, draft: Draft, named: dict[str, Token], drawn: Drawn | None, version: int | None
) -> Position:
    """Return the start, or raise `GameFileError` if what is said of it disagrees."""
    if drawn and drawn.game is not game:
        raise GameFileError(tr("The position is one of {game}.", game=drawn.game.title))
    start = drawn.position if drawn else None
    if tag := named.get("position"):
        try:
            start = game.parse_position(tag.clean)
        except GameError as error:
            raise tag.error(str(error)) from None
        if drawn and drawn.position != start:
            raise tag.error(tr("Another position is drawn outside the tags. Take one of them out."))
    if start is None:
        # A file with a format may be one that the app has saved, which must always open.
        if not version and (tag := next(tags.with_positions(game, named), None)):
            reason = tr(
                "This tag is not known, but holds a position, which may be the start or only a "
                'note. Call the tag "Position", or take it out.'
            )
            raise tag.error(reason)
        return _implied_start(game, draft.tokens)
    if drawn or not draft.has_moves:  # Above tags and moves, the words may speak of the end.
        _check_turn(game, draft, start)
    return start


def _stated_turns(game: Game, draft: Draft) -> list[tuple[Line, str]]:
    sides = {side.lower(): side for side in game.sides}
    lines = draft.title + draft.drawings.get(game, [])
    said = ((line, match[1] or match[2]) for line in lines for match in TURN.finditer(line.text))
    return [(line, sides[name.lower()]) for line, name in said if name.lower() in sides]


def _check_turn(game: Game, draft: Draft, start: Position) -> None:
    for line, side in _stated_turns(game, draft):
        if side != start.turn:
            sides = {"said": game.side_titles[side], "side": game.side_titles[start.turn]}
            reason = tr("Whose move it is is stated twice: as {said} and as {side}.", **sides)
            if game.arrange(start.pieces(), side) == start:
                reason = tr("The pieces say that {side} is to move, not {said}.", **sides)
            raise GameFileError(reason, line.number, line.text)


def _implied_start(game: Game, body: list[Token]) -> Position:
    """Give the first move to the second side, if the game allows that and only it can make it."""
    opening = [token for token in body[:9] if token.kind in (Kind.NUMBER, Kind.MOVE)]
    if opening and opening[0].kind is Kind.NUMBER:
        says_one_is_missing = re.search(r"\.\.|…", opening[0].text)
        opening = [] if says_one_is_missing else opening[1:]
    with suppress(GameError):
        other = game.arrange(game.start.pieces(), game.sides[1])
        if opening and game.parse_move(opening[0].text) in other.moves():
            return other
    return game.start
