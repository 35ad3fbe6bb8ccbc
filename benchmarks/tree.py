"""A game of 10,000 nodes in a real window, beside one of 50: `python -m benchmarks.tree`."""

import os
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from benchmarks.feel import milliseconds
from core.engine.record.notation.writer import format_tree
from tests.support.driver import Driver
from tests.support.trees import random_tree


def measure(key, size, folder):
    """Time opening, walking and changing a game, each up to its repaint and with its autosave."""
    app, rng = Driver(key, folder / "data"), Random(0)
    path = folder / f"game.{key}"
    path.write_text(format_tree(random_tree(app.game, rng, size)), encoding="utf-8")

    def shown(act, *arguments):
        act(*arguments)
        app.window.repaint()

    def move():
        nodes = [node for node in app.match.tree.root.walk() if not node.position.outcome]
        app.match.show(node := rng.choice(nodes))
        return milliseconds(shown, app.play, rng.choice(node.position.moves()))

    def key_in(widget, key):
        return milliseconds(shown, lambda: app.keys(key, to=widget))

    def open_afresh():
        app.load(f'[Game "{key}"]')
        return milliseconds(shown, app.controllers.files.open, path)

    times = {"open": [open_afresh() for _ in range(5)]}
    app.do.first.trigger()
    times["walk a row"] = [key_in(app.views.moves, Qt.Key.Key_Down) for _ in range(200)]
    app.do.comment.trigger()
    times["type a letter"] = [key_in(app.views.comment.widget.editor, "a") for _ in range(20)]
    times["add a move"] = [move() for _ in range(20)]
    for name, words in {"100,000 letters": "a" * 100_000, "20,000 words": "word " * 20_000}.items():
        times[name] = [milliseconds(shown, app.load, f"{{{words}}} [Game {key}]") for _ in range(3)]
    report = ", ".join(f"{name} {median(values):.0f} ms" for name, values in times.items())
    print(f"{key:8} {size:6} nodes: {report}")
    app.dispose(keep_game=False)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication(["tree", "-style", "Fusion"])
    for key in "qubic", "foxgeese":
        for size in 50, 10_000:
            with tempfile.TemporaryDirectory() as name:
                measure(key, size, Path(name))
