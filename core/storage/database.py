"""The library's file: transactions on it, and how damage is recognised.

A connection lasts for one transaction, so no window holds on to a file that has been deleted or
replaced, and several can take turns at writing.
"""

from __future__ import annotations

import sqlite3
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from core.engine import tr
from core.storage.schema import SCHEMA_VERSION, migrate, stand_in_for_missing_tables, tables

FILE_NAME = "library.sqlite3"
PAGE_SIZE = 4096
_SMALLEST_PAGE = 512


class LibraryError(OSError):
    """The library cannot be used just now. Its text says why."""


class BusyLibraryError(LibraryError):
    """Another window or program has the file locked."""


class DamagedLibraryError(LibraryError):
    """The file is not a sound library."""


class NewerLibraryError(LibraryError):
    """A later release has changed the schema."""


@contextmanager
def transaction(path: Path, *, writing: bool, wait: float = 0) -> Iterator[sqlite3.Connection]:
    """Do all or nothing of some work, or raise `OSError`. With no file, the library is empty."""
    try:
        with closing(_connect(path, writing=writing, wait=wait)) as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > SCHEMA_VERSION:
                raise NewerLibraryError(tr("It is from a newer version of the app"))
            if version < SCHEMA_VERSION and writing:
                migrate(connection, max(version, 0))  # A garbled one can be negative.
            elif version < SCHEMA_VERSION:
                stand_in_for_missing_tables(connection)
            yield connection
            connection.commit()
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if _code(error) == sqlite3.SQLITE_BUSY:
            raise BusyLibraryError(tr("Another program is using it")) from error
        # A garbled header can give the generic error, but so can a sound file.
        is_unsound = _code(error) == sqlite3.SQLITE_ERROR and _fails_check(path)
        kind = DamagedLibraryError if is_damage(error) or is_unsound else LibraryError
        raise kind(str(error)) from error


@contextmanager
def in_memory() -> Iterator[sqlite3.Connection]:
    """Make an empty library, whose `serialize` gives a whole file."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        connection.execute("PRAGMA secure_delete = ON")
        migrate(connection)
        yield connection


def check(connection: sqlite3.Connection) -> bool:
    """Say whether the schema is up to date, or raise `DamagedLibraryError` for an unsound page."""
    (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise DamagedLibraryError(verdict)
    return bool(connection.execute("PRAGMA user_version").fetchone()[0] == SCHEMA_VERSION)


def check_thoroughly(connection: sqlite3.Connection) -> None:
    """Meet whatever damage any work could: in the pages, the indexes or the texts."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamagedLibraryError(verdict)
    for table in tables():
        deque(connection.execute(f"SELECT * FROM {table}"), maxlen=0)


def is_damage(error: Exception) -> bool:
    """Whether an error proves that a file is damaged."""
    # With no code, it is Python's own complaint that a stored text or the schema is not UTF-8.
    if _code(error) is None:
        return isinstance(error, sqlite3.OperationalError | UnicodeDecodeError)
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: Exception) -> int | None:
    code = getattr(error, "sqlite_errorcode", None)
    return None if code is None else int(code) & 0xFF


def _fails_check(path: Path) -> bool:
    try:
        with closing(_connect(path, writing=False, wait=0)) as connection:
            check(connection)
    except sqlite3.DatabaseError as error:
        return is_damage(error) or _code(error) == sqlite3.SQLITE_ERROR
    except DamagedLibraryError:
        return True
    return False


def _connect(path: Path, *, writing: bool, wait: float) -> sqlite3.Connection:
    exists = writing or path.exists()
    # SQLite would take such a file for a new one. Ours are only ever written whole.
    if exists and path.stat().st_size < _SMALLEST_PAGE and path.is_file():
        raise DamagedLibraryError(tr("It has been cut to nothing"))
    connection = sqlite3.connect(path if exists else ":memory:", timeout=wait, isolation_level=None)
    connection.execute("PRAGMA secure_delete = ON")  # Or a rescue would bring deleted games back.
    connection.execute("PRAGMA temp_store = MEMORY")  # No game may land outside the data folder.
    return connection
