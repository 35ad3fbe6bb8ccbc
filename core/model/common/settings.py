"""The player's settings. Their names are part of the format of `settings.json`."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QLockFile, QObject, Signal

from core.engine import Game, tr
from core.engine.errors import UnreadableFileError
from core.engine.source import read_bytes
from core.model.common.data_folder import DataFolder, usable_path
from core.model.common.languages import AS_THE_SYSTEM, LANGUAGES

T = TypeVar("T")

_FORMAT = 1

PACES_MS = 1600, 800, 150
"""Slow, normal and fast."""
TEXT_SIZES = 85, 100, 115, 130, 150, 175, 200
"""In percent."""


def read_json(folder: DataFolder, path: Path) -> dict[str, Any] | None:
    """Read a file of format 1. One that is missing or damaged is empty, and the latter set aside.

    One that is unreadable or from a newer release gives None, and must not be written.
    """
    if not os.path.lexists(path):
        return {}
    values = None
    try:
        values = json.loads(read_bytes(path, limit=None))
    except UnreadableFileError as error:
        folder.leave_alone(path, str(error))
        return None
    except (ValueError, RecursionError):
        pass
    if not isinstance(values, dict) or type(values.get("format")) is not int:
        folder.set_aside(path, tr("The app has started afresh without it."))
        return {}
    if values["format"] > _FORMAT:
        folder.leave_alone(path, tr("It is from a newer version of the app."))
        return None
    return values


class SettingsFile(QObject):
    """A change rereads the file first, so that other windows' changes are kept."""

    changed = Signal()
    """Some setting has been changed in this window."""

    def __init__(self, folder: DataFolder) -> None:
        super().__init__(folder)
        self._folder, self._path = folder, folder.path / "settings.json"
        self._stored = read_json(folder, self._path) or {}
        self._unwritten: dict[str, Any] = {}
        self._settings: dict[str, Setting[Any]] = {}

    def setting(self, name: str, default: T, *allowed: T) -> Setting[T]:
        """Return the one `Setting` of a name. A value that is not `allowed` is passed over."""
        if name not in self._settings:
            self._settings[name] = Setting(self, name, default, allowed)
            self._settings[name].changed.connect(self.changed)
        return self._settings[name]

    def take_in(self) -> None:
        """Give every setting the value that the file has now."""
        self._reread()
        for setting in self._settings.values():
            setting.take_in()

    def get(self, name: str, default: T) -> T:
        """Return a value, or its default if it is missing or of the wrong type."""
        value = (self._stored | self._unwritten).get(name)
        return value if type(value) is type(default) else default

    def update(self, name: str, default: T, change: Callable[[T], T]) -> T:
        """Store and return a value that depends on the one stored now."""
        lock = QLockFile(f"{self._path}.lock")
        lock.tryLock(200)
        is_writable = self._reread()
        value = change(self.get(name, default))
        if value != self.get(name, default):
            self._unwritten[name] = value
        values = self._stored | self._unwritten | {"format": _FORMAT}
        text = json.dumps(values, indent=1, sort_keys=True) + "\n"
        if self._unwritten and is_writable and self._folder.write(self._path, text):
            self._stored, self._unwritten = values, {}
        lock.unlock()
        return value

    def _reread(self) -> bool:
        """Take in the file. A change that could not be written yields to a later one there."""
        before, stored = self._stored, read_json(self._folder, self._path)
        if stored:
            self._stored = stored
            self._unwritten = {
                name: value
                for name, value in self._unwritten.items()
                if stored.get(name) == before.get(name)
            }
        return stored is not None


class Setting(QObject, Generic[T]):
    """One stored value. Another window's change to it takes effect at the next launch."""

    changed = Signal()

    def __init__(self, file: SettingsFile, name: str, default: T, allowed: tuple[T, ...]) -> None:
        super().__init__(file)
        self._file, self._name, self._default, self._allowed = file, name, default, allowed
        self.value = self._stored()

    def take_in(self) -> None:
        """Take the value that its file has."""
        if self.value != self._stored():
            self.value = self._stored()
            self.changed.emit()

    def set(self, value: T) -> None:
        """Change and store the value."""
        self.update(lambda _: value)

    def update(self, change: Callable[[T], T]) -> None:
        """Store a value that depends on the one stored now, by whichever window."""
        self.value = self._file.update(self._name, self._default, change)
        self.changed.emit()

    def _stored(self) -> T:
        value = self._file.get(self._name, self._default)
        return value if not self._allowed or value in self._allowed else self._default


class SharedSettings:
    """The settings of the computer, whoever plays."""

    def __init__(self, file: SettingsFile) -> None:
        self.language = file.setting("language", AS_THE_SYSTEM, AS_THE_SYSTEM, *LANGUAGES)
        self.theme = file.setting("theme", "system")
        self.text_size = file.setting("text-size", 100, *TEXT_SIZES)
        self.animations = file.setting("animations", True)
        self.sounds = file.setting("sounds", True)
        self.announce_proofs = file.setting("announce-proofs", True)
        self.pace_ms = file.setting("pace-ms", PACES_MS[1], *PACES_MS)
        self.address = file.setting("address", "")
        self.relay = file.setting("relay", "")
        self.uses_relay = file.setting("uses-relay", False)


class Settings(SharedSettings):
    """Every setting, as one game of one profile sees them. The first profile has but one file."""

    def __init__(self, shared: SettingsFile, own: SettingsFile, game: Game) -> None:
        super().__init__(shared)
        self.hidden_panels: Setting[list[Any]] = shared.setting(f"{game.key}.hidden-panels", [])
        self.layout: Setting[dict[str, Any]] = shared.setting(f"{game.key}.layout", {})
        self.names: Setting[dict[str, Any]] = own.setting(f"{game.key}.names", {})
        self.seats: Setting[dict[str, Any]] = own.setting(f"{game.key}.seats", {})
        self.level = own.setting(f"{game.key}.level", "")
        self.start = own.setting(f"{game.key}.start", "")
        self.clock = own.setting(f"{game.key}.clock", "")
        self.flipped = own.setting(f"{game.key}.flipped", False)
        self.threats = own.setting(f"{game.key}.threats", False)
        self.recent: Setting[list[Any]] = own.setting(f"{game.key}.recent", [])
        self.welcomed = own.setting(f"{game.key}.welcomed", False)


_MOST_RECENT = 8


class RecentFiles:
    """A list that all windows of a game add to."""

    def __init__(self, setting: Setting[list[Any]]) -> None:
        self._setting = setting

    @property
    def paths(self) -> list[Path]:
        """The files, newest first."""
        return [path for name in self._setting.value if (path := usable_path(name))]

    def add(self, path: Path) -> None:
        """Put a file first."""

        def with_path(names: list[Any]) -> list[Any]:
            others = [name for name in names if name != str(path)]
            return [str(path), *others][:_MOST_RECENT]

        self._setting.update(with_path)
