"""How to start the app's other processes, from a bundle or from Python."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment

from core.engine import Game
from core.engine.worker import WORKER_FLAG

_FROZEN = getattr(sys, "frozen", False)
_SERVE = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN);"  # Windows cannot block it.
    "from core.engine.worker import serve; serve()"
)


def app_id(game: Game) -> str:
    """Return the name by which desktops know a game."""
    return f"app.qubic_foxgeese.{game.key}"


def worker_process(game: Game, parent: QObject) -> QProcess:
    """Prepare a thinking process."""
    command = [_sibling(f"{game.key}-cli"), WORKER_FLAG] if _FROZEN else _python("-c", _SERVE)
    environment = QProcessEnvironment.systemEnvironment()
    for name, value in _variables().items():
        environment.insert(name, value)
    process = QProcess(parent)
    process.setProcessEnvironment(environment)
    process.setProgram(command[0])
    process.setArguments(command[1:])
    return process


def start_worker(process: QProcess) -> None:
    """Start a thinking process with Ctrl+C blocked, which would interrupt Python's own start."""
    if sys.platform == "win32":
        process.start()
        return
    earlier = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    process.start()
    signal.pthread_sigmask(signal.SIG_SETMASK, earlier)


def window_command(game: Game) -> list[str]:
    """Return the command that opens a game's window."""
    return [_sibling(game.key)] if _FROZEN else _python("-m", f"{game.key}_qt")


def open_window(game: Game, profile: str, path: Path | None = None) -> bool:
    """Start a game in a window and process of its own, and say whether that worked."""
    import subprocess  # Slow to import, and seldom needed.

    arguments = [f"--profile={profile}"] if profile else []
    arguments += [str(path.absolute())] if path else []
    try:  # Not with QProcess, which cannot pass on a name that is not UTF-8.
        command, environment = window_command(game) + arguments, os.environ | _variables()
        subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, start_new_session=True)
    except OSError:
        return False
    return True


def _sibling(name: str) -> str:
    file_name = f"{name}.exe" if sys.platform == "win32" else name
    return str(Path(sys.executable).with_name(file_name))


def _python(*arguments: str) -> list[str]:
    return [sys.executable, "-P", *arguments]  # -P: a folder named "core" here is not ours.


def _variables() -> dict[str, str]:
    variables = {"OPENBLAS_NUM_THREADS": "1"}  # numpy's idle threads would only cost memory.
    if _FROZEN:
        return variables | {"PYINSTALLER_RESET_ENVIRONMENT": "1"}
    return variables | {"PYTHONPATH": str(Path(__file__).parents[3])}
