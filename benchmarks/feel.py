"""Start-up, repaint, click, idle CPU and memory on a real screen: `python -m benchmarks.feel`."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.model.play.events import GameEvent
from tests.support.driver import Driver, pause, wait

# Both programs leave as soon as their first frame has been painted.
_EMPTY = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event): QTimer.singleShot(0, lambda: os._exit(0))
application = QApplication([]); window = Window(); window.resize(1120, 780); window.show()
application.exec()
"""
# Nothing of ours is imported before its own entry point runs, as in a real launch.
_OURS = """
import os
from PySide6 import QtWidgets
from PySide6.QtCore import QTimer
class Window(QtWidgets.QMainWindow):
    def paintEvent(self, event): QTimer.singleShot(0, lambda: os._exit(0))
QtWidgets.QMainWindow = Window
import {key}_qt as package
package.main([])
"""
_SWITCHING = """
import time
from PySide6.QtWidgets import QApplication
from tests.support.driver import Driver, pause
application = QApplication(["feel", "-style", "Fusion"])
app = Driver("{key}", None)
for _ in range(5):
    pause(1000)
    start = time.perf_counter()
    (app.do.foxgeese if app.key == "qubic" else app.do.qubic).trigger()
    QApplication.processEvents()
    app.window.repaint()
    print((time.perf_counter() - start) * 1000)
app.dispose(keep_game=False)
"""
_BUSY = {
    "qubic": "141 111 441 144 444 414 114 223 411 133 122 313 212 324 234 433",
    "foxgeese": "h1g2 e8d7 f1e2 d7e6",
}


def milliseconds(work, *arguments):
    """Time a call."""
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def start_up(key):
    """Compare the time to the first frame with an empty window's, in alternate runs."""
    scripts = _EMPTY, _OURS.format(key=key)
    runs = [
        [milliseconds(subprocess.check_call, [sys.executable, "-c", s]) for s in scripts]
        for _ in range(101)
    ]
    empty, ours = map(median, zip(*runs, strict=True))
    ratio = median(own / baseline for baseline, own in runs)  # The machine's speed drifts.
    print(f"  start-up {ours:.0f} ms, empty window {empty:.0f} ms, ratio {ratio:.2f}")


def idle(key):
    """Measure a window that has had its computer's move and is left alone."""
    path = Path(os.environ["XDG_DATA_HOME"], f"idle.{key}")
    path.write_text('[O "master"] 112' if key == "qubic" else '[Geese "perfect"]')
    with subprocess.Popen([sys.executable, "-m", f"{key}_qt", path]) as process:
        time.sleep(12)  # Master thinks on for a few seconds after its move.
        both = [window := psutil.Process(process.pid), *window.children()]
        before = sum(sum(part.cpu_times()[:2]) for part in both)
        time.sleep(10)
        used = sum(sum(part.cpu_times()[:2]) for part in both) - before
        memory = [part.memory_info().rss >> 20 for part in both]
        process.terminate()
    print(f"  idle: {used:.2f} s of CPU in 10 s; resident {memory} = {sum(memory)} MiB")


def switching(key):
    """Time the change to the other game, up to its repaint: the first in a process, and later."""
    runs = [
        subprocess.check_output([sys.executable, "-c", _SWITCHING.format(key=key)]).split()
        for _ in range(9)
    ]
    first, later = [float(run[0]) for run in runs], [float(ms) for run in runs for ms in run[1:]]
    for name, times in ("first", first), ("later", later):
        print(f"  {name} change of game: {median(times):.0f} ms, longest {max(times):.0f}")


def repaint(app):
    """Paint the whole window. The boards are opaque, so Qt would pass over them unless asked."""
    for view in app.boards:
        view.update()
    app.window.repaint()


def turn(view):
    """Turn the cube by one step, which draws the planes anew."""
    QTest.keyClick(view, Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    QApplication.processEvents()


def drag(view, step):
    """Turn the cube a little further with the held mouse."""
    QTest.mouseMove(view, QPoint(100 + 12 * step, 100))
    QApplication.processEvents()


def drawing(key):
    """Time full-screen repaints with every marker on, and clicks, also during thinking."""
    app = Driver(key, Path(os.environ["XDG_DATA_HOME"], "drawing"))
    app.window.showFullScreen()
    app.window.setGeometry(app.window.screen().geometry())  # Xvfb has no window manager to do it.
    app.load(_BUSY[key])
    for action in app.do.threats, app.do.explore:
        action.trigger()
    wait(lambda: app.scene.state.verdicts)
    app.scene.set_hover(21 if key == "qubic" else 1)
    pause(500)
    times = [milliseconds(repaint, app) for _ in range(100)]
    print(
        f"  repaint {app.window.size().toTuple()}: {median(times):.1f} ms, longest {max(times):.1f}"
    )

    app.session.settings.sounds.set(True)
    if app.view.turnable:
        times = [milliseconds(turn, app.view) for _ in range(100)]
        print(f"  turning by key: {median(times):.1f} ms, longest {max(times):.1f}")
        QTest.mousePress(app.view, Qt.MouseButton.LeftButton, pos=QPoint(100, 100))
        angles, times = set(), []
        for step in range(1, 101):
            times.append(milliseconds(drag, app.view, step))
            angles.add(app.view.angle)
        QTest.mouseRelease(app.view, Qt.MouseButton.LeftButton)
        print(
            f"  dragging through {len(angles)} angles: "
            f"{median(times):.1f} ms, longest {max(times):.1f}"
        )
    app.session.events.happened.emit(GameEvent.FIRST_WIN)
    pause(900)
    times = [milliseconds(app.views.confetti.repaint) for _ in range(100)]
    print(f"  a frame of confetti: {median(times):.1f} ms, longest {max(times):.1f}")
    wait(app.views.confetti.isHidden)

    def shown(click):
        click()
        QApplication.processEvents()
        app.window.repaint()

    clicks, thinking = [], []
    for _ in range(30):
        app.load('[O "master"]' if key == "qubic" else '[Fox "perfect"]')
        app.session.referee.reply_ms = 1000
        clicks.append(milliseconds(shown, lambda: app.play("112" if key == "qubic" else "b1c2")))
        pause(200)
        thinking.append(milliseconds(shown, app.do.back.trigger))
    print(f"  a move shows in {median(clicks):.0f} ms, longest {max(clicks):.0f}")
    print(
        f"  a step back during thinking in {median(thinking):.0f} ms, longest {max(thinking):.0f}"
    )
    app.dispose(keep_game=False)


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed app has its bytecode.
    application = QApplication(["feel", "-style", "Fusion"])
    for key in _BUSY:
        with tempfile.TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
            print(key)
            for measure in start_up, idle, switching, drawing:
                if measure.__name__ in sys.argv or len(sys.argv) == 1:
                    measure(key)
