"""Keeps the game on disk after every change, and brings it back after a crash."""

from __future__ import annotations

from contextlib import suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject

from core.engine import GameError, tr
from core.engine.source import read_bytes
from core.model.match import Match
from core.model.storage.autosave_file import format_autosave, parse_autosave
from core.model.storage.disk import DataFolder


class Autosave(QObject):
    """One window's file. A lock marks it as in use, so an unlocked file is one to restore."""

    def __init__(self, match: Match, folder: DataFolder) -> None:
        super().__init__(match)
        self._match, self._game, self._folder = match, match.game, folder
        self._home = folder.path / "autosave"
        self._path: Path | None = None
        self._lock: QLockFile | None = None
        self._closed = False
        match.changed.connect(self.save)

    def restore(self) -> bool:
        """Load the newest game that a window left behind, and say whether there was one."""
        for path in self._left_behind():
            if not self._claim(path):
                continue
            try:
                restored = parse_autosave(read_bytes(path, limit=None), self._game)
            except GameError as error:
                self._folder.set_aside(path, str(error))
                self._release()
                continue
            self._match.load(restored.tree, restored.standing, saved=restored.saved)
            self._match.set_analysing(restored.analysing)
            for notice in restored.notices:
                self._folder.noticed.emit(notice)
            return True
        return False

    def others_wait(self) -> bool:
        """Whether another game that was left behind waits for a window."""
        return any(_lock(path).tryLock(0) for path in self._left_behind() if path != self._path)

    def save(self) -> bool:
        """Write the game now, and say whether it is safe. A blank game leaves no file."""
        match = self._match
        if self._closed:
            return False
        if not (match.modified or match.standing.path or match.tree.root.children):
            self._remove()
            return True
        path = self._path or self._claim_new()
        return bool(path and self._folder.write(path, format_autosave(match)))

    def close(self, *, keep: bool) -> None:
        """Stop for good, leaving the game for the next launch or not."""
        self._closed = True
        if not keep:
            self._remove()
        self._release()

    def _left_behind(self) -> list[Path]:
        dated = []
        with suppress(OSError):
            for path in self._home.glob(f"*.{self._game.key}"):
                with suppress(OSError):
                    dated.append((path.stat().st_mtime_ns, path))
        return [path for _, path in sorted(dated, reverse=True)]

    def _claim(self, path: Path) -> bool:
        lock = _lock(path)
        if lock.tryLock(0):
            self._path, self._lock = path, lock
        elif lock.error() != QLockFile.LockError.LockFailedError:
            self._folder.warn(tr("Its files cannot be locked"))
            self._path = path  # Nobody else can hold it either.
        return self._path == path

    def _claim_new(self) -> Path | None:
        try:
            self._home.mkdir(parents=True, exist_ok=True)
            for number in count(1):
                path = self._home / f"game-{number}.{self._game.key}"
                if self._claim(path) and not path.exists():
                    break
                self._release()
        except OSError as error:
            self._release()
            self._folder.warn(error.strerror or str(error))
        return self._path

    def _remove(self) -> None:
        if self._path:
            with suppress(OSError):
                self._path.unlink()

    def _release(self) -> None:
        if self._lock:
            self._lock.unlock()
        self._path = self._lock = None


def _lock(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)  # A lock is stale only when its process is gone, however old it is.
    return lock
