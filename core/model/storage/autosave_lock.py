"""The lock that marks an autosave as a running window's."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QSysInfo
from shiboken6 import Shiboken


class AutosaveLock:
    """The system lets go of it when its window dies, whatever the lock's file then says."""

    def __init__(self, autosave: Path) -> None:
        self._path = autosave.with_name(f"{autosave.name}.lock")
        self._lock = QLockFile(str(self._path))
        self._lock.setStaleLockTime(0)  # Age alone never makes it stale.
        self._file: int | None = None
        self.foreign_host = ""
        """The other machine that the lock was taken over from, if there was one."""

    @property
    def impossible(self) -> bool:
        """Whether `acquire` failed because nobody can lock anything there."""
        return self._lock.error() != QLockFile.LockError.LockFailedError

    @property
    def is_held(self) -> bool:
        """Whether it was acquired, and its file has been neither deleted nor replaced since."""
        return self._file is not None and self._file == self._file_now()

    def acquire(self) -> bool:
        """Take the lock, unless a running window holds it."""
        if not self._lock.tryLock(0):
            host = self._host()
            # Qt will not judge an empty or foreign lock, but refuses to remove one that is held.
            if self.impossible or not (self._lock.removeStaleLockFile() and self._lock.tryLock(0)):
                return False
            self.foreign_host = "" if host == QSysInfo.machineHostName() else host
        self._file = self._file_now()
        return True

    def release(self) -> None:
        """Let go, for good."""
        if self.is_held or self._file_now() is None:
            self._lock.unlock()
        elif self._file is not None:
            Shiboken.invalidate(self._lock)  # Or it would delete the file of the lock's new owner.
        self._file = None

    def _file_now(self) -> int | None:
        with suppress(OSError):
            return self._path.stat().st_ino
        return None

    def _host(self) -> str:
        """Read the third line of the lock's file, where Qt puts the machine's name."""
        with suppress(OSError, IndexError):
            return self._path.read_text("utf-8", "replace").splitlines()[2]
        return ""
