"""The user's data folder, and writes that either happen whole or not at all."""

from __future__ import annotations

import errno
import os
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QIODevice, QObject, QSaveFile, QStandardPaths, Signal

from core import __version__
from core.engine import tr

_LONGEST_LOG = 1_000_000


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file, or raise `OSError` and leave it as it was."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, tr("It is not an ordinary file"))
    file = QSaveFile(str(path))
    # Unbuffered, so that a full disk is met by `write` and cannot be overlooked by `commit`.
    mode = QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Unbuffered
    if not (file.open(mode) and file.write(data) == len(data) and file.commit()):
        reason = file.errorString() if path.parent.is_dir() else tr("Its folder does not exist")
        raise OSError(errno.EIO, reason)
    with suppress(OSError):  # The new name must outlast a power cut too, where that can be asked.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


class DataFolder(QObject):
    """Where autosaves, settings and progress live. Trouble with it never stops play."""

    noticed = Signal(str)
    """Something that the player should be told."""

    def __init__(self, path: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        shared = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.GenericDataLocation
        )
        self.path = path or Path(shared, "qubic-foxgeese")
        self._warned = False

    def write(self, path: Path, text: str) -> bool:
        """Store a file, and say whether that worked."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, text.encode("utf-8", "replace"))
        except OSError as error:
            self.warn(error.strerror or str(error))
            return False
        return True

    def warn(self, reason: str) -> None:
        """Say that the folder cannot be written, unless that has been said."""
        if not self._warned:
            self._warned = True
            self.noticed.emit(
                tr(
                    "Autosaves and settings cannot be kept in {folder}: {reason}. "
                    "You can play on, and save games elsewhere.",
                    folder=self.path,
                    reason=reason,
                )
            )

    def log(self, text: str) -> Path | None:
        """Add to the log of faults, and return its path if that worked."""
        from logging import Formatter, makeLogRecord  # Slow to import, and seldom needed.
        from logging.handlers import RotatingFileHandler

        path = self.path / "errors.log"
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(
                path, maxBytes=_LONGEST_LOG, backupCount=1, encoding="utf-8", errors="replace"
            )
            with closing(handler):
                handler.setFormatter(Formatter(f"%(asctime)s, version {__version__}\n%(message)s"))
                handler.handle(makeLogRecord({"msg": text}))
        except OSError:
            return None
        return path

    def set_aside(self, path: Path, reason: str) -> None:
        """Rename a damaged file so that it is neither read again nor lost."""
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            kept = path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            self.warn(error.strerror or str(error))
        else:
            self.noticed.emit(
                tr("A damaged file was set aside as {path}. {reason}", path=kept, reason=reason)
            )
