"""Runs Windows programs on Linux, in a Wine prefix that is the project's own."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from select import select

HOME = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "qubic-foxgeese-wine"
PREFIX = HOME / "prefix"
DRIVE = PREFIX / "drive_c"
PYTHON = DRIVE / "python"
SOURCE = DRIVE / "source"

# No offer to download Mono or Gecko, no entries in the Linux menu, no crash dialog and no sound.
_DISABLED = (
    "mscoree",
    "mshtml",
    "winemenubuilder.exe",
    "winedbg.exe",
    "winealsa.drv",
    "winepulse.drv",
)
_ENVIRONMENT = os.environ | {
    "WINEPREFIX": str(PREFIX),
    "WINEARCH": "win64",
    "WINEDEBUG": os.environ.get("WINEDEBUG", "-all"),
    "WINEPATH": r"C:\python\Library\bin",
    "WINEDLLOVERRIDES": ",".join(_DISABLED) + "=",
    "PYTHONDONTWRITEBYTECODE": "",  # Compiling at every start is slow under Wine.
    "LC_ALL": "C.UTF-8",
}


@contextmanager
def booted() -> Iterator[None]:
    """Keep Wine running, and afterwards end whatever is left in the prefix."""
    PREFIX.mkdir(parents=True, exist_ok=True)
    if _run_quietly("wineserver", "--persistent=120"):  # Seconds, should this process be killed.
        sys.exit(f"error: Wine is running in {PREFIX} already.")
    try:
        if _run_quietly("wine", "wineboot"):
            sys.exit("error: Wine could not start.")
        yield
    finally:
        _run_quietly("wineserver", "--kill")
        _run_quietly("wineserver", "--wait")


def run(*command: str | Path, folder: Path = DRIVE) -> None:
    """Run a program through pipes, since Python under Wine can use no other standard streams."""
    with subprocess.Popen(
        ["wine", *command],
        cwd=folder,
        env=_ENVIRONMENT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdin
        process.stdin.close()
        _relay_output(process)
    if process.returncode:
        sys.exit(process.returncode)


def python(*arguments: str) -> None:
    """Run the Windows Python in the copy of the source."""
    run(PYTHON / "python.exe", *arguments, folder=SOURCE)


def _relay_output(process: subprocess.Popen[bytes]) -> None:
    """Stop when the program has ended, since Wine's own helpers may keep its pipe open."""
    assert process.stdout
    while True:
        has_ended = process.poll() is not None
        if select([process.stdout], [], [], 0.1)[0]:
            output = os.read(process.stdout.fileno(), 4096)
            if not output:
                return
            sys.stdout.buffer.write(output)
            sys.stdout.buffer.flush()
        elif has_ended:
            return


def _run_quietly(*command: str) -> int:
    """Give no streams to what may leave Wine's services running, or they would hold them open."""
    nothing = subprocess.DEVNULL
    return subprocess.call(command, env=_ENVIRONMENT, stdin=nothing, stdout=nothing, stderr=nothing)
