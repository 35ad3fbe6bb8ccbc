"""Keeps the game on disk after every change, and brings it back after a crash."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from PySide6.QtCore import QLockFile, QObject

from core.engine import GameError, GameFileError, format_game, parse_game, read_game, tr
from core.model._disk import DataFolder
from core.model._game_model import GameModel

# What the game file itself does not say is kept in tags, which a restore takes out again.
_PATH_TAG = "AutosavePath"
_STATE_TAG = "AutosaveState"
_OTHER_LINE_TAG = "AutosaveOtherLine"


class Autosave(QObject):
    """One window's file. A lock marks it as in use, so an unlocked file is one to restore."""

    def __init__(self, model: GameModel, folder: DataFolder) -> None:
        super().__init__(model)
        self.counted = False
        """Whether this game's result is in the player's record already."""
        self._model, self._folder = model, folder
        self._game = model.record.game
        self._home = folder.path / "autosave"
        self._path: Path | None = None
        self._lock: QLockFile | None = None
        self._closed = False
        model.replaced.connect(self._begin)
        model.changed.connect(self.save)

    def restore(self) -> bool:
        """Load the newest game that a window left behind, and say whether there was one."""
        for path in self._left_behind():
            if not self._claim(path):
                continue
            try:
                record, notices = read_game(path, self._game)
                if record.game is not self._game:
                    raise GameFileError(tr("It holds another game."))
            except GameError as error:
                self._folder.set_aside(path, str(error))
                self._release()
                continue
            tags = dict(record.tags)
            origin = unquote(tags.pop(_PATH_TAG, ""), errors="surrogateescape")
            state = tags.pop(_STATE_TAG, "").split()
            other_line = None
            with suppress(GameError):
                other_line = parse_game(unquote(tags.pop(_OTHER_LINE_TAG, ""))).record
            self._model.load(
                replace(record, tags=tags),
                Path(origin) if origin else None,
                saved="saved" in state,
                assisted="assisted" in state,
                other_line=other_line,
            )
            self.counted = self.counted or "counted" in state
            self.save()
            for notice in notices:
                self._folder.noticed.emit(notice)
            return True
        return False

    def others_wait(self) -> bool:
        """Whether another game that was left behind waits for a window."""
        return any(_lock(path).tryLock(0) for path in self._left_behind() if path != self._path)

    def save(self) -> bool:
        """Write the game now, and say whether it is safe. A blank game leaves no file."""
        model = self._model
        if self._closed:
            return False
        if not (model.modified or model.path or model.record.moves or model.other_line):
            self._remove()
            return True
        flags = {"saved": not model.modified, "assisted": model.assisted, "counted": self.counted}
        tags = {**model.record.tags, _STATE_TAG: " ".join(flag for flag in flags if flags[flag])}
        if model.path:
            tags[_PATH_TAG] = quote(str(model.path), safe="/\\: ", errors="surrogateescape")
        if model.other_line:
            tags[_OTHER_LINE_TAG] = quote(format_game(model.other_line), safe=" ")
        path = self._path or self._claim_new()
        return bool(
            path and self._folder.write(path, format_game(replace(model.record, tags=tags)))
        )

    def close(self, *, keep: bool) -> None:
        """Stop for good, leaving the game for the next launch or not."""
        self._closed = True
        if not keep:
            self._remove()
        self._release()

    def _begin(self) -> None:
        self.counted = self._model.record.position.outcome is not None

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
