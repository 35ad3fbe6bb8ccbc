"""The window as a process of its own: signals, faults and start-up."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from core.engine import read_game
from tests.support import TESTS
from tests.support.children import run_python
from tests.support.driver import wait
from tests.support.interrupts import ENDED_BY_CTRL_C, interrupt_at

linux = pytest.mark.skipif(sys.platform != "linux", reason="it sends signals to a process group")
not_macos = pytest.mark.skipif(sys.platform == "darwin", reason="no variable moves its data folder")


def run(script):
    return run_python("-c", script)


def ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@linux
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 0), ("SIGTERM", 0), ("SIGKILL", -9)])
def test_a_signal_ends_the_worker_and_the_game_comes_back(qapp, tmp_path, name, status):
    from tests.support.driver import Driver

    (path := tmp_path / "game.qubic").write_text('[X "human"] [O "novice"] 111')
    folder = tmp_path / "share" / "qubic-foxgeese"
    autosave = folder / "autosave" / "game-1.qubic"
    command = [sys.executable, "-m", "qubic_qt", path]
    with subprocess.Popen(
        command, cwd=TESTS.parent, stderr=subprocess.PIPE, process_group=0
    ) as process:
        try:
            wait(lambda: autosave.exists() and len(read_game(autosave).record.moves) == 2)
            (worker,) = psutil.Process(process.pid).children()
            (os.killpg if name == "SIGINT" else os.kill)(process.pid, getattr(signal, name))
            assert process.wait(20) == status
        finally:
            process.kill()
        wait(lambda: ended(worker))
        assert b"Traceback" not in process.stderr.read()
    app = Driver("qubic", folder)
    restored = len(app.moves), app.record.seats["O"], app.match.state.path
    app.dispose()
    assert restored == (2, "novice", path)


@not_macos
def test_an_exception_is_logged_and_shown_with_the_game_saved(tmp_path):
    (path := tmp_path / "game.qubic").write_text("111 222")
    done = run(f"""
import qubic_qt
from PySide6.QtWidgets import QApplication
from core.views.common import messages
from core.app.open_game import OpenGame
OpenGame._settle = lambda self: 1 / 0
messages.run = lambda box: print(box.text(), box.detailedText()) or QApplication.exit(0)
qubic_qt.main([{str(path)!r}])
""")
    folder = tmp_path / "share" / "qubic-foxgeese"
    assert "has been saved" in done.stdout
    assert "ZeroDivisionError" in done.stdout
    assert "ZeroDivisionError" in (folder / "errors.log").read_text()
    assert len(read_game(folder / "autosave" / "game-1.qubic").record.moves) == 2


@pytest.mark.parametrize(
    ("flag", "status"),
    [("--help", 0), ("--version", 0), ("--nonsense", 2), ("--join=x", 2), ("--host=a b", 2)],
)
def test_flags_need_no_console(game, flag, status):
    script = (
        f"import sys, {game.key}_qt as app; sys.stdout = sys.stderr = None; app.main(['{flag}'])"
    )
    assert run(script).returncode == status


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--relay 127.0.0.1:9", "goes with --host"),
        ("--host 127.0.0.1:0 --relay 127.0.0.1:9", "no address of its own"),
        ("--host --relay 127.0.0.1:0", "A port is a number"),
        ("--host 203.0.113.7:47444", "not one of this computer's addresses"),
    ],
)
def test_a_place_where_no_host_can_wait_is_refused(flags, cause):
    done = run(f"import sys, qubic_qt; sys.exit(qubic_qt.main({flags.split()}))")
    assert (bool(done.returncode), done.stdout, cause in done.stderr) == (True, "", True)


def test_a_muted_window_in_use_loads_neither_numpy_nor_the_network(game, tmp_path):
    """A level moves, and the coach's marks, hint and review all arrive from the worker."""
    done = run(f"""
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from tests.support.driver import Driver, wait
application = QApplication([])
app = Driver({game.key!r}, Path({str(tmp_path)!r}))
app.load('[{game.sides[0]} "{game.levels[-1].name}"]')
app.wait_for_turn()
for action in app.do.threats, app.do.review, app.do.explore:
    action.trigger()
app.full_hint()
wait(lambda: app.scene.state.hint and app.scene.state.verdicts and app.session.reviewer.review)
late = {{'numpy', 'msgspec', 'fsrs', 'PySide6.QtNetwork'}}
print(app.window.isVisible(), late & set(sys.modules))
app.dispose()
""")
    assert done.stdout == "True set()\n"


