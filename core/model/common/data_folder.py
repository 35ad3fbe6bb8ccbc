"""The user's data folder, and what the player is told of trouble with it."""

from __future__ import annotations

import os
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core import __version__
from core.engine import GameError, tr
from core.engine.errors import system_reason
from core.engine.source import fingerprint, read_bytes
from core.storage.atomic import write_atomically
from core.storage.folder import data_folder, make_folder, make_private

_LONGEST_LOG = 1_000_000


def name_for_damaged(path: Path) -> Path:
    """Return a free name under which a damaged file can be kept."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def usable_path(name: object) -> Path | None:
    """Turn a stored name into a path, unless no file could have it."""
    with suppress(TypeError, ValueError):
        if isinstance(name, str) and name and b"\0" not in os.fsencode(name):
            return Path(name)
    return None


def file_fingerprint(path: Path) -> str:
    """Tell what a file holds now; this is empty if it is gone or cannot be read."""
    try:
        return fingerprint(read_bytes(path))
    except GameError:
        return ""


class DataFolder(QObject):
    """Where autosaves, settings and the library live. Trouble with it never stops play."""

    noticed = Signal(str)
    """Something that the player should be told."""
    resolved = Signal(str)
    """What the player was told in these words no longer holds."""

    def __init__(self, path: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self.path = path or data_folder()
        self._left_alone: set[Path] = set()
        self._troubles: dict[Path, str] = {}
        make_private(self.path)

    def make(self) -> None:
        """Make the folder if it is not there, or raise `OSError`."""
        make_folder(self.path)

    def write(self, path: Path, text: str) -> bool:
        """Store a file, and say whether that worked."""
        try:
            self.make()
            path.parent.mkdir(exist_ok=True)
            write_atomically(path, text.encode("utf-8", "replace"))
        except OSError as error:
            self.warn(path, system_reason(error))
            return False
        self.report(path, "")
        return True

    def warn(self, path: Path, reason: str) -> None:
        """Say that a file in the folder cannot be written."""
        text = tr(
            "Games and settings cannot be kept in {folder}: {reason}. "
            "You can play on, and save games elsewhere.",
            folder=self.path,
            reason=reason,
        )
        self.report(path, text)

    def report(self, path: Path, trouble: str) -> None:
        """Say what is wrong with a file now, if anything. A cause is told once while it lasts."""
        before = set(self._troubles.values())
        self._troubles.pop(path, None)
        if trouble:
            self._troubles[path] = trouble
        for text in before.difference(self._troubles.values()):
            self.resolved.emit(text)
        if trouble and trouble not in before:
            self.noticed.emit(trouble)

    def log(self, text: str) -> Path | None:
        """Add to the log of faults, and return its path if that worked."""
        from logging import Formatter, makeLogRecord  # Slow to import, and seldom needed.
        from logging.handlers import RotatingFileHandler

        path = self.path / "errors.log"
        try:
            self.make()
            handler = RotatingFileHandler(
                path, maxBytes=_LONGEST_LOG, backupCount=1, encoding="utf-8", errors="replace"
            )
            with closing(handler):
                handler.setFormatter(Formatter(f"%(asctime)s, version {__version__}\n%(message)s"))
                handler.handle(makeLogRecord({"msg": text}))
        except OSError:
            return None
        return path

    def leave_alone(self, path: Path, reason: str) -> None:
        """Say, once, that a file which may be sound cannot be used."""
        if path not in self._left_alone:
            self._left_alone.add(path)
            self.noticed.emit(tr("{path} is left as it is. {reason}", path=path, reason=reason))

    def set_aside(self, path: Path, reason: str) -> None:
        """Rename a damaged file so that it is neither read again nor lost, and say so."""
        try:
            self.tell_set_aside(path.rename(name_for_damaged(path)), reason)
        except OSError as error:
            self.warn(path, system_reason(error))

    def tell_set_aside(self, kept: Path, reason: str) -> None:
        """Say where a damaged file has gone."""
        text = tr("A damaged file was set aside as {path}. {reason}", path=kept, reason=reason)
        self.noticed.emit(text)
