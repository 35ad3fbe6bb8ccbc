"""The player's settings. Their names are part of the format of `settings.json`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from core.model.common.data_folder import usable_path
from core.model.common.json_store import Key, Store

T = TypeVar("T")

PACES_MS = 1600, 800, 150
"""Slow, normal and fast."""


class Setting(QObject, Generic[T]):
    """One stored value. Another window's change to it takes effect at the next launch."""

    changed = Signal()

    def __init__(self, store: Store, name: str, default: T, *allowed: T) -> None:
        """A stored value of another type, or not among any that are `allowed`, is passed over."""
        super().__init__()
        self._store, self._key = store, Key(name, default)
        stored = store.get(self._key)
        self.value: T = stored if not allowed or stored in allowed else default

    def set(self, value: T) -> None:
        """Change and store the value."""
        self.value = value
        self._store.update(self._key, lambda _: value)
        self.changed.emit()

    def update(self, change: Callable[[T], T]) -> None:
        """Store a value that depends on the one stored now, by whichever window."""
        self._store.update(self._key, change)
        self.value = self._store.get(self._key)
        self.changed.emit()


class Settings:
    """Every setting. `{game}` in a name gives each game its own."""

    def __init__(self, store: Store) -> None:
        self.theme = Setting(store, "theme", "system")
        self.animations = Setting(store, "animations", True)
        self.sounds = Setting(store, "sounds", True)
        self.announce_proofs = Setting(store, "announce-proofs", True)
        self.pace_ms = Setting(store, "pace-ms", PACES_MS[1], *PACES_MS)
        self.own_name = Setting(store, "name", "")
        self.names: Setting[dict[str, Any]] = Setting(store, "{game}.names", {})
        self.seats: Setting[dict[str, Any]] = Setting(store, "{game}.seats", {})
        self.level = Setting(store, "{game}.level", "")
        self.start = Setting(store, "{game}.start", "")
        self.clock = Setting(store, "{game}.clock", "")
        self.flipped = Setting(store, "{game}.flipped", False)
        self.address = Setting(store, "address", "")
        self.threats = Setting(store, "{game}.threats", False)
        self.verdicts = Setting(store, "{game}.verdicts", False)
        self.explorer = Setting(store, "{game}.explorer", False)
        self.recent: Setting[list[Any]] = Setting(store, "{game}.recent", [])
        self.hidden_panels: Setting[list[Any]] = Setting(store, "{game}.hidden-panels", [])
        self.welcomed = Setting(store, "{game}.welcomed", False)
        self.layout: Setting[dict[str, Any]] = Setting(store, "{game}.layout", {})


_MOST = 8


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
            return [str(path), *others][:_MOST]

        self._setting.update(with_path)
