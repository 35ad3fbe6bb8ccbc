"""Backing up and restoring 10,000 rated games: `python -m benchmarks.backup`. Linux only."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from time import perf_counter

from core.engine import find_game
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import KEY_TAG, GameTree
from core.storage import database, games, progress
from tests.support import random_game

COUNT = 10_000
_RUN = """import sys; from core.cli import qubic_main; status = qubic_main()
print(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
sys.exit(status)"""


def fill(home, seed):
    """Make a data folder whose games are all its own."""
    game, rng = find_game("qubic"), Random(seed)
    with database.in_memory() as db:
        for number in range(COUNT):
            tree = GameTree(random_game(game, rng, seats={"O": "novice"}))
            tree.tags[KEY_TAG] = rng.randbytes(16).hex()
            games.put(db, key := games.ending_key(tree), tree, format_tree(tree))
            progress.count_game(db, tree.record(), assisted=False)
            rated = "X", number + rng.random(), key, "novice", tree.record().result == "X", 900, 60
            db.execute("INSERT INTO ratings VALUES ('qubic', ?, ?, ?, ?, ?, ?, ?)", rated)
        (folder := home / "qubic-foxgeese").mkdir(parents=True)
        (folder / database.FILE_NAME).write_bytes(db.serialize())


def measure(label, home, *arguments):
    """Time a whole command, start-up included."""
    command, start = [sys.executable, "-c", _RUN, *arguments], perf_counter()
    output = subprocess.check_output(command, env=os.environ | {"XDG_DATA_HOME": str(home)})
    seconds, (said, peak) = perf_counter() - start, output.decode().splitlines()
    print(f"{label:32} {seconds:4.1f} s, peak {int(peak) / 1000:3.0f} MB  {said}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        first, other, empty, file = (Path(name, part) for part in ("a", "b", "c", "all.zip"))
        fill(first, 0)
        fill(other, 1)
        measure("back up", first, "backup", file)
        print(f"{'':32} {file.stat().st_size / 1e6:4.1f} MB")
        measure("restore into an empty folder", empty, "restore", file)
        measure("restore again", empty, "restore", file)
        measure("restore beside as many others", other, "restore", file)
