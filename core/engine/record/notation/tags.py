"""What the tags of a game file say about its format, its players and its result."""

from __future__ import annotations

import re
from contextlib import suppress

from core.engine.errors import GameError, NewerFormatError, NotationError
from core.engine.record.notation.layout import drawn_part
from core.engine.record.notation.tokens import Token
from core.engine.record.notation.writer import FORMAT_VERSION
from core.engine.record.tree import GameTree
from core.engine.rules.game import HUMAN, Game
from core.engine.rules.position import DRAW
from core.engine.rules.results import CAUSES, Ending
from core.engine.text import excerpt, tr


def version_of(tags: list[Token]) -> int | None:
    """Return the format that some tags name, or raise `GameFileError`."""
    tag = next((tag for tag in tags if tag.name.lower() == "format"), None)
    if tag is None:
        return None
    version = re.fullmatch(r"0*([1-9][0-9]{0,8})(\.0)?", tag.clean)
    if not version:
        raise tag.error(tr("The format must be a whole number, such as 1."))
    if int(version[1]) > FORMAT_VERSION:
        reason = tr("This file is from a newer version of the app. Please update.")
        raise NewerFormatError(reason, tag.line, f"[{tag.name} {tag.text}]")
    return int(version[1])


def by_name(tags: list[Token], version: int | None) -> dict[str, Token]:
    """Return the tags by their names in lower case, or raise `GameFileError`."""
    named: dict[str, Token] = {}
    for tag in tags:
        first = named.setdefault(tag.name.lower(), tag)
        if version and first.name != tag.name and tag.name.lower() in ("date", "gamekey"):
            named[f"other {tag.name}"] = tag  # The app has added its own beside the player's.
        elif first.text.lower() != tag.text.lower():
            raise tag.error(tr("This tag is given twice, with different values."))
    return named


def apply_tags(tree: GameTree, tags: dict[str, Token], claims: list[Token]) -> list[str]:
    """Seat the players, settle the result and keep the other tags. Return the notices.

    `tags` are by their names in lower case, and `claims` are the results among the moves.
    """
    game = tree.game
    others = {name: tag for name, tag in tags.items() if name not in ("game", "format", "position")}
    seats = {side: others.pop(side.lower(), None) for side in game.sides}
    if "result" in others:
        claims = [others.pop("result"), *claims]
    tree.tags = {tag.name: tag.text for tag in others.values()}
    notices = [notice for side, tag in seats.items() if tag for notice in _seat(tree, side, tag)]
    if claims and "termination" in others:
        _terminate(tree, others["termination"], claims[0])
    outcome = tree.root.end().outcome
    for claim in claims:
        notices += _check_result(game, outcome.winner if outcome else "*", claim)
    for tag in others.values():
        if holds_position(game, tag) or _lists_moves(game, tag.clean):
            notice = tr(
                'The tag "{name}" holds a position or moves, which were kept, not played.',
                name=excerpt(tag.name),
            )
            notices.append(notice)
    return notices


def holds_position(game: Game, tag: Token) -> bool:
    """Whether a tag's value looks like a position, valid or not."""
    try:
        is_like = len(tag.text) > 6 and drawn_part(game, tag.clean)
        return bool(is_like and game.diagrams().read([tag.clean], None))
    except GameError:
        return True


def _lists_moves(game: Game, text: str) -> bool:
    rest, count = game.move_pattern.subn("", text)
    return count > 1 and re.fullmatch(r"[\d\s.,;!?]*", rest) is not None


def _seat(tree: GameTree, side: str, tag: Token) -> list[str]:
    """Seat whom a side's tag names, and return the notices."""
    seat = tag.clean.strip().lower()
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
    end, cause = tree.root.end(), " ".join(tag.clean.lower().split())
    winner = _claimed_result(tree.game, claim)
    if cause in CAUSES and winner in (*tree.game.sides, DRAW) and not end.position.outcome:
        end.ending = Ending(winner, cause)
        del tree.tags[tag.name]


def _claimed_result(game: Game, claim: Token) -> str:
    first, second = game.sides
    said = re.sub(r" wins?|\.$", "", (claim.clean or claim.text).lower())
    spellings = {"1-0": first, "0-1": second, "1/2-1/2": DRAW, "½-½": DRAW}
    spellings |= {side.lower(): side for side in game.sides}
    return spellings.get(said, said)


def _check_result(game: Game, result: str, claim: Token) -> list[str]:
    if _claimed_result(game, claim) in ("", "*", result):
        return []
    if result == "*":
        notice = tr(
            'The result is given as "{said}", but the moves do not finish the game. '
            "It may have been cut short.",
            said=excerpt(claim.text),
        )
    else:
        notice = tr(
            'The result is given as "{said}", but the moves give "{result}".',
            said=excerpt(claim.text),
            result=result,
        )
    return [notice]
