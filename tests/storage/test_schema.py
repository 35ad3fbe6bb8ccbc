"""A library of any release opens whole, and becomes just like a new one."""

import re
import sqlite3
from contextlib import closing

import pytest

from core.engine import parse_game
from core.storage import games, importing
from core.storage.database import FILE_NAME, LibraryError, check, in_memory, transaction
from core.storage.games import Filter
from core.storage.schema import MIGRATIONS, SCHEMA_VERSION, folded, migrate, tables
from tests.support.libraries import SAMPLES, contents, opened

WORDS = 12  # The column of `games`.


def version(connection):
    return connection.execute("PRAGMA user_version").fetchone()[0]


def definitions(connection):
    """Describe every table and index, however its SQL is laid out."""
    rows = connection.execute("SELECT name, sql FROM sqlite_master")
    return {name: re.findall(r"\w+|\S", sql or "") for name, sql in rows}


@pytest.fixture(params=SAMPLES, ids=lambda path: path.parent.name)
def sample(request):
    return request.param.read_bytes()


@pytest.fixture(params=["copied", "restored from a dump"])
def library(request, sample, tmp_path):
    path = tmp_path / FILE_NAME
    if request.param == "copied":
        path.write_bytes(sample)
    else:
        with opened(sample) as original, closing(sqlite3.connect(path)) as restored:
            restored.executescript("\n".join(original.iterdump()))
    return path


def test_each_version_has_a_migration_and_a_sample():
    numbers, sampled = list(range(1, SCHEMA_VERSION + 1)), set()
    for path in SAMPLES:
        with opened(path.read_bytes()) as connection:
            sampled.add(version(connection))
    assert sorted(int(path.stem) for path in MIGRATIONS.iterdir()) == numbers == sorted(sampled)


def test_an_upgraded_library_has_the_schema_of_a_new_one(library):
    with transaction(library, writing=True):
        pass
    with opened(library.read_bytes()) as upgraded, in_memory() as new:
        assert definitions(upgraded) == definitions(new)
        assert version(upgraded) == version(new) == SCHEMA_VERSION


def test_an_upgrade_keeps_every_row_and_folds_the_words(sample, library):
    with opened(sample) as original:
        expected = contents(original)
    expected["games"] = [
        (*row[:WORDS], folded(row[WORDS]), *row[WORDS + 1 :]) for row in expected["games"]
    ]
    with transaction(library, writing=True) as connection:
        upgraded = contents(connection)
        if "schedules" not in expected:  # test_schedules.py says what the mistakes put there.
            upgraded.pop("schedules", None)
        assert (upgraded, check(connection)) == (expected, True)


def test_a_reader_finds_every_table_and_leaves_the_file_alone(sample, library):
    before = library.read_bytes()
    with transaction(library, writing=False) as connection, opened(sample) as original:
        stored = contents(original)
        for table in tables():
            assert connection.execute(f"SELECT * FROM {table}").fetchall() == stored.get(table, [])
    assert library.read_bytes() == before


def test_the_migrations_can_be_applied_twice(library):
    with transaction(library, writing=True) as connection:
        once = definitions(connection), contents(connection)
        migrate(connection)
        assert (definitions(connection), contents(connection)) == once


def test_an_upgrade_that_fails_at_its_last_step_changes_nothing(library, add_migration):
    add_migration("-- A comment; and more.\nDELETE FROM games;\nDELETE FROM nothing_such")
    before = library.read_bytes()
    with pytest.raises(LibraryError, match="nothing_such"), transaction(library, writing=True):
        pass
    assert library.read_bytes() == before


@pytest.mark.parametrize("name", ["Zoë", "Zoe\u0308", "ZOË", "Zoø"])
@pytest.mark.parametrize("sought", ["zoe", "Zoë", "Zoe\u0308"])
def test_a_name_is_found_with_or_without_its_accents(name, sought):
    with in_memory() as connection:
        importing.add(connection, [parse_game(f'[XName "{name}"] 111').tree], set())
        assert len(games.entries(connection, "qubic", Filter(text=sought))) == (name != "Zoø")
