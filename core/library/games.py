"""The games in the library. Each is a game file's text, beside what lists and filters need."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import NamedTuple

from core.engine import HUMAN
from core.engine.notation.reader import parse_tree
from core.engine.notation.writer import format_tree
from core.engine.source import fingerprint
from core.engine.tree import GameTree

WON, LOST = "won", "lost"
"""Results from the side of the one person who played."""

_NEWEST_FIRST = "ORDER BY date DESC, added DESC"


class Entry(NamedTuple):
    """What a list shows of a game."""

    key: str
    date: str
    """As in PGN, such as 2026.12.25; empty if it is not known."""
    result: str
    side: str
    """The side of the one person who played; empty if two did, or none."""
    seats: str
    names: str
    """Like `seats`, a line for each side."""
    plies: int
    position: str


class Filter(NamedTuple):
    """Which games to list. An empty field lets all through."""

    opponent: str = ""
    """A level, or `HUMAN` for games between two people."""
    side: str = ""
    result: str = ""
    """A game's result, `WON` or `LOST`."""
    text: str = ""
    """Words that must all be among its players, tags, comments or moves."""


def new_key() -> str:
    """Make a key that no other game has, in this library or any that replaces it."""
    return os.urandom(16).hex()


def entries(connection: Connection, game: str, wanted: Filter) -> list[Entry]:
    """List games, newest first."""
    conditions = {"game = ?": game, "opponent = ?": wanted.opponent, "side = ?": wanted.side}
    tests = [(test, value) for test, value in conditions.items() if value]
    if wanted.result == WON:
        tests.append(("result = side AND side != ?", ""))
    elif wanted.result == LOST:
        tests.append(("result NOT IN (side, '*', 'draw') AND side != ?", ""))
    elif wanted.result:
        tests.append(("result = ?", wanted.result))
    tests += [("instr(words, ?)", word) for word in _storable(wanted.text).casefold().split()[:50]]
    where = " AND ".join(test for test, _ in tests)
    query = f"SELECT {', '.join(Entry._fields)} FROM games WHERE {where} {_NEWEST_FIRST}"
    return list(map(Entry._make, connection.execute(query, [value for _, value in tests])))


def text_of(connection: Connection, key: str) -> str | None:
    """Return a game's file, if it is in the library."""
    row = connection.execute("SELECT text FROM games WHERE key = ?", [key]).fetchone()
    return str(row[0]) if row else None


def texts(connection: Connection, game: str) -> Iterator[tuple[Entry, str]]:
    """Yield every game with its file, newest first."""
    query = f"SELECT {', '.join(Entry._fields)}, text FROM games WHERE game = ? {_NEWEST_FIRST}"
    for *fields, text in connection.execute(query, [game]):
        yield Entry._make(fields), text


def own_games(connection: Connection, game: str) -> list[tuple[str, str, str, str]]:
    """List the identity, side, result and file of each finished game that one person played."""
    own = "game = ? AND side != '' AND result != '*'"
    query = f"SELECT identity, side, result, text FROM games WHERE {own}"
    return connection.execute(query, [game]).fetchall()


def put(connection: Connection, key: str, tree: GameTree, text: str) -> None:
    """Add or replace a game. `text` is the tree as a file."""
    row = connection.execute("SELECT added FROM games WHERE key = ?", [key]).fetchone()
    record, sides = tree.record(), tree.game.sides
    side = record.humans[0] if len(record.humans) == 1 else ""
    date = re.fullmatch(r"(\d{4})[./-](\d\d)[./-](\d\d)", tree.tags.get("Date", ""), re.ASCII)
    columns = {
        "key": key,
        "game": tree.game.key,
        "date": ".".join(date.groups()) if date else "",
        "added": row[0] if row else time.time(),
        "result": record.result,
        "side": side,
        "opponent": tree.seats[tree.game.opponent(side)]
        if side
        else HUMAN
        if record.humans
        else "",
        "seats": "\n".join(tree.seats[side] for side in sides),
        "names": _storable("\n".join(" ".join(tree.name(side).split()) for side in sides)),
        "plies": len(record.moves),
        "position": str(record.position),
        "identity": _identity(tree),
        "words": _storable(_words(tree)),
        "text": _storable(text),
    }
    marks = ", ".join(f":{name}" for name in columns)
    connection.execute(f"REPLACE INTO games ({', '.join(columns)}) VALUES ({marks})", columns)


def key_of(connection: Connection, tree: GameTree, text: str) -> str | None:
    """Find a game that is in the library just as this text has it."""
    query = "SELECT key FROM games WHERE identity = ? AND text = ?"
    row = connection.execute(query, [_identity(tree), _storable(text)]).fetchone()
    return str(row[0]) if row else None


def add_unless_known(connection: Connection, tree: GameTree, began: float) -> bool:
    """Add a game and say so, or add its new notes to one that was there when the import `began`."""
    text = format_tree(tree)
    query = "SELECT key, text, added FROM games WHERE identity = ?"
    twins = connection.execute(query, [_identity(tree)]).fetchall()
    if any(text == known for _, known, _ in twins):
        return False
    for key, known, added in twins:
        if added < began:
            merged = parse_tree(known, limit=None).tree
            merged.root.absorb(tree.root)
            merged.tags = tree.tags | merged.tags
            put(connection, key, merged, format_tree(merged))
            return False
    put(connection, new_key(), tree, text)
    return True


def remove(connection: Connection, keys: Iterable[str]) -> list[tuple[object, ...]]:
    """Delete games, and return what `put_back` needs."""
    rows = []
    for key in keys:
        rows += connection.execute("SELECT * FROM games WHERE key = ?", [key]).fetchall()
        connection.execute("DELETE FROM games WHERE key = ?", [key])
    return rows


def put_back(connection: Connection, rows: list[tuple[object, ...]]) -> None:
    """Undo `remove`."""
    for row in rows:
        marks = ", ".join("?" for _ in row)
        connection.execute(f"INSERT OR IGNORE INTO games VALUES ({marks})", row)


def _identity(tree: GameTree) -> str:
    """Two files are one game if they agree in all but their title, notes and variations."""
    record = tree.record()
    moves = [tree.game.name_move(move) for move in record.moves]
    facts = tree.game.key, str(record.start), record.result, moves
    tags = sorted(tag for tag in tree.tags.items() if tag[0] != "Title")
    return fingerprint(ascii((facts, sorted(tree.seats.items()), tags)))


def _words(tree: GameTree) -> str:
    words = [*tree.seats.values(), *tree.tags.values()]
    for node in tree.root.walk():
        words += node.comments
        if node.move:
            words.append(tree.game.name_move(node.move))
    return " ".join(words).casefold()


def _storable(text: str) -> str:
    """Replace half characters, which UTF-8 cannot hold."""
    return text.encode("utf-8", "replace").decode("utf-8")
