"""A small versioned JSON file that several windows share."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QLockFile

from core.engine import GameError, tr
from core.engine.source import decode, read_bytes
from core.model.storage.disk import DataFolder

T = TypeVar("T")

_FORMAT = 1


class Key(NamedTuple, Generic[T]):
    """A stored value's name and default. `{game}` in the name gives each game its own."""

    name: str
    default: T


class Store:
    """Values by key. A change rereads the file first, so other windows' changes are kept."""

    def __init__(self, folder: DataFolder, name: str, game_key: str) -> None:
        self._folder, self._game_key = folder, game_key
        self._path = folder.path / name
        self._values: dict[str, Any] = {}
        self._unwritten: dict[str, Any] = {}
        self._newer = False
        self.load()

    def get(self, key: Key[T]) -> T:
        """Return a value, or its default if it is missing or of the wrong type."""
        value = self._values.get(key.name.format(game=self._game_key))
        return value if type(value) is type(key.default) else key.default

    def set(self, key: Key[T], value: T) -> None:
        """Store a value."""
        if value != self.get(key):
            self.update(key, lambda _: value)

    def update(self, key: Key[T], change: Callable[[T], T]) -> None:
        """Store a value that depends on the one stored now."""
        lock = QLockFile(f"{self._path}.lock")
        lock.tryLock(200)
        self.load()
        self._unwritten[key.name.format(game=self._game_key)] = change(self.get(key))
        self._values |= self._unwritten
        text = json.dumps(self._values | {"format": _FORMAT}, indent=1, sort_keys=True) + "\n"
        if not self._newer and self._folder.write(self._path, text):
            self._unwritten.clear()
        lock.unlock()

    def load(self) -> None:
        """Read the file. A damaged one is set aside, and one from a newer release left alone."""
        if self._newer or not os.path.exists(self._path):  # noqa: PTH110 (Path.exists can raise)
            return
        values = None
        with suppress(GameError, ValueError, RecursionError):
            values = json.loads(decode(read_bytes(self._path)).text)
        if not isinstance(values, dict) or type(values.get("format")) is not int:
            self._folder.set_aside(self._path, tr("The app has started afresh without it."))
        elif values["format"] > _FORMAT:
            self._newer = True
            self._folder.noticed.emit(
                tr("{path} is from a newer version, so it is left as it is.", path=self._path)
            )
        else:
            self._values = values | self._unwritten
