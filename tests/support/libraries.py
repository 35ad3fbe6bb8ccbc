"""Libraries to test with, and ways to damage them."""

import sqlite3
from contextlib import closing, contextmanager
from random import Random

from core.storage.database import FILE_NAME
from core.storage.schema import tables
from tests.support import TESTS

SAMPLES = sorted((TESTS / "samples").rglob(FILE_NAME))
"""A library of each schema, as the app wrote it."""


@contextmanager
def opened(data):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(data)
        yield connection


def contents(connection):
    """Return the rows of each table that has any."""
    names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    rows = {name: connection.execute(f"SELECT * FROM {name}").fetchall() for (name,) in names}
    return {name: found for name, found in rows.items() if found}


def overwritten(start, end):
    return lambda data: data[:start] + Random(0).randbytes(end - start) + data[end:]


def fill(connection, count):
    """Give each table some rows, of whatever types its columns have."""
    for table in tables():
        kinds = [column[2] for column in connection.execute(f"PRAGMA table_info({table})")]
        for number in range(count):
            text = f"{table} {number} " + "x" * (number % 40)
            values = {"TEXT": text, "INTEGER": number, "REAL": number / 2, "BLOB": text.encode()}
            row = [values[kind] for kind in kinds]
            connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
