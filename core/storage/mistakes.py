"""The puzzles that were made of the player's own faults.

The columns `due` and `streak` are from before `schedules`. All that is still read in them is that a
mistake has been learnt.
"""

from __future__ import annotations

from sqlite3 import Connection
from typing import NamedTuple

from core.storage import schedules


class Mistake(NamedTuple):
    """A puzzle, and the game that it came from."""

    position: str
    plies: int
    theme: str
    played: str
    """The move that was the fault."""
    source: str
    """The game's key."""

    @property
    def item(self) -> str:
        """The name of its schedule."""
        return f"mistake {self.position}"


def unstudied(connection: Connection, game: str, most: int) -> list[tuple[str, str, str]]:
    """List the key, side and file of the player's newest games that are yet to be searched."""
    query = """SELECT key, side, text FROM games WHERE game = :game AND side != '' AND result != '*'
        AND key NOT IN (SELECT key FROM studied WHERE game = :game)
        ORDER BY date DESC, added DESC LIMIT :most"""
    return connection.execute(query, {"game": game, "most": most}).fetchall()


def count_games(connection: Connection, game: str) -> tuple[int, int]:
    """Count the player's finished games, and those of them that have been searched."""
    query = """SELECT count(*), count(studied.key) FROM games LEFT JOIN studied USING (game, key)
        WHERE game = ? AND side != '' AND result != '*'"""
    finished, studied = connection.execute(query, [game]).fetchone()
    return finished, studied


def add(connection: Connection, game: str, key: str, found: list[Mistake]) -> None:
    """Note what a game held. A fault that was made before is due again, even if it was learnt."""
    if connection.execute("SELECT 1 FROM studied WHERE key = ?", [key]).fetchone():
        return  # Another window was quicker.
    connection.execute("INSERT INTO studied VALUES (?, ?, ?)", (game, key, len(found)))
    for mistake in found:
        query = "REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, '', 0)"
        connection.execute(query, (game, *mistake))
        schedules.bring_back(connection, game, mistake.item)


def unlearnt(connection: Connection, game: str) -> list[Mistake]:
    """List those to be practised, of the games that are still there, shortest first."""
    query = f"""SELECT {", ".join(Mistake._fields)} FROM mistakes
        WHERE game = ? AND due != 'never' AND source IN (SELECT key FROM games)
        ORDER BY plies, rowid"""
    return list(map(Mistake._make, connection.execute(query, [game])))
