"""The library's file: its schema, and transactions on it.

A connection lasts for one transaction, so no window holds on to a file that has been deleted or
set aside, and several can take turns at writing.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

FILE_NAME = "library.sqlite3"
SCHEMA_VERSION = 2
PAGE_SIZE = 4096

TABLES = {
    "games": """key TEXT PRIMARY KEY, game TEXT NOT NULL, date TEXT NOT NULL, added REAL NOT NULL,
        result TEXT NOT NULL, side TEXT NOT NULL, opponent TEXT NOT NULL, seats TEXT NOT NULL,
        names TEXT NOT NULL, plies INTEGER NOT NULL, position TEXT NOT NULL,
        identity TEXT NOT NULL, words TEXT NOT NULL, text TEXT NOT NULL""",
    "counts": """game TEXT NOT NULL, name TEXT NOT NULL, own INTEGER NOT NULL,
        migrated INTEGER NOT NULL, UNIQUE (game, name)""",
    "solved": "game TEXT NOT NULL, position TEXT NOT NULL, UNIQUE (game, position)",
    "ratings": """game TEXT NOT NULL, track TEXT NOT NULL, time REAL NOT NULL,
        subject TEXT NOT NULL, opponent TEXT NOT NULL, score REAL NOT NULL, rating REAL NOT NULL,
        deviation REAL NOT NULL""",
    "mistakes": """game TEXT NOT NULL, position TEXT NOT NULL, plies INTEGER NOT NULL,
        theme TEXT NOT NULL, played TEXT NOT NULL, source TEXT NOT NULL, due TEXT NOT NULL,
        streak INTEGER NOT NULL, UNIQUE (game, position)""",
    "studied": "game TEXT NOT NULL, key TEXT NOT NULL, found INTEGER NOT NULL, UNIQUE (key)",
}
"""A rescue tells their rows apart by the types of the columns, so no two may have the same."""

_SINCE_VERSION = {"games": 1, "counts": 1, "solved": 1, "ratings": 2, "mistakes": 2, "studied": 2}
_WAIT_SECONDS = 5
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR


class LibraryError(OSError):
    """The library cannot be used just now. Its text says why."""


class DamagedLibraryError(LibraryError):
    """The file is not a sound library."""


class NewerLibraryError(LibraryError):
    """A later release has changed the schema."""


@contextmanager
def transaction(path: Path, *, writing: bool) -> Iterator[sqlite3.Connection]:
    """Do all or nothing of some work, or raise `OSError`. Reading creates no file."""
    try:
        with closing(_connect(path, writing=writing)) as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > SCHEMA_VERSION:
                raise NewerLibraryError("It is from a newer version of the app")
            if version < SCHEMA_VERSION:
                _upgrade(connection, version, lasting=writing)
            yield connection
            connection.commit()
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", None)
        # With no code, it is Python's own complaint that a stored text is not UTF-8.
        is_garbled = code is None and isinstance(error, sqlite3.OperationalError)
        is_damage = is_garbled or (code is not None and code & 0xFF in _DAMAGE)
        raise (DamagedLibraryError if is_damage else LibraryError)(str(error)) from error
    except UnicodeDecodeError as error:  # SQLite's message quoted a garbled schema.
        raise DamagedLibraryError(str(error)) from error


def check(connection: sqlite3.Connection) -> None:
    """Raise `DamagedLibraryError` if any page is unsound."""
    (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise DamagedLibraryError(verdict)


def _connect(path: Path, *, writing: bool) -> sqlite3.Connection:
    if writing:
        path.parent.mkdir(parents=True, exist_ok=True)
    place = path if writing or path.exists() else ":memory:"
    connection = sqlite3.connect(place, timeout=_WAIT_SECONDS, isolation_level=None)
    connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    connection.execute("PRAGMA secure_delete = ON")  # Or a rescue would bring deleted games back.
    return connection


def _upgrade(connection: sqlite3.Connection, version: int, *, lasting: bool) -> None:
    """Add the tables that a version lacks. A reader gets empty ones, and leaves the file alone."""
    kind = "TABLE" if lasting else "TEMPORARY TABLE"
    for name, columns in TABLES.items():
        if _SINCE_VERSION[name] > version:
            connection.execute(f"CREATE {kind} {name} ({columns})")
    if lasting:
        connection.execute("CREATE INDEX IF NOT EXISTS games_by_identity ON games (identity)")
        connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
