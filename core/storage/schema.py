"""The library's schema, which is whatever the numbered files in `migrations/` make of nothing.

A migration must be safe to apply twice. A library that was restored from an SQL dump has lost its
version, and a rescued one may have rows of any version, so both go through every migration.
"""

from __future__ import annotations

import re
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path

MIGRATIONS = Path(__file__).with_name("migrations")
SCHEMA_VERSION = max(int(path.stem) for path in MIGRATIONS.glob("[0-9]*.sql"))
DERIVED_TABLES = ("lines",)
"""Those that the app works out again from the games."""

_ACCENTS = re.compile("[\u0300-\u036f]+")
_STROKED = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"}
_WITH_A_STROKE = re.compile(f"[{''.join(_STROKED)}]")


def migrate(connection: sqlite3.Connection, version: int = 0) -> None:
    """Apply the migrations that come after a version, within the caller's transaction."""
    connection.create_function("folded", 1, folded)
    for number in range(version + 1, SCHEMA_VERSION + 1):
        for statement in _statements(MIGRATIONS / f"{number}.sql"):
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")


def stand_in_for_missing_tables(connection: sqlite3.Connection) -> None:
    """Let a reader of an earlier schema find the later tables empty, and leave the file alone."""
    present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    for name, definition in tables().items():
        if name not in present:
            connection.execute(definition.replace("CREATE", "CREATE TEMPORARY", 1))


@cache
def tables() -> dict[str, str]:
    """Return the definition of each table in the present schema, by its name."""
    with closing(sqlite3.connect(":memory:")) as connection:
        migrate(connection)
        return dict(connection.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))


def folded(text: str) -> str:
    """Drop letter case and accents, however they were typed. `games.words` is kept in this form."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return _WITH_A_STROKE.sub(lambda letter: _STROKED[letter[0]], bare)


def _statements(migration: Path) -> Iterator[str]:
    """Split a file, because `executescript` would commit the transaction."""
    statement = ""
    for line in migration.read_text(encoding="utf-8").splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement  # The last one may lack its semicolon.
