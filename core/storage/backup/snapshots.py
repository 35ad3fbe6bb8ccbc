"""Copies of libraries, in memory, that hold nothing but sound rows in the present schema.

Only rows are taken from a library, never its pages or its SQL. So a backup has no trace of a
deleted game, and nothing that an archive defines is ever run.
"""

from __future__ import annotations

import re
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path
from sqlite3 import Connection

from core.engine import GameError, tr
from core.engine.text import excerpt
from core.storage import database
from core.storage.database import DamagedLibraryError
from core.storage.schema import DERIVED_TABLES, SCHEMA_VERSION, migrate, tables

HEADER_SIZE = 100
WAIT_SECONDS = 10

_SIGNATURE = b"SQLite format 3\0"
_JOURNAL_MODE_IN_HEADER = slice(18, 20)
_SIZES_IN_HEADER = ">16xH10xI"
_TESTS = {
    "TEXT": "typeof({0}) = 'text'",
    "BLOB": "typeof({0}) = 'blob'",
    "INTEGER": f"typeof({{0}}) = 'integer' AND {{0}} BETWEEN 0 AND {2**62 - 1}",
    "REAL": "typeof({0}) = 'real' AND abs({0}) < 1e12",
}


def of_file(path: Path) -> Connection:
    """Copy a library as it is at one moment, or raise `OSError`. With no file, it is empty."""
    with closing(_in_memory()) as pages:
        # A writer has to wait for this much only.
        with database.transaction(path, writing=False, wait=WAIT_SECONDS) as connection:
            connection.backup(pages)
        return _sound_copy(pages)


def of_bytes(data: bytearray) -> Connection:
    """Copy a library that may be anything at all, or raise `GameError`. The bytes are spent."""
    data[_JOURNAL_MODE_IN_HEADER] = b"\1\1"  # A file in memory cannot have a write-ahead log.
    try:
        with closing(_in_memory()) as pages:
            pages.deserialize(data)
            data.clear()
            _require_own_schema(pages)
            return _sound_copy(pages)
    except (sqlite3.DatabaseError, UnicodeDecodeError, DamagedLibraryError) as error:
        raise GameError(tr("It is damaged: {reason}.", reason=excerpt(str(error), 80))) from error


def require_header(start: bytes, size: int) -> None:
    """Raise `GameError` unless a file begins as a library of its size does."""
    if len(start) < HEADER_SIZE or not start.startswith(_SIGNATURE):
        raise GameError(tr("It is not a library."))
    page_size, pages = struct.unpack_from(_SIZES_IN_HEADER, start)
    if page_size * pages != size:
        raise GameError(tr("It is damaged, or was cut short."))


def count_games(library: Connection) -> int:
    """Count the games of both kinds."""
    return int(library.execute("SELECT count(*) FROM games").fetchone()[0])


def _in_memory() -> Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    for setting in "temp_store = MEMORY", "trusted_schema = OFF", "cell_size_check = ON":
        connection.execute(f"PRAGMA {setting}")
    return connection


def _require_own_schema(pages: Connection) -> None:
    if pages.execute("PRAGMA user_version").fetchone()[0] > SCHEMA_VERSION:
        raise GameError(tr("It is from a newer version of the app."))
    names = set()
    for name, words in _definitions(pages):
        if _own_definitions().get(name) != words:
            text = tr('It defines "{name}" as no library of this app does.', name=excerpt(name))
            raise GameError(text)
        names.add(name)
    if "games" not in names:
        raise GameError(tr("It is not a library."))


def _definitions(connection: Connection) -> Iterator[tuple[str, list[str]]]:
    """Describe every table, index, view and trigger, however its SQL is laid out."""
    for name, sql in connection.execute("SELECT name, sql FROM sqlite_master"):
        yield str(name), re.findall(r"\w+|\S", str(sql)[:10_000])


@cache
def _own_definitions() -> dict[str, list[str]]:
    with database.in_memory() as connection:
        return dict(_definitions(connection))


def _sound_copy(pages: Connection) -> Connection:
    copy = _in_memory()
    try:
        (verdict,) = pages.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise DamagedLibraryError(" ".join(verdict.splitlines()[-1:]))
        migrate(copy)
        copy.execute("BEGIN")
        for (table,) in pages.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            if table in tables() and table not in DERIVED_TABLES:
                _copy_rows(pages, copy, table)
        migrate(copy)  # The rows may be of an earlier schema.
        copy.commit()
    except (sqlite3.DatabaseError, UnicodeDecodeError, DamagedLibraryError) as error:
        copy.close()
        raise DamagedLibraryError(excerpt(str(error), 80)) from error
    return copy


def _copy_rows(pages: Connection, copy: Connection, table: str) -> None:
    kinds = dict(copy.execute("SELECT name, type FROM pragma_table_info(?)", [table]))
    fits = " AND ".join(_TESTS[kind].format(name) for name, kind in kinds.items())
    if pages.execute(f"SELECT 1 FROM {table} WHERE NOT ({fits})").fetchone():
        raise DamagedLibraryError(tr("a row of {table} has an impossible value", table=table))
    rows = pages.execute(f"SELECT {', '.join(kinds)} FROM {table} ORDER BY rowid")
    copy.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(kinds))})", rows)
