"""My Games with 10,000 games, beside 10: `python -m benchmarks.library`."""

import os
import sqlite3
import tempfile
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from PySide6.QtWidgets import QApplication, QLineEdit

from benchmarks.feel import milliseconds
from core.controllers.library.importing import import_file
from core.engine import format_game, parse_game
from tests.support import random_game
from tests.support.driver import Driver, lay_out, wait


def measure(key, count, folder):
    """Import some games, then time the page up to its first full picture, and a search."""
    app, rng = Driver(key, folder / "data"), Random(0)
    seats = [{app.game.sides[1]: level.name} for level in app.game.levels]
    games = (random_game(app.game, rng, seats=rng.choice(seats)) for _ in range(count))
    (path := folder / "games").write_text("\n".join(map(format_game, games)), encoding="utf-8")
    app.answers.append("OK")
    imported = milliseconds(import_file, app.window, app.session.games, path)
    opens, searches = [], []

    def use(page):
        page.repaint()
        opens.append((perf_counter() - start) * 1000)
        start_of_search = perf_counter()
        page.findChild(QLineEdit).setText(app.game.levels[0].name)
        page.repaint()
        searches.append((perf_counter() - start_of_search) * 1000)

    for _ in range(9):
        start = perf_counter()
        app.do.my_games.trigger()
        lay_out()
        use(app.views.my_games.widget)
        app.views.my_games.widget.findChild(QLineEdit).clear()
        app.do.play.trigger()
    print(
        f"{key:8} {len(app.library):6} games: open {median(opens):.0f} ms, "
        f"search {median(searches):.0f} ms, check at launch "
        f"{milliseconds(app.data.library.check):.0f} ms, import {imported / 1000:.1f} s"
    )
    explore(app)
    finish(app)
    repair(app)
    app.dispose(keep_game=False)


def explore(app):
    """Time the explorer's own results, beside reading every game, as after an upgrade."""
    results, record = app.session.explorer.results, parse_game(app.library[0]).record
    answers = []
    results.changed.connect(lambda: answers.append(results.tallies))

    def ask(position):
        answers.clear()
        results.watch(position)
        wait(lambda: any(answers), 600)

    ask(record.start)
    times = [milliseconds(ask, position) for position in record.positions[:-1]]
    app.data.library.write(lambda db: db.execute("DELETE FROM lines"))
    print(
        f"{'':8} explorer {median(times):.0f} ms ({max(times):.0f}), "
        f"with every game to be read first {milliseconds(ask, record.start) / 1000:.1f} s"
    )
    results.watch(None)


def finish(app):
    """Time a game's last click, with the library free and with another program reading it."""

    def last_click(seed):
        record = random_game(app.game, Random(seed))
        app.load(format_game(record.truncated(len(record.moves) - 1)))
        return milliseconds(app.play, record.moves[-1])

    free = [last_click(seed) for seed in range(9)]
    with closing(sqlite3.connect(app.data.library.path, isolation_level=None)) as other:
        other.execute("BEGIN")
        other.execute("SELECT count(*) FROM games").fetchall()
        locked = [last_click(seed) for seed in range(9)]
    wait(lambda: not app.session.persister.is_behind)
    print(f"{'':8} last click {median(free):.0f} ms, locked {median(locked):.0f} ms")


def repair(app):
    """Time a rescue, and the longest that the window is kept from its events meanwhile."""
    with app.data.library.path.open("r+b") as file:
        file.write(b"damaged")
    moments = [perf_counter()]
    app.data.library.check()
    wait(lambda: moments.append(perf_counter()) or "rescued" in app.notices)
    longest = max(after - before for before, after in pairwise(moments))
    print(f"{'':8} repair {moments[-1] - moments[0]:.1f} s, longest pause {longest * 1000:.0f} ms")


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication(["library", "-style", "Fusion"])
    for key in "qubic", "foxgeese":
        for count in 10, 10_000:
            with tempfile.TemporaryDirectory() as name:
                measure(key, count, Path(name))
