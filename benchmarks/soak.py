"""Long trials of the real window: `python -m benchmarks.soak steps|games|kills [COUNT]`."""

import gc
import itertools
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import psutil
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from core.engine import find_game, parse_game, read_game
from core.storage.database import FILE_NAME, check, transaction
from core.storage.games import texts
from tests.support.driver import Driver, pause
from tests.support.monkey import Monkey

KEYS = "qubic", "foxgeese"


def steps(folder, count=100_000):
    """Use each game's window at random, checking after every step."""
    faults = []
    sys.excepthook = lambda *fault: (faults.append(fault), sys.__excepthook__(*fault))
    for key in KEYS:
        monkey = Monkey(app := Driver(key, folder / key), folder, seed=count)
        for _ in range(count // len(KEYS)):
            monkey.step()
            assert not faults
        app.dispose()
        print(key, dict(monkey.seen), flush=True)


def games(folder, count=500):
    """Play whole games in one window, through New and clicks, and watch the memory."""
    app, rng = Driver("qubic", folder), Random(0)
    for number in range(1, count + 1):
        app.command(app.do.new, "Play")
        while app.record.result == "*":
            app.play(rng.choice(app.record.position.moves()))
            app.wait_for_turn()
        if number % (count // 5) == 0:
            gc.collect()
            parts = psutil.Process(), psutil.Process(app.session.engine.process_id)
            print(
                number,
                "games:",
                [round(p.memory_info().rss / 2**20, 1) for p in parts],
                "MiB",
                flush=True,
            )
    app.dispose()


def victim(folder, seed):
    """Play and save until killed, printing each game as it is painted and before it is replaced."""
    app, rng = Driver(KEYS[seed % 2], folder, seed=seed), Random(seed)

    class Witness(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                os.write(1, f"shown {' '.join(app.moves)}\n".encode())
            return False

    app.view.installEventFilter(witness := Witness())
    app.view.repaint()
    app.fallback, numbers = "Replace", itertools.count()
    while witness:
        if app.record.result != "*":
            app.match.set_comment(app.match.current, f"game {seed}-{next(numbers)}")
            os.write(1, f"kept {app.match.current.words}\nnew\n".encode())
            app.answers += ["Don't Save"] if app.match.state.path else []  # Its file lags.
            app.command(app.do.new, "Play")
            app.view.repaint()
        app.wait_for_turn()
        app.play(rng.choice(app.record.position.moves() or app.record.moves))
        pause(rng.randrange(10))
        if rng.random() < 0.1:
            app.command(app.do.save, folder / f"saved.{app.key}")


def kills(folder, count=200):
    """Kill a playing window at random moments. All that it showed must be restored or kept."""
    rng, last_shown, tally = Random(0), {}, Counter()
    for seed in range(count + len(KEYS)):
        command = [sys.executable, "-m", "benchmarks.soak", "victim", str(seed), folder]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as process:
            restored = process.stdout.readline().split()[1:]
            time.sleep(rng.uniform(0.05, 1))
            workers = psutil.Process(process.pid).children()
            assert process.poll() is None
            process.kill()
            lines = process.stdout.read().splitlines()
        key = KEYS[seed % 2]
        with transaction(folder / FILE_NAME, writing=False) as connection:
            check(connection)
            library = [text for _, text in texts(connection, key)]
        game = find_game(key)
        played = [list(map(game.name_move, parse_game(text).record.moves)) for text in library]
        if key in last_shown:
            shown = last_shown[key]
            tally["kills checked"] += 1
            tally["moves restored"] += len(restored)
            is_lost = restored[: len(shown)] != shown and shown not in played
            tally["moves lost"] += is_lost
        kept = [line.removeprefix("kept ") for line in lines if line.startswith("kept ")]
        lines = [line for line in lines if not line.startswith("kept ")]
        for words in kept:
            tally["games kept"] += 1
            tally["games lost"] += not any(f"{{{words}}}" in text for text in library)
        tally[f"{key} games kept twice"] = len(played) - len(set(map(tuple, played)))
        last_shown[key] = lines[-1].split()[1:] if lines else restored
        for path in folder.rglob(f"*.{key}"):
            assert read_game(path, find_game(key)).notices == ()
        tally["files set aside"] = len(list(folder.rglob("*.damaged-*")))
        _, alive = psutil.wait_procs(workers, timeout=0.5)
        tally["workers left"] += sum(
            w.is_running() and w.status() != psutil.STATUS_ZOMBIE for w in alive
        )
    print(dict(tally))


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication(["soak", "-style", "Fusion"])
    if sys.argv[1] == "victim":
        victim(Path(sys.argv[3]), int(sys.argv[2]))
    with tempfile.TemporaryDirectory() as name:
        {"steps": steps, "games": games, "kills": kills}[sys.argv[1]](
            Path(name), *map(int, sys.argv[2:])
        )
