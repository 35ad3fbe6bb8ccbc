"""The games that wait for the library, while it is locked or cannot be used."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from core.engine import Game, GameError
from core.engine.errors import NewerFormatError, UnreadableFileError
from core.engine.source import fingerprint, read_bytes
from core.model.storage.autosave_file import Restored, parse_autosave
from core.model.storage.disk import DataFolder


class Outbox:
    """Each is a file like an autosave, so it outlasts its window, and any other can deliver it."""

    def __init__(self, game: Game, folder: DataFolder) -> None:
        self._game, self._folder, self._home = game, folder, folder.path / "waiting"
        self._unwritten: dict[Path, str] = {}

    def path_for(self, name: str) -> Path:
        """Return the place of the game that any text names."""
        return self._home / f"{fingerprint(name)}.{self._game.key}"

    def put(self, path: Path, autosave: str) -> bool:
        """Hold a game in place of its earlier state, and say whether it is safe on disk."""
        self._unwritten.pop(path, None)
        if not self._folder.write(path, autosave):
            self._unwritten[path] = autosave
        return path not in self._unwritten

    def games(self) -> list[tuple[Path, Restored]]:
        """List what waits, with a game's first ending before any other."""
        found = []
        for path in {*self._on_disk(), *self._unwritten}:
            try:
                data = self._unwritten.get(path, "").encode() or read_bytes(path, limit=None)
                found.append((path, parse_autosave(data, self._game)))
            except (UnreadableFileError, NewerFormatError) as error:
                if path.exists():  # Or another window has just delivered it.
                    self._folder.leave_alone(path, error.reason)
            except GameError as error:
                self._folder.set_aside(path, str(error))
        return sorted(found, key=lambda item: not item[1].standing.uncounted)

    def remove(self, path: Path) -> None:
        """Forget a game that has been delivered."""
        self._unwritten.pop(path, None)
        self._folder.report(path, "")
        with suppress(OSError):
            path.unlink()

    def _on_disk(self) -> list[Path]:
        with suppress(OSError):
            return list(self._home.glob(f"*.{self._game.key}"))
        return []
