"""The counts of results, and the solved puzzles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from core.engine import DRAW, Record

_LARGEST = 2**62


class Tally(NamedTuple):
    """The player's wins, losses and draws."""

    wins: int
    losses: int
    draws: int


def counts(connection: Connection, game: str) -> Counter[str]:
    """Return every count, by its name."""
    query = "SELECT name, own + migrated FROM counts WHERE game = ?"
    return Counter(dict(connection.execute(query, [game]).fetchall()))


def read(connection: Connection, game: str) -> tuple[Counter[str], set[str], set[str]]:
    """Return the counts, and the positions of the solved puzzles and of the hinted ones."""
    solved, hinted = (
        {
            row[0]
            for row in connection.execute(f"SELECT position FROM {table} WHERE game = ?", [game])
        }
        for table in ("solved", "hinted")
    )
    return counts(connection, game), solved, hinted


def tally(counted: Counter[str], level: str, side: str, *, assisted: bool) -> Tally:
    """Pick out the results of playing a side against a level."""
    return Tally(*(counted[count_name(level, side, assisted, field)] for field in Tally._fields))


def count_game(connection: Connection, record: Record, *, assisted: bool) -> None:
    """Add a finished game, if it was between a human and a level."""
    if len(record.humans) == 1:
        side, game = record.humans[0], record.game
        field = {side: "wins", DRAW: "draws"}.get(record.result, "losses")
        add_one(
            connection,
            game.key,
            count_name(record.seats[game.opponent(side)], side, assisted, field),
        )


def add_one(connection: Connection, game: str, name: str) -> None:
    """Add to a count."""
    query = """INSERT INTO counts VALUES (?, ?, 1, 0)
        ON CONFLICT (game, name) DO UPDATE SET own = own + 1"""
    connection.execute(query, [game, name])


def add_solved(connection: Connection, game: str, positions: Iterable[str]) -> None:
    """Add to the solved puzzles."""
    rows = [(game, position) for position in positions]
    connection.executemany("INSERT OR IGNORE INTO solved VALUES (?, ?)", rows)


def set_hinted(connection: Connection, game: str, position: str, hinted: bool) -> None:
    """Note whether a puzzle has had a hint since its last try."""
    connection.execute("DELETE FROM hinted WHERE game = ? AND position = ?", [game, position])
    if hinted:
        connection.execute(
            "INSERT INTO hinted VALUES (?, ?, ?)", [game, position, str(date.today())]
        )


def migrate(connection: Connection, stored: Mapping[str, object]) -> None:
    """Take in `progress.json`. Its counts are kept apart, so doing this again adds nothing."""
    for key, value in stored.items():
        game, _, kind = key.partition(".")
        if kind == "solved" and isinstance(value, list) and game.isascii():
            add_solved(connection, game, filter(_is_plain, value))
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


def count_name(level: str, side: str, assisted: bool, field: str) -> str:
    """Name the count of one field of a `Tally`."""
    return f"{level} {side} {'assisted' if assisted else 'unaided'} {field}"


def _is_plain(text: object) -> bool:
    return isinstance(text, str) and text.isascii()
