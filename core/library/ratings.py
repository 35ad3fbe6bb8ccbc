"""The player's rated games and puzzles, each with the rating that it led to."""

from __future__ import annotations

from sqlite3 import Connection
from typing import NamedTuple


class Rated(NamedTuple):
    """One result."""

    track: str
    """What is rated: the player on a side, or as a solver of puzzles."""
    time: float
    subject: str
    """The game's key in the library, or the puzzle's position."""
    opponent: str
    """The level, or the puzzle's theme."""
    score: float
    rating: float
    deviation: float


def history(connection: Connection, game: str) -> list[Rated]:
    """List every result, oldest first."""
    query = f"SELECT {', '.join(Rated._fields)} FROM ratings WHERE game = ? ORDER BY time, rowid"
    return list(map(Rated._make, connection.execute(query, [game])))


def append(connection: Connection, game: str, rated: Rated) -> None:
    """Add a result."""
    connection.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (game, *rated))
