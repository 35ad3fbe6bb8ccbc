"""A small versioned JSON file that several windows share."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QLockFile

from core.engine import tr
from core.engine.errors import UnreadableFileError
from core.engine.source import read_bytes
from core.model.common.data_folder import DataFolder

T = TypeVar("T")

_FORMAT = 1


class Key(NamedTuple, Generic[T]):
    """A stored value's name and default. `{game}` in the name gives each game its own."""

    name: str
    default: T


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


class Store:
    """Values by key. A change rereads the file first, so other windows' changes are kept."""

    def __init__(self, folder: DataFolder, name: str, game_key: str) -> None:
        self._folder, self._game_key = folder, game_key
        self._path = folder.path / name
        self._stored = read_json(folder, self._path) or {}
        self._unwritten: dict[str, Any] = {}

    def get(self, key: Key[T]) -> T:
        """Return a value, or its default if it is missing or of the wrong type."""
        value = (self._stored | self._unwritten).get(self._name(key))
        return value if type(value) is type(key.default) else key.default

    def update(self, key: Key[T], change: Callable[[T], T]) -> None:
        """Store a value that depends on the one stored now."""
        lock = QLockFile(f"{self._path}.lock")
        lock.tryLock(200)
        is_writable = self._reread()
        value = change(self.get(key))
        if value != self.get(key):
            self._unwritten[self._name(key)] = value
        values = self._stored | self._unwritten | {"format": _FORMAT}
        text = json.dumps(values, indent=1, sort_keys=True) + "\n"
        if self._unwritten and is_writable and self._folder.write(self._path, text):
            self._stored, self._unwritten = values, {}
        lock.unlock()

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

    def _name(self, key: Key[T]) -> str:
        return key.name.format(game=self._game_key)
