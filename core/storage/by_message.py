"""A game that goes back and forth as text: its tags, and what a pasted message does to it."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from enum import Enum, auto
from sqlite3 import Connection
from typing import NamedTuple

from core.engine import HUMAN, GameError, parse_game
from core.engine.record.node import Node
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import ID_TAG, GameTree
from core.engine.rules.results import RESIGNATION, Ending
from core.engine.rules.time_control import TAG as TIME_CONTROL
from core.engine.source import fingerprint
from core.storage import games

_SIDE_TAG, _SENT_TAG = "PlayedHere", "Sent"
_OWN_TAGS = _SIDE_TAG, _SENT_TAG
"""They are true only at this computer, so no text that is copied has them."""

_ID_LENGTH = 12


class News(Enum):
    """What a message holds, beside the game that it answers."""

    NOTHING = auto()
    ANSWER = auto()
    """The friend's one move, their resignation, or both."""
    OWN_MOVES = auto()
    """It goes on from the game, but not only with the friend's one move."""
    OWN_ENDING = auto()
    """It ends the game in a way that the friend cannot decide alone."""
    OTHER_MOVES = auto()
    """It has parted from the game."""


class Stored(NamedTuple):
    """A game of the library."""

    key: str
    text: str
    tree: GameTree


def is_between_people(tree: GameTree) -> bool:
    """Whether no level plays."""
    return set(tree.seats.values()) == {HUMAN}


def is_by_message(tree: GameTree) -> bool:
    """Whether a game is played by message, or was."""
    return bool(tree.game_id) and is_between_people(tree)


def is_under_way(tree: GameTree) -> bool:
    """Whether a game by message is unfinished."""
    return is_by_message(tree) and not tree.finished


def own_side(tree: GameTree) -> str | None:
    """Return the side that is played here. A game from an earlier release does not say."""
    side = tree.tags.get(_SIDE_TAG)
    return side if side in tree.game.sides and is_by_message(tree) else None


def friend_side(tree: GameTree) -> str | None:
    """Return the side whose moves come by message, if that is known."""
    side = own_side(tree)
    return tree.game.opponent(side) if side else None


def awaits_answer(tree: GameTree) -> bool:
    """Whether it is the friend's turn, or may be."""
    return is_under_way(tree) and tree.root.end().position.turn != own_side(tree)


def is_sent(tree: GameTree, node: Node) -> bool:
    """Whether the last message, in either direction, ended at a node."""
    return tree.tags.get(_SENT_TAG) == tree.line_id(node)


def needs_sending(tree: GameTree) -> bool:
    """Whether the friend has yet to be told that it is their turn, or that the game is over."""
    if not own_side(tree) or is_sent(tree, tree.root.end()):
        return False
    return tree.finished or awaits_answer(tree)


def has_been_sent(tree: GameTree) -> bool:
    """Whether the friend may know of the game at all."""
    return _SENT_TAG in tree.tags


def mark(tree: GameTree, side: str | None, known_as: str = "") -> None:
    """Make a game one by message, which has no clock, with a side that is played here."""
    if not tree.game_id:
        tree.tags[ID_TAG] = known_as or id_from(games.new_key())
    if side:
        tree.tags[_SIDE_TAG] = side
    _drop_tags(tree, TIME_CONTROL)


def id_from(seed: str) -> str:
    """Make a game's mark. Two friends who begin one game, each alone, need the same."""
    return f"g{fingerprint(seed)[:_ID_LENGTH]}"


def id_of_rematch(connection: Connection, tree: GameTree) -> str:
    """Return the first mark that follows from a game's, and that no stored game has."""
    known_as = id_from(tree.game_id)
    while games.entries(connection, tree.game.key, games.Filter(opponent=HUMAN, text=known_as)):
        known_as = id_from(known_as)
    return known_as


def forget_side(tree: GameTree) -> None:
    """Drop what was true only at the computer that a game came from."""
    _drop_tags(tree, *_OWN_TAGS)


def unmark(tree: GameTree) -> None:
    """Make a game one between two people at this computer."""
    _drop_tags(tree, ID_TAG, *_OWN_TAGS)


def mark_sent(tree: GameTree) -> None:
    """Note that both players have the game as it stands."""
    tree.tags[_SENT_TAG] = tree.line_id(tree.root.end())


