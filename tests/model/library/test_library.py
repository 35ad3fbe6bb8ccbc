"""The library's file: damage, repair, and several writers at once."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest
from PySide6.QtCore import QObject

from core.engine import find_game, load_puzzles
from core.engine.record.tree import GameTree
from core.model.common.data_folder import DataFolder
from core.model.library import library_file
from core.model.library.game_list import GameList
from core.model.library.library import Library
from core.model.library.progress import Progress
from core.storage.database import FILE_NAME, PAGE_SIZE
from core.storage.games import Filter
from tests.support import TESTS, random_game
from tests.support.children import run_python
from tests.support.driver import wait
from tests.support.libraries import overwritten

QUBIC = find_game("qubic")
GAMES = 300


class Opened(QObject):
    def __init__(self, path):
        super().__init__()
        self.notices = []
        folder = DataFolder(path, self)
        folder.noticed.connect(self.notices.append)
        self.library = Library(folder)
        self.games, self.progress = GameList(QUBIC, self.library), Progress(QUBIC, self.library)


@pytest.mark.parametrize(
    ("damage", "fewest"),
    [
        (overwritten(0, 100), GAMES - 1),
        (overwritten(44, 48), GAMES - 1),  # SQLite gives its generic error for this.
        (overwritten(100, PAGE_SIZE), GAMES - 1),
        (overwritten(PAGE_SIZE, 2 * PAGE_SIZE), GAMES - 1),
        (overwritten(20 * PAGE_SIZE, 22 * PAGE_SIZE), GAMES - 20),
        (lambda data: data[: len(data) // 2 + 7], GAMES // 4),
        (lambda data: b"not a database", 0),
    ],
)
def test_what_can_be_read_is_rescued_from_a_damaged_library(qapp, tmp_path, damage, fewest):
    opened, puzzle = Opened(tmp_path), load_puzzles(QUBIC)[0]
    trees = [GameTree(random_game(QUBIC, Random(seed))) for seed in range(GAMES)]
    trees[0].root.comments.append("A comment longer than a page. " * 300 + "End.")
    opened.progress.mark_solved(puzzle)
    opened.games.add(trees)
    opened.games.show(opened.games.filter)
    opened.games.delete([opened.games.entries[50].key])
    before = opened.games.all_texts()
    path = tmp_path / FILE_NAME
    path.write_bytes(damaged := damage(path.read_bytes()))

    opened = Opened(tmp_path)
    opened.library.check()
    wait(lambda: opened.notices)
    after = opened.games.all_texts()
    (notice,) = opened.notices
    assert ("set aside" in notice, f" {len(after)} games were rescued" in notice) == (True, True)
    assert (tmp_path / f"{FILE_NAME}.damaged-1").read_bytes() == damaged
    assert (set(after) <= set(before), len(after) >= fewest) == (True, True)
    assert opened.progress.is_solved(puzzle) == (fewest > 0)
    assert opened.games.add([GameTree(random_game(QUBIC, Random(-999)))]) == 1


def stocked(folder, count=30):
    opened = Opened(folder)
    opened.games.add([GameTree(random_game(QUBIC, Random(seed))) for seed in range(count)])
    return opened.games.all_texts()


def break_header(folder):
    path = folder / FILE_NAME
    path.write_bytes(damaged := overwritten(0, 100)(path.read_bytes()))
    return damaged


@pytest.mark.parametrize("failing_write", [1, 2])
def test_a_repair_that_fails_changes_nothing_and_is_tried_again(
    qapp, tmp_path, monkeypatch, failing_write
):
    before, damaged, writes = stocked(tmp_path), break_header(tmp_path), []
    write, is_full = library_file.write_atomically, True

    def write_until_full(path, data):
        writes.append(path)
        if is_full and len(writes) % failing_write == 0:
            raise OSError(28, "No space left on device")
        write(path, data)

    monkeypatch.setattr(library_file, "write_atomically", write_until_full)
    opened = Opened(tmp_path)
    opened.library.check()
    wait(lambda: opened.notices)
    assert "could not be repaired (No space left" in opened.notices[0]
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [damaged]
    is_full = False
    wait(lambda: len(opened.notices) == 2)
    assert (opened.games.all_texts(), len(list(tmp_path.glob("*.damaged-*")))) == (before, 1)


@pytest.mark.parametrize("fatal_rename", [1, 2])
def test_a_kill_during_a_repair_loses_no_game(qapp, tmp_path, fatal_rename):
    before = stocked(tmp_path)
    break_header(tmp_path)
    script = f"""
