"""Makes the library's file, or replaces a damaged one. Either happens whole or not at all."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QLockFile

from core.engine import tr
from core.model.common.data_folder import name_for_damaged
from core.storage import database
from core.storage.atomic import write_atomically
from core.storage.database import BusyLibraryError, DamagedLibraryError
from core.storage.rescue import rescue


def create(path: Path) -> None:
    """Make an empty library unless another window just has, or raise `OSError`."""
    with _alone_with(path), database.in_memory() as connection:
        if not path.exists():
            write_atomically(path, connection.serialize())


class Repair:
    """Rescues a damaged library, on a thread. The file stays until the new one is complete."""

    def __init__(self, path: Path) -> None:
        self.outcome: tuple[Path, str] | None = None
        """Where the damaged file is kept, and what was rescued. None if nothing was done."""
        self.error: OSError | None = None
        self._path = path
        self._thread = Thread(target=self._run)
        self._thread.start()

    @property
    def is_over(self) -> bool:
        """Whether it has worked or failed."""
        return not self._thread.is_alive()

    def wait(self) -> None:
        """Return once it is over."""
        self._thread.join()

    def _run(self) -> None:
        try:
            with _alone_with(self._path):
                if self._is_still_damaged():
                    self._replace()
        except OSError as error:
            self.error = error

    def _is_still_damaged(self) -> bool:
        """Another window may have repaired it meanwhile."""
        try:
            with database.transaction(self._path, writing=False) as connection:
                database.check_thoroughly(connection)
        except DamagedLibraryError:
            return True
        return False

    def _replace(self) -> None:
        path, damaged = self._path, self._path.read_bytes()
        with database.in_memory() as connection:
            count = rescue(connection, damaged)
            sound = connection.serialize()
        write_atomically(kept := name_for_damaged(path), damaged)
        try:
            if path.read_bytes() != damaged:
                raise BusyLibraryError(tr("Another program is using it"))
            for ending in "-journal", "-wal":  # SQLite would apply these to the new file.
                with suppress(FileNotFoundError):
                    Path(f"{path}{ending}").rename(f"{kept}{ending}")
            write_atomically(path, sound)
        except OSError:
            kept.unlink()
            raise
        rescued = tr("%n game was rescued from it.", "%n games were rescued from it.", count)
        was_emptied = tr("It had been emptied, so My Games starts afresh. A backup may have it.")
        self.outcome = kept, rescued if len(damaged) > 1 else was_emptied


@contextmanager
def _alone_with(path: Path) -> Iterator[None]:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)  # A repair may take long. A dead window's lock is still taken over.
    # Qt will not judge an empty or foreign lock, but refuses to remove one that is held.
    is_held = lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))
    if not is_held and lock.error() == QLockFile.LockError.LockFailedError:
        raise BusyLibraryError(tr("Another window is repairing it"))
    try:
        yield
    finally:
        lock.unlock()