@not_macos
def test_files_from_the_finder_open_with_no_question_about_the_game_left_behind(tmp_path):
    left = tmp_path / "share" / "qubic-foxgeese" / "autosave" / "game-1.qubic"
    left.parent.mkdir(parents=True)
    left.write_text("444")
    for name, text in ("first", "111 222"), ("later", "333"):
        (tmp_path / name).write_text(text)
    done = run(f"""
import qubic_qt
from PySide6.QtGui import QFileOpenEvent
from core.app.application import Application
from core.app.open_game import OpenGame
from core.views.common import messages
from tests.support.driver import wait

def send(application, name):
    application.postEvent(application, QFileOpenEvent({str(tmp_path)!r} + "/" + name))

def launch(application, game, plain=Application.__init__):
    plain(application, game)
    send(application, "first")

def settle(game):
    match = game.session.match
    print(match.text.split()[-2:])
    send(Application.instance(), "later")
    wait(lambda: "333" in match.text)
    Application.exit(0)

Application.__init__, OpenGame._settle = launch, settle
messages.run = lambda box: print(box.text())
qubic_qt.main([])
""")
    assert (done.stdout, left.read_text()) == ("['111', '222']\n", "444")


@pytest.mark.parametrize("text", ["no game", "111 222"])
@not_macos
def test_a_signal_ends_the_app_while_a_box_is_open(tmp_path, text):
    """A file that cannot be read brings up a box before the event loop has started."""
    (path := tmp_path / "game.qubic").write_text(text)
    done = run(f"""
import signal, qubic_qt
from PySide6.QtCore import QTimer
from core.app.open_game import OpenGame
from core.views.common import messages

def interrupt(box):
    print(box.text().split()[0])
    QTimer.singleShot(0, lambda: signal.raise_signal(signal.SIGINT))
    box.exec()

def close_with_a_change(game):
    match = game.session.match
    if match.state.path:
        match.play(match.game.parse_move("333"))
        game.views.window().close()

messages.run, OpenGame._settle = interrupt, close_with_a_change
print(qubic_qt.main([{str(path)!r}]))
""")
    kept = [len(read_game(file).record.moves) for file in tmp_path.glob("share/*/*/*.qubic")]
    expected = (["Save", "0"], [3]) if "111" in text else (["“game.qubic”", "0"], [])
    assert (done.stdout.split(), kept) == expected
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("module", ["core.engine", "PySide6.QtWidgets", "argparse"])
def test_ctrl_c_during_start_up_is_quiet(game, module):
    done = run(f"{interrupt_at(module)}import {game.key}_qt as app; app.main(['--seed=1'])")
    assert (done.returncode, done.stderr) == (ENDED_BY_CTRL_C, "")


@linux
def test_a_worker_is_deaf_to_ctrl_c_from_its_first_instant():
    done = run("""
import os, signal
from PySide6.QtCore import QCoreApplication
from core.engine import find_game
from core.model.common.processes import start_worker, worker_process
signal.signal(signal.SIGINT, signal.default_int_handler)
start_worker(worker := worker_process(find_game("qubic"), QCoreApplication()))
worker.waitForStarted()
worker.closeWriteChannel()
while not worker.waitForFinished(1):
    os.kill(worker.processId(), signal.SIGINT)
print(worker.exitStatus().name, worker.exitCode(), signal.pthread_sigmask(signal.SIG_BLOCK, []))
""")
    assert done.stdout == "NormalExit 0 set()\n"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a taskbar id")
def test_the_taskbar_is_told_which_app_this_is(game):
    done = run(f"""
import ctypes, {game.key}_qt as app
from core.app.window_controller import WindowController
shell32 = ctypes.windll.shell32
tell = shell32.SetCurrentProcessExplicitAppUserModelID
shell32.SetCurrentProcessExplicitAppUserModelID = lambda name: print(name, tell(name))
WindowController.start = lambda *_: exit()
app.main([])
""")
    assert done.stdout == f"app.qubic_foxgeese.{game.key} 0\n"
