"""The games in the library. Each is a game file's text, beside what lists and filters need."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import NamedTuple

from core.engine import HUMAN
from core.engine.record.notation.writer import format_tag
from core.engine.record.tree import KEY_TAG, GameTree
from core.engine.source import fingerprint
from core.storage import openings
from core.storage.schema import folded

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


def ending_key(tree: GameTree) -> str:
    """Return the key of a finished game's row. It follows from the game, so none is kept twice."""
    return f"{tree.key}/{tree.ending_id}" if tree.key and tree.finished else ""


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
    tests += [("instr(words, ?)", word) for word in folded(_storable(wanted.text)).split()[:50]]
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


def is_finished(connection: Connection, key: str) -> bool:
    """Whether a row is there, and has a result."""
    query = "SELECT 1 FROM games WHERE key = ? AND result != '*'"
    return connection.execute(query, [key]).fetchone() is not None


def has_ended(connection: Connection, game_key: str) -> bool:
    """Whether the library has any ending of the game with some `GameTree.key`."""
    query = "SELECT 1 FROM games WHERE key BETWEEN :key AND :key || '/~' AND result != '*'"
    return connection.execute(query, {"key": game_key}).fetchone() is not None


def put(connection: Connection, key: str, tree: GameTree, text: str) -> None:
    """Add or replace a game. `text` is the tree as a file."""
    row = connection.execute("SELECT added FROM games WHERE key = ?", [key]).fetchone()
    record, sides = tree.record(), tree.game.sides
    side = record.humans[0] if len(record.humans) == 1 else ""
    date = re.fullmatch(r"(\d{4})[./-](\d\d)[./-](\d\d)", tree.date, re.ASCII)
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
    if side and tree.finished:
        openings.put(connection, [openings.Line.of(key, record)])


def set_unaided(connection: Connection, key: str, *, unaided: bool) -> None:
    """Note whether an unfinished game has been played without help so far."""
    add, drop = "INSERT OR IGNORE INTO unaided VALUES (?)", "DELETE FROM unaided WHERE key = ?"
    connection.execute(add if unaided else drop, [key])


def is_unaided(connection: Connection, key: str) -> bool:
    """Undo `set_unaided`. Of an imported game, or an earlier release's, that is not known."""
    return connection.execute("SELECT 1 FROM unaided WHERE key = ?", [key]).fetchone() is not None


def alike(connection: Connection, tree: GameTree) -> Iterator[tuple[str, str]]:
    """Yield the key and file of each game with the same players, tags and main line."""
    yield from connection.execute(
        "SELECT key, text FROM games WHERE identity = ?", [_identity(tree)]
    )


def has_own_key(text: str, key: str | None = None) -> bool:
    """Whether a game's file has a `GameTree.key`, or that very one."""
    return (f"[{KEY_TAG} " if key is None else format_tag(KEY_TAG, key)) in text


def key_of(connection: Connection, tree: GameTree, text: str) -> str | None:
    """Find a game that is in the library just as this text has it."""
    return next((key for key, known in alike(connection, tree) if known == _storable(text)), None)


def remove(connection: Connection, keys: Iterable[str]) -> list[tuple[object, ...]]:
    """Delete games, and return what `put_back` needs."""
    rows = []
    for key in keys:
        rows += connection.execute("SELECT * FROM games WHERE key = ?", [key]).fetchall()
        for table in "games", "lines":
            connection.execute(f"DELETE FROM {table} WHERE key = ?", [key])
    return rows


def put_back(connection: Connection, rows: list[tuple[object, ...]]) -> int:
    """Undo `remove`, and count the games."""
    for row in rows:
        marks = ", ".join("?" for _ in row)
        connection.execute(f"INSERT OR IGNORE INTO games VALUES ({marks})", row)
    return len(rows)


def _identity(tree: GameTree) -> str:
    """Sum up all but a game's key, title, notes and variations."""
    record = tree.record()
    moves = [tree.game.name_move(move) for move in record.moves]
    facts = tree.game.key, str(record.start), record.result, moves
    tags = sorted(tag for tag in tree.tags.items() if tag[0] not in ("Title", KEY_TAG))
    return fingerprint(ascii((facts, sorted(tree.seats.items()), tags)))


def _words(tree: GameTree) -> str:
    words = [*tree.seats.values(), *(text for tag, text in tree.tags.items() if tag != KEY_TAG)]
    for node in tree.root.walk():
        words += node.comments
        if node.move:
            words.append(tree.game.name_move(node.move))
    return folded(" ".join(words))


def _storable(text: str) -> str:
    """Replace half characters, which UTF-8 cannot hold."""
    return text.encode("utf-8", "replace").decode("utf-8")
