"""What a backup holds once it is in memory, and what is said of it afterwards."""

from __future__ import annotations

from sqlite3 import Connection
from typing import Any, NamedTuple

from core.engine.record.tree import GameTree
from core.storage.profile_file import ProfileFile


class Saved(NamedTuple):
    """One profile's part of a backup."""

    file: ProfileFile
    library: Connection
    """In memory, and of the present schema."""
    settings: dict[str, Any]
    unfinished: dict[str, list[GameTree]]
    """The games in `autosave` and in `waiting`, newest first."""


class Summary(NamedTuple):
    """How much a backup has saved, or a restore has added."""

    profiles: int
    games: int
    """Those in My Games."""
    notices: tuple[str, ...] = ()
    """What was left out, and why."""
    unfinished: int = 0
    """The games that were open in a window, or waiting for the library."""
    changed: bool = True
    """False if a restore found everything there already, ratings and settings included."""
