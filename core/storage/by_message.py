"""A game that goes back and forth as text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from sqlite3 import Connection

from core.engine import HUMAN, GameError, format_game, parse_game
from core.engine.record.tree import GameTree
from core.engine.rules.time_control import TAG as TIME_CONTROL
from core.storage import games

ID_TAG = "GameId"
"""Marks a game as played by message, and tells it from every other."""

_ID_LENGTH = 12


def game_id(tree: GameTree) -> str:
    """Return the mark of a game by message, or nothing."""
    return next((tree.tags[tag] for tag in tree.tags if tag.lower() == ID_TAG.lower()), "").lower()


def mark(tree: GameTree, known_as: str = "") -> None:
    """Make a game one by message, which has no clock."""
    if not game_id(tree):
        tree.tags[ID_TAG] = known_as or f"g{games.new_key()[:_ID_LENGTH]}"
    tree.tags = {
        tag: text for tag, text in tree.tags.items() if tag.lower() != TIME_CONTROL.lower()
    }


def message_of(tree: GameTree) -> str:
    """Write the moves and tags. Comments, variations and grades are nobody else's business."""
    return format_game(replace(tree.record(), comments=()))


def is_between_people(tree: GameTree) -> bool:
    """Whether no level plays."""
    return set(tree.seats.values()) == {HUMAN}


def answers(pasted: GameTree, known: GameTree) -> bool:
    """Whether a pasted game is a known one: by its mark or, with none, since it goes on from it."""
    if pasted.root.position != known.root.position or not is_between_people(known):
        return False
    if game_id(known):
        return game_id(known) == game_id(pasted)
    old, new = known.record().moves, pasted.record().moves
    goes_on = bool(old) and new[: len(old)] == old and (len(new) > len(old) or pasted.finished)
    names = [(known.name(side), pasted.name(side)) for side in known.game.sides]
    is_alike = all(mine in ("", theirs) for mine, theirs in names) and (
        known.tags.get("Date") == pasted.tags.get("Date") or all(mine for mine, _ in names)
    )
    return goes_on and is_alike and is_between_people(pasted) and not known.finished


def answered(connection: Connection, pasted: GameTree) -> Iterator[tuple[str, str]]:
    """Yield the key and text of each game that a pasted one answers, the longest first."""
    wanted = [games.Filter(opponent=HUMAN, result="*")]
    if game_id(pasted):
        wanted.insert(0, games.Filter(opponent=HUMAN, text=game_id(pasted)))
    for which in wanted:
        entries = games.entries(connection, pasted.game.key, which)
        for entry in sorted(entries, key=lambda entry: -entry.plies):
            text = games.text_of(connection, entry.key) or ""
            try:
                if answers(pasted, parse_game(text, limit=None).tree):
                    yield entry.key, text
            except GameError:
                continue


def follow(known: GameTree, pasted: GameTree) -> None:
    """Make a pasted game the main line. Moves that differ from it become a variation."""
    end = known.add_line(pasted.record())
    known.reveal(end)
    known.make_main(end)
    end.stop()


def take_in(known: GameTree, pasted: GameTree) -> int | None:
    """Go on with a game as a pasted one does, and count what is new, an early end included.

    If the two have parted ways, the pasted one becomes a variation, and the count is None.
    """
    old, new = known.record(), pasted.record()
    is_old_news = old.moves[: len(new.moves)] == new.moves and new.ending in (None, old.ending)
    goes_on = new.moves[: len(old.moves)] == old.moves and not known.finished
    if not known.finished:
        if game_id(pasted):
            mark(known, game_id(pasted))
        for side in known.game.sides:
            known.set_name(side, known.name(side) or pasted.name(side))
    if goes_on:
        follow(known, pasted)
    elif not is_old_news:
        known.reveal(known.add_line(replace(new, ending=None)))
    if not goes_on:
        return 0 if is_old_news else None
    return len(new.moves) - len(old.moves) + (new.ending is not None)
