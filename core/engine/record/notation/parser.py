"""Finds the games in decoded text, and grows each into a tree."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, takewhile

from core.engine.errors import GameError, GameFileError
from core.engine.games import all_games, find_game
from core.engine.record.notation import layout, tags
from core.engine.record.notation.layout import Draft
from core.engine.record.notation.moves import MoveReader
from core.engine.record.notation.tokens import Kind, Lexer, Line, Token
from core.engine.record.record import Record
from core.engine.record.tree import GameTree
from core.engine.rules.game import Game
from core.engine.rules.position import Position
from core.engine.source import MAX_BYTES
from core.engine.text import excerpt, tr

_SHORTEST_POSITION = 16


def only_draft(text: str) -> Draft:
    """Find the one game in a text, or raise `GameFileError`."""
    found = list(islice(layout.drafts(Lexer(text).lines()), 2))
    if not found:
        raise GameFileError(tr("There is no game here: no tags and no moves."))
    if len(found) > 1:
        tags.version_of(found[0].tags)
        reason = tr("Another game begins here. A file of several games is for Import.")
        raise found[1].first.error(reason)
    return found[0]


def all_drafts(text: str) -> Iterator[Draft]:
    """Find each game in a text that may hold many."""
    return layout.drafts(Lexer(text, MAX_BYTES, several=True).lines())


def grow(
    draft: Draft, default: Game | None, *, pasted: bool = False
) -> tuple[GameTree, tuple[str, ...]]:
    """Make the game of a draft, with notices for its reader, or raise `GameFileError`."""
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
    return tree, tuple(dict.fromkeys(notices))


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
        position = game.diagrams().read([part for _, part in parts if part], turn)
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
            #: Keep "Position" in English.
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
