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
from tests.support.driver import wait

linux = pytest.mark.skipif(
    sys.platform != "linux", reason="the data folder is moved by XDG_DATA_HOME"
)


def run(script, **options):
    return subprocess.run(
        [sys.executable, "-c", script],
        cwd=TESTS.parent,
        capture_output=True,
        text=True,
        timeout=60,
        **options,
    )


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
    restored = len(app.moves), app.record.seats["O"], app.match.standing.path
    app.dispose()
    assert restored == (2, "novice", path)


@linux
def test_an_exception_is_logged_and_shown_with_the_game_saved(tmp_path):
    (path := tmp_path / "game.qubic").write_text("111 222")
    done = run(f"""
import qubic_qt
from PySide6.QtWidgets import QApplication
from core.views.dialogs import messages
from core.shell.shell import Shell
Shell._settle = lambda self: 1 / 0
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
for action in app.do.threats, app.do.verdicts, app.do.review:
    action.trigger()
app.full_hint()
wait(lambda: app.scene.picture.hint and app.scene.picture.verdicts and app.models.reviewer.report)
print(app.window.isVisible(), {{'numpy', 'msgspec', 'PySide6.QtNetwork'}} & set(sys.modules))
app.dispose()
""")
    assert done.stdout == "True set()\n"


def test_a_file_open_event_opens_the_game(launch, tmp_path):
    from PySide6.QtGui import QFileOpenEvent

    from core.shell.main import FileOpener

    app = launch("qubic")
    (path := tmp_path / "game.qubic").write_text("111 222")
    assert FileOpener(app.shell).eventFilter(app.window, QFileOpenEvent(str(path)))
    wait(lambda: app.moves == ["111", "222"])
