"""My Games with 10,000 games, beside 10: `python -m benchmarks.library`."""

import os
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from PySide6.QtWidgets import QApplication, QLineEdit

from benchmarks.feel import milliseconds
from core.controllers.importing import import_file
from core.engine import format_game
from tests.support import random_game
from tests.support.driver import Driver


def measure(key, count, folder):
    """Import some games, then time the dialog up to its first full picture, and a search."""
    app, rng = Driver(key, folder / "data"), Random(0)
    seats = [{app.game.sides[1]: level.name} for level in app.game.levels]
    games = (random_game(app.game, rng, seats=rng.choice(seats)) for _ in range(count))
    (path := folder / "games").write_text("\n".join(map(format_game, games)), encoding="utf-8")
    app.answers.append("OK")
    imported = milliseconds(import_file, app.window, app.models.games, path)
    opens, searches = [], []

    def use(dialog):
        dialog.repaint()
        opens.append((perf_counter() - start) * 1000)
        start_of_search = perf_counter()
        dialog.findChild(QLineEdit).setText(app.game.levels[0].name)
        dialog.repaint()
        searches.append((perf_counter() - start_of_search) * 1000)

    for _ in range(9):
        start = perf_counter()
        app.command(app.do.my_games, use)
    print(
        f"{key:8} {len(app.library):6} games: open {median(opens):.0f} ms, "
        f"search {median(searches):.0f} ms, check at launch "
        f"{milliseconds(app.models.library.check):.0f} ms, import {imported / 1000:.1f} s"
    )
    app.dispose(keep_game=False)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication(["library", "-style", "Fusion"])
    for key in "qubic", "foxgeese":
        for count in 10, 10_000:
            with tempfile.TemporaryDirectory() as name:
                measure(key, count, Path(name))
