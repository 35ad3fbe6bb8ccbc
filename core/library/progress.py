"""The counts of results, and the solved puzzles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from sqlite3 import Connection

_LARGEST = 2**62


def counts(connection: Connection, game: str) -> Counter[str]:
    """Return every count, by its name."""
    query = "SELECT name, own + migrated FROM counts WHERE game = ?"
    return Counter(dict(connection.execute(query, [game]).fetchall()))


def solved(connection: Connection, game: str) -> set[str]:
    """Return the positions of the solved puzzles."""
    rows = connection.execute("SELECT position FROM solved WHERE game = ?", [game])
    return {position for (position,) in rows}


def add(connection: Connection, game: str, more: Mapping[str, int], positions: set[str]) -> None:
    """Add to some counts, and to the solved puzzles."""
    connection.executemany(
        """INSERT INTO counts VALUES (?, ?, ?, 0)
           ON CONFLICT (game, name) DO UPDATE SET own = own + excluded.own""",
        [(game, name, count) for name, count in more.items()],
    )
    rows = [(game, position) for position in positions]
    connection.executemany("INSERT OR IGNORE INTO solved VALUES (?, ?)", rows)


def migrate(connection: Connection, stored: Mapping[str, object]) -> None:
    """Take in `progress.json`. Its counts are kept apart, so doing this again adds nothing."""
    for key, value in stored.items():
        game, _, kind = key.partition(".")
        if kind == "solved" and isinstance(value, list) and game.isascii():
            add(connection, game, {}, {text for text in value if _is_plain(text)})
        elif kind == "results" and isinstance(value, dict) and game.isascii():
            connection.executemany(
                """INSERT INTO counts VALUES (?, ?, 0, ?) ON CONFLICT (game, name)
                   DO UPDATE SET migrated = excluded.migrated WHERE migrated < excluded.migrated""",
                [
                    (game, name, count)
                    for name, count in value.items()
                    if _is_plain(name) and type(count) is int and 0 < count < _LARGEST
                ],
            )


def _is_plain(text: object) -> bool:
    return isinstance(text, str) and text.isascii()
