"""Writes that either happen whole or not at all."""

import errno
import os
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from core.engine import tr

_PAUSES = (0.005, 0.02, 0.05, 0.1, 0.2) if sys.platform == "win32" else ()


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace a file, or raise `OSError` and leave it as it was.

    Qt's own `QSaveFile` cannot be told a name that is not UTF-8. A `private` file is its
    owner's alone from the first byte, whatever the one before it was.
    """
    path = Path(os.path.realpath(path))
    if not path.parent.is_dir():
        raise OSError(errno.ENOENT, tr("Its folder does not exist"))
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, tr("It is not an ordinary file"))
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, tr("It is read-only"))
    draft = path.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if not private:
            with suppress(OSError):
                draft.chmod(path.stat().st_mode)
        _replace(path, draft)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # The new name must outlast a power cut too, where that can be asked.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_new(path: Path, data: bytes, *, modified: float | None = None) -> None:
    """Make a file appear whole, with its time already set, or raise `OSError` if one is there."""
    draft = path.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        write_atomically(draft, data)
        if modified is not None:
            os.utime(draft, (modified, modified))
        try:
            os.link(draft, path)  # Unlike a rename, this never replaces a file.
        except OSError:  # Some file systems have no links.
            if os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
            _replace(path, draft)
    finally:
        draft.unlink(missing_ok=True)


def _replace(path: Path, draft: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, is reading either file."""
    for seconds in _PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
    draft.replace(path)
