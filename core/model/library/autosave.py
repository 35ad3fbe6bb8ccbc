"""Keeps the game on disk after every change, and brings it back after a crash."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QSysInfo, QTimer, Signal
from shiboken6 import Shiboken

from core.engine import Game, GameError, tr
from core.engine.errors import NewerFormatError, UnreadableFileError, system_reason
from core.engine.source import read_bytes
from core.engine.text import excerpt
from core.model.common.data_folder import DataFolder
from core.model.library.autosave_file import Restored, format_autosave, has_pairing, parse_autosave
from core.model.play.match import Match

_HOME = "autosave"
_RETRY_MS = 5000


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


class Autosave(QObject):
    """One window's file. A lock marks it as in use, so an unlocked file is one to restore."""

    noticed = Signal(str)
    """Something that the player should be told about the game that has come back."""

    def __init__(self, match: Match, folder: DataFolder) -> None:
        super().__init__(match)
        self._match, self._game, self._folder = match, match.game, folder
        self._home = folder.path / _HOME
        self._path: Path | None = None
        self._lock: AutosaveLock | None = None
        self._closed = False
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.save)

    def restore(self, is_wanted: Callable[[Restored], bool] = bool) -> bool:
        """Replace an empty game with the newest wanted one that was left behind, if any was."""
        self._release()
        for path in _autosaves(self._game, self._folder.path):
            if self._claim(path) and (restored := self._read(path)) and is_wanted(restored):
                host = excerpt(self._lock.foreign_host) if self._lock else ""
                self._match.load(restored.tree, restored.state, saved=restored.saved)
                self._match.set_analysing(restored.analysing)
                if host:
                    text = tr("This game was last open on another computer, {host}.", host=host)
                    self.noticed.emit(text)
                for notice in restored.notices:
                    self.noticed.emit(notice)
                return True
            self._release()
        return False

    def others_wait(self) -> bool:
        """Whether another game that was left behind waits for a window."""
        return any(
            path != self._path and _is_free(path)
            for path in _autosaves(self._game, self._folder.path)
        )

    def save(self) -> bool:
        """Write the game now, and say whether it is safe. A blank game leaves no file."""
        match = self._match
        if self._closed:
            return False
        if self._lock and not self._lock.is_held:
            self._release()  # The folder was deleted, and the name may be another window's now.
        elif self._path and not self._lock:
            self._claim(self._path)  # A full disk may have had no room for the lock.
        root, state = match.tree.root, match.state
        is_tied = state.path or state.pairing or state.score or match.tree.game_id
        if not (match.modified or is_tied or root.children or root.words):
            self._remove()
            return True
        path = self._path or self._claim_new()
        if path and self._folder.write(path, format_autosave(match)):
            return True
        self._retry.start()
        return False

    def close(self, *, keep: bool) -> None:
        """Stop for good, leaving the game for the next launch or not."""
        if not keep and (not self._lock or self._lock.is_held):
            self._remove()
        self._closed = True
        self._release()

    def _read(self, path: Path) -> Restored | None:
        try:
            return parse_autosave(read_bytes(path, limit=None), self._game)
        except (UnreadableFileError, NewerFormatError) as error:
            self._folder.leave_alone(path, error.reason)
        except GameError as error:
            self._folder.set_aside(path, str(error))
        return None

    def _claim(self, path: Path) -> bool:
        lock = AutosaveLock(path)
        if lock.acquire():
            self._path, self._lock = path, lock
            self._folder.report(self._home, "")
        elif lock.impossible:
            self._folder.warn(self._home, tr("Its files cannot be locked"))
            self._path = path  # Nobody else can hold it either.
        return self._path == path

    def _claim_new(self) -> Path | None:
        try:
            self._folder.make()
            self._home.mkdir(exist_ok=True)
            for number in count(1):
                path = self._home / f"game-{number}.{self._game.key}"
                # The file is looked for again, since a window may have left one meanwhile.
                if not path.exists() and self._claim(path) and not path.exists():
                    break
                self._release()
        except OSError as error:
            self._release()
            self._folder.warn(self._home, system_reason(error))
        return self._path

    def _remove(self) -> None:
        if self._path:
            with suppress(OSError):
                self._path.unlink()

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
        self._path = self._lock = None


def has_friend_waiting(game: Game, folder: Path, mentioning: str = "") -> bool:
    """Whether a shared game has been left behind, with some text in its invitation if given."""
    for path in _autosaves(game, folder):
        with suppress(GameError):
            if has_pairing(read_bytes(path, limit=None), mentioning) and _is_free(path):
                return True
    return False


def _autosaves(game: Game, folder: Path) -> list[Path]:
    """List a game's autosaves, newest first."""
    dated = []
    with suppress(OSError):
        for path in (folder / _HOME).glob(f"*.{game.key}"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def _is_free(path: Path) -> bool:
    lock = AutosaveLock(path)
    is_free = lock.acquire()
    if is_free:
        lock.release()
    return is_free
