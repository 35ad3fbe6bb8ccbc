"""A window's way into the library, which copes with whatever is wrong with the file."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from PySide6.QtCore import QLockFile

from core.engine import tr
from core.library import database
from core.library.database import DamagedLibraryError, NewerLibraryError, transaction
from core.library.rescue import rescue
from core.model.storage.disk import DataFolder

T = TypeVar("T")

_REPAIR_WAIT_MS = 10_000


class Library:
    """Runs transactions. When one fails the player is told, and the caller gets None."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.path = folder.path / database.FILE_NAME

    def read(self, work: Callable[[Connection], T]) -> T | None:
        """Return what some work reads."""
        return self._run(work, writing=False)

    def write(self, work: Callable[[Connection], object]) -> bool:
        """Do all of some work or none, and say which."""
        return self.change(lambda connection: [work(connection)]) is not None

    def change(self, work: Callable[[Connection], T]) -> T | None:
        """Do all of some work or none, and return its result."""
        return self._run(work, writing=True)

    def check(self) -> None:
        """Look for damage now, rather than when a game is wanted."""
        self.read(database.check)

    def _run(self, work: Callable[[Connection], T], *, writing: bool) -> T | None:
        try:
            seen = self._identity()
            try:
                with transaction(self.path, writing=writing) as connection:
                    return work(connection)
            except DamagedLibraryError:
                self._repair(seen)
            with transaction(self.path, writing=writing) as connection:
                return work(connection)
        except NewerLibraryError:
            self._folder.leave_alone(self.path, tr("It is from a newer version of the app."))
        except OSError as error:
            self._folder.warn(error.strerror or str(error))
        return None

    def _identity(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _repair(self, damaged: int | None) -> None:
        """Set the file aside and start a new one from what can be read, unless another has."""
        lock = QLockFile(f"{self.path}.lock")
        lock.tryLock(_REPAIR_WAIT_MS)
        try:
            if self._identity() == damaged and (kept := self._folder.move_aside(self.path)):
                self._rescue(kept)
        finally:
            lock.unlock()

    def _rescue(self, kept: Path) -> None:
        outcome = tr("Nothing could be rescued from it.")
        try:
            with transaction(self.path, writing=True) as connection:
                count = rescue(connection, kept)
            outcome = tr("%n game was rescued from it.", "%n games were rescued from it.", count)
        finally:
            self._folder.tell_set_aside(kept, outcome)
