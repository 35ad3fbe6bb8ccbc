"""The puzzles that were made of the player's own faults, and when each is due."""

from __future__ import annotations

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

LEARNT = "never"
"""When a mistake that has been learnt is due. It sorts after every date."""


class Mistake(NamedTuple):
    """A puzzle, and the game that it came from."""

    position: str
    plies: int
    theme: str
    played: str
    """The move that was the fault."""
    source: str
    """The game's key."""
    due: str = ""
    """An ISO date, or `LEARNT`. It is empty until the puzzle has been tried."""
    streak: int = 0
    """How often it has been solved since it was last missed."""


def unstudied(connection: Connection, game: str, most: int) -> list[tuple[str, str, str]]:
    """List the key, side and file of the player's newest games that are yet to be searched."""
    query = """SELECT key, side, text FROM games WHERE game = :game AND side != '' AND result != '*'
        AND key NOT IN (SELECT key FROM studied WHERE game = :game)
        ORDER BY date DESC, added DESC LIMIT :most"""
    return connection.execute(query, {"game": game, "most": most}).fetchall()


def add(connection: Connection, game: str, key: str, found: list[Mistake]) -> None:
    """Note what a game held. A fault that was made before, and learnt since, is due again."""
    connection.execute("REPLACE INTO studied VALUES (?, ?, ?)", (game, key, len(found)))
    _put(connection, game, found)


def waiting(connection: Connection, game: str) -> list[Mistake]:
    """List those not yet learnt, of the games that are still there: missed ones, then the short."""
    query = f"""SELECT {", ".join(Mistake._fields)} FROM mistakes
        WHERE game = ? AND due != ? AND source IN (SELECT key FROM games)
        ORDER BY due = '', due, plies, rowid"""
    return list(map(Mistake._make, connection.execute(query, [game, LEARNT])))


def update(connection: Connection, game: str, mistake: Mistake) -> None:
    """Store when a mistake is due next."""
    _put(connection, game, [mistake])


def _put(connection: Connection, game: str, rows: Iterable[Mistake]) -> None:
    query = "REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    connection.executemany(query, [(game, *row) for row in rows])