def text_to_share(tree: GameTree) -> str:
    """Write a game's file, without what is true only at this computer."""
    shared = copy(tree)
    forget_side(shared)
    return format_tree(shared)


def receiver_of(message: GameTree) -> str:
    """Return the side that a message is for: the one to move, unless the other has resigned."""
    end = message.root.end()
    if end.ending and end.ending.cause == RESIGNATION and end.ending.winner in message.game.sides:
        return end.ending.winner
    return end.position.turn


def receive(message: GameTree, own_name: str) -> None:
    """Make the first message of a game into that game, as its receiver plays it."""
    side = receiver_of(message)
    if not (message.name(side) or message.finished):
        message.set_name(side, own_name)
    mark(message, side)
    mark_sent(message)


def answers(pasted: GameTree, known: GameTree) -> bool:
    """Whether a pasted game is a known one: by its mark or, with none, since it goes on from it."""
    if pasted.root.position != known.root.position or not is_between_people(known):
        return False
    if known.game_id and pasted.game_id:
        return known.game_id == pasted.game_id
    old, new = known.record().moves, pasted.record().moves
    goes_on = bool(old) and new[: len(old)] == old and (len(new) > len(old) or pasted.finished)
    if known.game_id:  # A friend with no app may write out all the moves.
        return not pasted.tags and bool(old) and new[:-1] == old
    names = [(known.name(side), pasted.name(side)) for side in known.game.sides]
    is_alike = all(mine in ("", theirs) for mine, theirs in names) and (
        known.tags.get("Date") == pasted.tags.get("Date") or all(mine for mine, _ in names)
    )
    return goes_on and is_alike and is_between_people(pasted) and not known.finished


def answered(connection: Connection, pasted: GameTree) -> Iterator[Stored]:
    """Yield each game that a pasted one answers: unfinished ones first, and then the longest."""
    wanted = [games.Filter(opponent=HUMAN, result="*")]
    if pasted.game_id:
        wanted.insert(0, games.Filter(opponent=HUMAN, text=pasted.game_id))
    for which in wanted:
        entries = games.entries(connection, pasted.game.key, which)
        entries.sort(key=lambda entry: (entry.result != "*", -entry.plies))
        for stored in _read(connection, entries):
            if answers(pasted, stored.tree):
                yield stored


def waiting(connection: Connection, game_key: str) -> list[Stored]:
    """List the games that wait for an answer, newest first."""
    entries = games.entries(connection, game_key, games.Filter(opponent=HUMAN, result="*"))
    return [stored for stored in _read(connection, entries) if awaits_answer(stored.tree)]


def news_in(message: GameTree, known: GameTree, side: str | None) -> News:
    """Judge a message for the player of a side or, if that is not known, for its receiver."""
    old, new = known.record(), message.record()
    if old.moves[: len(new.moves)] == new.moves and new.ending in (None, old.ending):
        return News.NOTHING
    if known.finished or new.moves[: len(old.moves)] != old.moves:
        return News.OTHER_MOVES
    side = side or receiver_of(message)
    if any(position.turn == side for position in new.positions[len(old.moves) : -1]):
        return News.OWN_MOVES
    return News.ANSWER if new.ending in (None, Ending(side, RESIGNATION)) else News.OWN_ENDING


def follow(known: GameTree, message: GameTree, side: str | None) -> None:
    """Make a message the main line. Moves that differ from it become a variation."""
    end = known.add_line(message.record())
    known.reveal(end)
    known.make_main(end)
    end.stop()
    for each in known.game.sides:
        known.set_name(each, known.name(each) or message.name(each))
    if known.game_id or message.game_id:
        mark(known, side or receiver_of(message), message.game_id)
        mark_sent(known)


def set_beside(known: GameTree, message: GameTree) -> None:
    """Add a message's moves as a variation."""
    known.reveal(known.add_line(replace(message.record(), ending=None)))


def _drop_tags(tree: GameTree, *names: str) -> None:
    unwanted = {name.lower() for name in names}
    tree.tags = {tag: text for tag, text in tree.tags.items() if tag.lower() not in unwanted}


def _read(connection: Connection, entries: list[games.Entry]) -> Iterator[Stored]:
    for entry in entries:
        text = games.text_of(connection, entry.key) or ""
        try:
            yield Stored(entry.key, text, parse_game(text, limit=None).tree)
        except GameError:
            continue
