"""What a player had learnt, and when each mistake was due, outlasts the change to FSRS."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from core.storage import mistakes, schedules
from core.storage.backup import snapshots
from core.storage.backup.merging import merge
from core.storage.database import FILE_NAME, in_memory, transaction
from core.storage.mistakes import Mistake
from core.storage.schedules import Schedule
from core.storage.schema import migrate
from tests.support import TESTS

EARLIER = {
    "missed": ("2027-01-10", 0),
    "once": ("2027-01-10", 1),
    "twice": ("2027-01-11", 2),
    "learnt": ("never", 3),
    "untried": ("", 0),
    "garbled": ("2459000", 1),
}


def on(day):
    return date(2027, 1, day)


CARRIED = {
    "mistake missed": Schedule(on(9), on(9), on(10), 1, 6.4),
    "mistake once": Schedule(on(7), on(7), on(10), 3, 6.4),
    "mistake twice": Schedule(on(4), on(4), on(11), 7, 6.4),
}
UNLEARNT = [name for name in EARLIER if name != "learnt"]


@pytest.fixture(params=["library-2", "library-3"])
def earlier(request, tmp_path):
    path = tmp_path / FILE_NAME
    shutil.copy(TESTS / "samples" / request.param / FILE_NAME, path)
    with closing(sqlite3.connect(path)) as db, db:
        (source,) = db.execute("SELECT key FROM games").fetchone()
        db.execute("DELETE FROM mistakes")
        for name, state in EARLIER.items():
            query = "INSERT INTO mistakes VALUES ('qubic', ?, 1, 'defence', '111', ?, ?, ?)"
            db.execute(query, [name, source, *state])
    return path


def progress(db):
    return schedules.read(db, "qubic"), [each.position for each in mistakes.unlearnt(db, "qubic")]


def test_an_upgrade_keeps_each_day_and_streak_and_what_is_learnt(earlier):
    with transaction(earlier, writing=False) as db:
        assert progress(db) == ({}, UNLEARNT)
    with transaction(earlier, writing=True) as db:
        assert progress(db) == (CARRIED, UNLEARNT)


def test_an_earlier_backup_brings_them_too(earlier):
    with in_memory() as db, closing(snapshots.of_bytes(bytearray(earlier.read_bytes()))) as saved:
        merge(db, saved)
        assert progress(db) == (CARRIED, UNLEARNT)


def test_neither_a_second_upgrade_nor_a_backup_undoes_a_later_try(earlier):
    later = Schedule(on(9), on(10), on(14), 4.2, 6.3)
    with (
        closing(snapshots.of_bytes(bytearray(earlier.read_bytes()))) as saved,
        transaction(earlier, writing=True) as db,
    ):
        schedules.put(db, "qubic", "mistake missed", later)
        migrate(db)
        merge(db, saved)
        assert schedules.read(db, "qubic") == CARRIED | {"mistake missed": later}


def test_a_mistake_that_is_made_again_is_due_again(earlier):
    with transaction(earlier, writing=True) as db:
        (source,) = db.execute("SELECT key FROM games").fetchone()
        again = [Mistake(name, 1, "defence", "111", source) for name in ("learnt", "twice")]
        mistakes.add(db, "qubic", "another game", again)
        known, unlearnt = progress(db)
    assert (known["mistake twice"].due, "learnt" in unlearnt) == (on(4), True)
