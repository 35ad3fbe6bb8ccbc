"""A window's way into the library, which never waits for the file, whatever is wrong with it."""

from __future__ import annotations

from collections.abc import Callable
from sqlite3 import Connection
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from core.engine import tr
from core.engine.errors import system_reason
from core.engine.text import as_sentence
from core.model.common.data_folder import DataFolder
from core.model.library.library_file import Repair, create
from core.storage import database
from core.storage.database import (
    BusyLibraryError,
    DamagedLibraryError,
    LibraryError,
    NewerLibraryError,
    transaction,
)

T = TypeVar("T")

_FIRST_RETRY_MS = 50
_QUIET_MS = 400  # Another window's turn at the file is over by then, and is not worth a notice.
_LAST_RETRY_MS, _LAST_RETRY_WHEN_BUSY_MS = 10_000, 800


class Library(QObject):
    """Runs transactions. When one fails the caller gets None, and the player is told why."""

    retry_due = Signal()
    """Whatever has failed may work now."""

    def __init__(self, folder: DataFolder) -> None:
        super().__init__(folder)
        self.path = folder.path / database.FILE_NAME
        self.trouble = ""
        """Why the last failure came about."""
        self.is_busy = False
        """Whether that will pass with nothing being done here."""
        self.folder = folder
        self._waiting: list[Callable[[Connection], object]] = []
        self._repair: Repair | None = None
        self._needs_check = False
        self._retry = QTimer(self, singleShot=True, interval=_FIRST_RETRY_MS)
        self._retry.timeout.connect(self._try_again)

    @property
    def is_behind(self) -> bool:
        """Whether something that was given to `write` is not in the file yet."""
        return bool(self._waiting)

    def read(self, work: Callable[[Connection], T]) -> T | None:
        """Return what some work reads."""
        return self._run(work, writing=False)

    def change(self, work: Callable[[Connection], T]) -> T | None:
        """Do all of some work now, and return its result, or else do none of it."""
        return self._run(work, writing=True)

    def write(self, work: Callable[[Connection], object]) -> None:
        """Do some work now or, in order, as soon as that is possible."""
        self._waiting.append(work)
        self._catch_up()

    def check(self) -> None:
        """Look for damage, and upgrade an earlier schema, rather than when a game is wanted."""
        is_current = self.read(database.check)
        if is_current is False and self.path.exists():
            is_current = self.change(database.check)
        self._needs_check = is_current is None

    def close(self) -> None:
        """Let a repair end, and try for the last time what has failed."""
        if self._repair:
            self._repair.wait()
        if self._retry.isActive():
            self._try_again()
        self._retry.stop()
        self._retry.blockSignals(True)

    def _catch_up(self) -> None:
        def do_all(connection: Connection) -> bool:
            for work in self._waiting:
                work(connection)
            return True

        if self._waiting and self.change(do_all) is not None:
            self._waiting = []

    def _run(self, work: Callable[[Connection], T], *, writing: bool) -> T | None:
        try:
            if self._repair:
                raise BusyLibraryError(tr("It is being repaired"))
            if writing and not self.path.exists():
                self.folder.make()
                create(self.path)
            with transaction(self.path, writing=writing) as connection:
                return work(connection)
        except NewerLibraryError as error:
            self.trouble, self.is_busy = as_sentence(error), False
            self.folder.leave_alone(self.path, self.trouble)
        except DamagedLibraryError:
            self._repair = Repair(self.path)
            self._fail(BusyLibraryError(tr("It is being repaired")))
        except OSError as error:
            self._fail(error)
        return None

    def _fail(self, error: OSError) -> None:
        reason = system_reason(error)
        self.trouble, self.is_busy = as_sentence(reason), isinstance(error, BusyLibraryError)
        if not isinstance(error, LibraryError):
            self.folder.warn(self.path, reason)
        elif not (self._repair or (self.is_busy and self._retry.interval() < _QUIET_MS)):
            text = tr(
                "My Games cannot be used just now: {reason}. Play on, and it will catch up.",
                reason=reason,
            )
            self.folder.report(self.path, text)
        if not self._retry.isActive():
            self._retry.start()

    def _try_again(self) -> None:
        self._retry.stop()
        last = _LAST_RETRY_WHEN_BUSY_MS if self.is_busy else _LAST_RETRY_MS
        self._retry.setInterval(min(2 * self._retry.interval(), last))
        if self._repair and not self._end_repair(self._repair):
            return
        if self._needs_check:
            self.check()
        self._catch_up()
        self.retry_due.emit()
        if not self._retry.isActive():
            self._retry.setInterval(_FIRST_RETRY_MS)
            self.folder.report(self.path, "")

    def _end_repair(self, repair: Repair) -> bool:
        """Say how a repair has ended, and whether the library can be used again."""
        if not repair.is_over:
            self._retry.start()
            return False
        self._repair, self._needs_check = None, True
        if repair.error:
            reason = system_reason(repair.error)
            text = tr("It is damaged, and could not be repaired ({reason})", reason=reason)
            is_busy = isinstance(repair.error, BusyLibraryError)
            self._fail(repair.error if is_busy else LibraryError(text))
        elif repair.outcome:
            self.folder.tell_set_aside(*repair.outcome)
        return not repair.error
