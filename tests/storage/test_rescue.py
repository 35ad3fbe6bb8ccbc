"""A rescue puts each row that can be read into its own table, and into no other."""

import sqlite3

import pytest

from core.storage.database import PAGE_SIZE, in_memory, transaction
from core.storage.rescue import rescue
from core.storage.schema import DERIVED_TABLES, tables
from tests.support.libraries import SAMPLES, contents, fill, opened, overwritten

LIKE_SOLVED = "CREATE TABLE IF NOT EXISTS starred (game TEXT NOT NULL, key TEXT NOT NULL);"
lose_header, lose_schema = overwritten(0, 100), overwritten(0, PAGE_SIZE)


def filled():
    with in_memory() as connection:
        fill(connection, 300)  # Enough for several pages in each table.
        return connection.serialize()


def worth_rescuing(data):
    with opened(data) as connection:
        rows = contents(connection)
    return {table: sorted(rows[table]) for table in rows if table not in DERIVED_TABLES}


def rescued(data):
    with in_memory() as connection:
        count = rescue(connection, data)
        rows = {table: sorted(found) for table, found in contents(connection).items()}
    assert count == len(rows.get("games", []))
    return rows


def lose_top_page(data, table):
    with opened(data) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (number,) = connection.execute(query, [table]).fetchone()
    return overwritten((number - 1) * PAGE_SIZE, number * PAGE_SIZE)(data)


@pytest.mark.parametrize("damage", [lose_header, lose_schema])
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.parent.name)
def test_a_library_of_any_schema_is_rescued_as_if_upgraded(tmp_path, sample, damage):
    (upgraded := tmp_path / "upgraded").write_bytes(sample.read_bytes())
    with transaction(upgraded, writing=True):
        pass
    assert rescued(damage(sample.read_bytes())) == worth_rescuing(upgraded.read_bytes())


def test_every_table_is_rescued_without_the_schema():
    """A new table with the column types of another fails this: both would be lost."""
    assert rescued(lose_schema(filled())) == worth_rescuing(filled())


@pytest.mark.parametrize("table", [*tables(), "starred"])
def test_tables_with_the_same_columns_are_kept_apart(add_migration, table):
    add_migration(LIKE_SOLVED)
    assert rescued(lose_header(lose_top_page(filled(), table))) == worth_rescuing(filled())


def test_a_table_that_the_file_never_had_gets_no_rows(add_migration):
    earlier = filled()
    add_migration(LIKE_SOLVED)
    assert rescued(lose_top_page(earlier, "solved")) == worth_rescuing(earlier)


def test_a_row_that_could_be_from_two_tables_is_put_in_neither(add_migration):
    add_migration(LIKE_SOLVED)
    expected = worth_rescuing(filled())
    del expected["solved"], expected["starred"]
    assert rescued(lose_schema(filled())) == expected


@pytest.mark.parametrize("damage", [lose_header, lose_schema])
def test_a_new_table_may_be_wide_and_hold_nulls(add_migration, damage):
    columns = ", ".join(f"c{number} INTEGER" for number in range(20))
    add_migration(f"CREATE TABLE IF NOT EXISTS wide (data BLOB NOT NULL, {columns});")
    with in_memory() as connection:
        fill(connection, 2)
        connection.execute("UPDATE wide SET c3 = NULL, c19 = NULL")
        data = connection.serialize()
    assert rescued(damage(data)) == worth_rescuing(data)


def test_trouble_with_the_scratch_file_is_not_taken_for_damage(monkeypatch):
    data, connect = filled(), sqlite3.connect

    def connect_to_missing(path, **options):
        return connect(path if path == ":memory:" else path / "missing", **options)

    monkeypatch.setattr(sqlite3, "connect", connect_to_missing)
    with pytest.raises(OSError, match="unable to open"):
        rescued(data)


def test_a_bad_row_does_not_hide_the_others_on_its_page():
    expected = worth_rescuing(filled())
    expected["ratings"] = [row for row in expected["ratings"] if row[0] != "ratings 40 "]
    assert rescued(filled().replace(b"ratings 40 ", b"ratings \xff0 ")) == expected
