"""The files that were last opened or saved."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from core.model.settings import Setting
from core.model.storage.disk import usable_path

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
