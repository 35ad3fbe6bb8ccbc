"""The standard streams, which a windowed bundle lacks."""

import errno
import io
import os
import sys
from pathlib import Path


def prepare_streams() -> None:
    """Make sure that all three exist, and that output is UTF-8."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def is_closed_pipe(error: Exception) -> bool:
    """Say whether an error means that whoever was reading has left."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None  # Windows reports a bad file name with the same number.
    return isinstance(error, BrokenPipeError)


def discard_output() -> None:
    """Keep Python's last flush from complaining of a closed pipe."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
