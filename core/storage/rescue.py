"""Gets what can be read out of a damaged library, in two passes.

First each table is read by its name, as far as that goes. But SQLite finds rows from the top of a
tree of pages, so one bad page can hide thousands of sound ones. So then each page that holds rows
is put in turn at the top of a scratch table, where SQLite reads it without needing the schema or
any page above it.

Such a page does not name its table. A row that only the second pass finds goes to the table whose
every column it fits. If it fits several, it is from the one that the first pass could not finish.
If that leaves a doubt, the row is left out rather than put in the wrong table.
"""

from __future__ import annotations

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import starmap, zip_longest
from pathlib import Path
from types import NoneType

from core.storage.database import PAGE_SIZE, is_damage
from core.storage.schema import DERIVED_TABLES, migrate, tables

Row = tuple[object, ...]
Columns = list[tuple[type, ...]]
"""The types that each column of a table may hold."""

_HEADER_SIZE = 100
_PAGE_COUNT_IN_HEADER = slice(28, 32)
_PAGE_OF_ROWS = 0x0D
_TYPES = {"TEXT": (str,), "INTEGER": (int,), "REAL": (float, int), "BLOB": (bytes,)}


def rescue(connection: sqlite3.Connection, damaged: bytes) -> int:
    """Copy the readable rows of a file into a sound library, and count the games among them.

    If anything but damage is in the way, it raises `OSError` rather than rescue less.
    """
    damaged = damaged[: len(damaged) - len(damaged) % PAGE_SIZE]  # Half a page gives half rows.
    columns = {table: _columns(connection, table) for table in tables()}
    width = max(map(len, columns.values())) + 1  # So that a row which is too long shows it.
    first_page = _scratch_first_page(width)

    found, unfinished = _read_by_name(first_page[:_HEADER_SIZE] + damaged[_HEADER_SIZE:])
    known = {row for rows in found.values() for row in rows}
    for row in _read_page_by_page(first_page + damaged[PAGE_SIZE:]):
        if row not in known and (owner := _owner(row, columns, unfinished)):
            found[owner].append(row)

    for table, rows in found.items():
        if table not in DERIVED_TABLES:
            _insert(connection, table, columns[table], rows)
    migrate(connection)  # The rows may be of an earlier schema.
    return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])


def _columns(connection: sqlite3.Connection, table: str) -> Columns:
    query = "SELECT type, [notnull] OR pk FROM pragma_table_info(?)"
    return [
        _TYPES[kind] if is_required else (*_TYPES[kind], NoneType)
        for kind, is_required in connection.execute(query, [table])
    ]


def _fits(row: Row, columns: Columns) -> bool:
    if len(row) > len(columns):
        return False
    return all(starmap(isinstance, zip_longest(row, columns)))


def _owner(row: Row, columns: dict[str, Columns], unfinished: set[str]) -> str | None:
    """Name the table that a row of a loose page is from, if only one is possible."""
    possible = {table for table in columns if _fits(row, columns[table])}
    if len(possible) > 1:
        possible &= unfinished
    return possible.pop() if len(possible) == 1 else None


def _insert(connection: sqlite3.Connection, table: str, columns: Columns, rows: list[Row]) -> None:
    marks = ", ".join("?" for _ in columns)
    for row in dict.fromkeys(rows):  # A garbled tree can lead to one page twice.
        if _fits(row, columns):
            nulls = (None,) * (len(columns) - len(row))
            connection.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row + nulls)


def _read_by_name(data: bytes) -> tuple[dict[str, list[Row]], set[str]]:
    """Return each table's rows up to the first damage, and the tables that may have more."""
    found: dict[str, list[Row]] = {table: [] for table in tables()}
    unfinished = set(found)
    # In memory, nothing but damage can cause an error.
    passing_over = suppress(sqlite3.DatabaseError, UnicodeDecodeError)
    with passing_over, closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(data)
        unfinished &= {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        for table in sorted(unfinished):
            with passing_over:
                for row in connection.execute(f"SELECT * FROM {table} NOT INDEXED"):
                    found[table].append(_trimmed(row))
                unfinished.remove(table)
    return found, unfinished


def _read_page_by_page(data: bytes) -> Iterator[Row]:
    """Yield the rows of every page of a file that begins with the scratch table's first page."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, "scratch")
        scratch.write_bytes(data)
        for start in range(PAGE_SIZE, len(data), PAGE_SIZE):
            if data[start] == _PAGE_OF_ROWS:
                with scratch.open("r+b") as file:
                    file.seek(PAGE_SIZE)
                    file.write(data[start : start + PAGE_SIZE])
                yield from map(_trimmed, _rows_at_top(scratch))


def _scratch_first_page(width: int) -> bytes:
    """Make the first page of a file whose one table begins on the second, however long it is."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        columns = ", ".join(f"c{number}" for number in range(width))
        connection.execute(f"CREATE TABLE page ({columns})")
        page = bytearray(connection.serialize()[:PAGE_SIZE])
    page[_PAGE_COUNT_IN_HEADER] = bytes(4)
    return bytes(page)


def _rows_at_top(scratch: Path) -> Iterator[Row]:
    with _passing_over_damage(), closing(sqlite3.connect(scratch)) as connection:
        with _passing_over_damage():
            yield from connection.execute("SELECT * FROM page").fetchall()
            return
        # One row is bad, so take them singly.
        for (number,) in connection.execute("SELECT rowid FROM page").fetchall():
            with _passing_over_damage():
                yield from connection.execute("SELECT * FROM page WHERE rowid = ?", [number])


def _trimmed(row: Row) -> Row:
    """Drop the nulls at the end, with which the scratch table fills its spare columns."""
    length = len(row)
    while length and row[length - 1] is None:
        length -= 1
    return row[:length]


@contextmanager
def _passing_over_damage() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if not is_damage(error) and not isinstance(error, sqlite3.DataError):  # A garbled length.
            raise OSError(str(error)) from error
