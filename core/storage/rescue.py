"""Gets what can be read out of a damaged library.

SQLite finds rows from the top of a tree of pages, so one bad page can hide thousands of sound
ones. Here each page that holds rows is put in turn at the top of a scratch table, where SQLite
reads it without needing the header, the schema or any page above it.
"""

from __future__ import annotations

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from core.storage.database import PAGE_SIZE, is_damage
from core.storage.schema import DERIVED_TABLES, migrate, tables

_PAGE_OF_ROWS = 0x0D
_PAGE_COUNT_IN_HEADER = slice(28, 32)
_MOST_COLUMNS = 16
_KINDS: dict[str, tuple[type, ...]] = {"TEXT": (str,), "INTEGER": (int,), "REAL": (float, int)}


def rescue(connection: sqlite3.Connection, damaged: bytes) -> int:
    """Copy the readable rows of a file into a sound library, and count the games among them.

    If anything but damage is in the way, it raises `OSError` rather than rescue less.
    """
    shapes = {
        table: [_KINDS[column[2]] for column in connection.execute(f"PRAGMA table_info({table})")]
        for table in tables()
        if table not in DERIVED_TABLES
    }
    for row in _rows(damaged):
        for table, kinds in shapes.items():
            if len(row) == len(kinds) and all(map(isinstance, row, kinds)):
                marks = ", ".join("?" for _ in row)
                connection.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)
    migrate(connection)  # The rows may be of an earlier schema.
    return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])


def _rows(data: bytes) -> Iterator[list[object]]:
    """Yield the rows of every table, each cut after its last column."""
    data = data[: len(data) - len(data) % PAGE_SIZE]  # Half a page would give half rows.
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, "scratch")
        scratch.write_bytes(_scratch_header() + data[PAGE_SIZE:])
        for start in range(PAGE_SIZE, len(data), PAGE_SIZE):
            if data[start] == _PAGE_OF_ROWS:
                with scratch.open("r+b") as file:
                    file.seek(PAGE_SIZE)
                    file.write(data[start : start + PAGE_SIZE])
                yield from _rows_at_top(scratch)


def _scratch_header() -> bytes:
    """Make the first page of a file whose one table begins on the second, however long it is."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        columns = ", ".join(f"c{number}" for number in range(_MOST_COLUMNS))
        connection.execute(f"CREATE TABLE page ({columns})")
        header = bytearray(connection.serialize()[:PAGE_SIZE])
    header[_PAGE_COUNT_IN_HEADER] = bytes(4)
    return bytes(header)


def _rows_at_top(scratch: Path) -> Iterator[list[object]]:
    with _passing_over_damage(), closing(sqlite3.connect(scratch)) as connection:
        for (number,) in connection.execute("SELECT rowid FROM page").fetchall():
            with _passing_over_damage():
                for row in connection.execute("SELECT * FROM page WHERE rowid = ?", [number]):
                    yield [value for value in row if value is not None]


@contextmanager
def _passing_over_damage() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if not is_damage(error) and not isinstance(error, sqlite3.DataError):  # A garbled length.
            raise OSError(str(error)) from error
