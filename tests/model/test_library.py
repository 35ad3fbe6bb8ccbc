"""The library's file: damage, and several writers at once."""

import subprocess
import sys
from random import Random

import pytest
from PySide6.QtCore import QObject

from core.engine import find_game, load_puzzles
from core.engine.tree import GameTree
from core.library.database import FILE_NAME, PAGE_SIZE
from core.model.game_list import GameList
from core.model.storage.disk import DataFolder
from core.model.storage.library import Library
from core.model.storage.progress import Progress
from tests.support import TESTS, random_game

QUBIC = find_game("qubic")
GAMES = 200


class Opened(QObject):
    def __init__(self, path):
        super().__init__()
        self.notices = []
        folder = DataFolder(path, self)
        folder.noticed.connect(self.notices.append)
        self.library = Library(folder)
        self.games, self.progress = GameList(QUBIC, self.library), Progress(QUBIC, self.library)


def overwritten(start, end):
    return lambda data: data[:start] + Random(0).randbytes(end - start) + data[end:]


@pytest.mark.parametrize(
    ("damage", "fewest"),
    [
        (overwritten(0, 100), GAMES - 1),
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
    opened.progress.refresh()
    after = opened.games.all_texts()
    (notice,) = opened.notices
    assert ("set aside" in notice, f" {len(after)} games were rescued" in notice) == (True, True)
    assert (tmp_path / f"{FILE_NAME}.damaged-1").read_bytes() == damaged
    assert (set(after) <= set(before), len(after) >= fewest) == (True, True)
    assert opened.progress.is_solved(puzzle) == (fewest > 0)
    assert opened.games.add([GameTree(random_game(QUBIC, Random(-999)))]) == 1


def test_several_processes_write_at_once_and_lose_nothing(qapp, tmp_path):
    script = f"""
import sys
from pathlib import Path
from tests.model.test_library import *
opened = Opened(Path({str(tmp_path)!r}))
for number in range(25):
    record = random_game(QUBIC, Random(f"{{sys.argv[1]}} {{number}}"), seats={{"O": "novice"}})
    opened.games.add([GameTree(record)])
    opened.progress.count(record, assisted=False)
sys.exit(str(opened.notices) if opened.notices else 0)
"""
    writers = [subprocess.Popen([sys.executable, "-c", script, n], cwd=TESTS.parent) for n in "abc"]
    assert [writer.wait(120) for writer in writers] == [0, 0, 0]
    opened = Opened(tmp_path)
    opened.progress.refresh()
    counted = sum(opened.progress.tally("novice", "X", assisted=False))
    assert (len(opened.games.all_texts()), counted) == (75, 75)