import itertools, os, pathlib
from core.model.library.library_file import Repair
renames, replace = itertools.count(1), pathlib.Path.replace
is_fatal = lambda: next(renames) == {fatal_rename}
pathlib.Path.replace = lambda *paths: os._exit(9) if is_fatal() else replace(*paths)
Repair(pathlib.Path({str(tmp_path / FILE_NAME)!r})).wait()
"""
    assert run_python("-c", script).returncode == 9
    opened = Opened(tmp_path)
    opened.library.check()
    wait(lambda: opened.notices)
    assert opened.games.all_texts() == before


def test_a_generic_error_leaves_a_sound_file_alone(qapp, tmp_path):
    before, opened = stocked(tmp_path), Opened(tmp_path)
    assert opened.library.read(lambda db: db.execute("SELECT nothing_such FROM games")) is None
    assert ("no such column" in opened.notices[0], opened.games.all_texts()) == (True, before)
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


@pytest.mark.parametrize("sample", ["format-2/data", "library-2", "library-3", "library-4"])
def test_a_library_that_was_restored_from_a_dump_is_whole(qapp, tmp_path, sample):
    with closing(sqlite3.connect(":memory:")) as original:
        original.deserialize((TESTS / "samples" / sample / FILE_NAME).read_bytes())
        texts = {text for (text,) in original.execute("SELECT text FROM games")}
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as restored:
            restored.executescript("\n".join(original.iterdump()))
    opened = Opened(tmp_path)
    assert set(opened.games.all_texts()) == texts
    opened.library.check()
    assert (set(opened.games.all_texts()), opened.notices) == (texts, [])


@pytest.mark.parametrize("size", [0, 1])
def test_a_library_that_was_cut_to_nothing_does_not_pass_for_new(qapp, tmp_path, size):
    stocked(tmp_path)
    (tmp_path / FILE_NAME).write_bytes(b"S" * size)
    opened = Opened(tmp_path)
    opened.library.check()
    wait(lambda: opened.notices)
    assert ("had been emptied" in opened.notices[0], opened.games.all_texts()) == (True, [])


def test_an_earlier_schemas_names_are_found_without_their_accents(qapp, tmp_path):
    (tmp_path / FILE_NAME).write_bytes((TESTS / "samples/format-2/data" / FILE_NAME).read_bytes())
    opened = Opened(tmp_path)
    opened.library.check()
    opened.games.show(Filter(text="zoe"))
    assert len(opened.games.entries) == 1


def test_several_processes_write_at_once_and_lose_nothing(qapp, tmp_path):
    script = f"""
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from random import Random
from core.engine.record.tree import GameTree
from core.storage import progress
from tests.model.library.test_library import QUBIC, Opened, random_game, wait
application, opened = QCoreApplication([]), Opened(Path({str(tmp_path)!r}))
for number in range(25):
    record = random_game(QUBIC, Random(f"{{sys.argv[1]}} {{number}}"), seats={{"O": "novice"}})
    wait(lambda: opened.games.add([GameTree(record)]) is not None)
    opened.library.write(lambda db, record=record: progress.count_game(db, record, assisted=False))
wait(lambda: not opened.library.is_behind)
sys.exit(any("Another" not in notice for notice in opened.notices))
"""
    writers = [subprocess.Popen([sys.executable, "-c", script, n], cwd=TESTS.parent) for n in "abc"]
    assert [writer.wait(120) for writer in writers] == [0, 0, 0]
    opened = Opened(tmp_path)
    opened.progress.refresh()
    counted = sum(opened.progress.tally("novice", "X", assisted=False))
    assert (len(opened.games.all_texts()), counted) == (75, 75)
