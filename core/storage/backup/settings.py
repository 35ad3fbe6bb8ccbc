"""The settings that can go from one computer to another, and the file that each belongs in."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from core.engine import GameError, tr
from core.engine.source import read_bytes
from core.storage.atomic import write_atomically
from core.storage.profile_file import json_bytes, json_values

FILE_NAME = "settings.json"
FORMAT = 1

# Each is the last part of a key. The name travels in `profile.json`.
_LEFT_BEHIND = {"address", "relay", "uses-relay", "layout", "recent", "format", "name"}
_PERSONAL = {"level", "seats", "names", "start", "clock", "threats", "flipped", "welcomed"}
_DEEPEST = 10


def values_of(data: bytes, newest_format: int = FORMAT) -> dict[str, Any]:
    """Read one of the app's JSON files, or raise `GameError`."""
    values = json_values(data)
    if values is None or not _is_shallow(values, _DEEPEST):
        raise GameError(tr("It is damaged."))
    if values["format"] > newest_format:
        raise GameError(tr("It is from a newer version of the app."))
    return values


def read(path: Path) -> dict[str, Any]:
    """Read a JSON file of format 1, or raise `GameError`. A missing one is empty."""
    return values_of(read_bytes(path, limit=None)) if os.path.lexists(path) else {}


def to_bytes(values: dict[str, Any]) -> bytes:
    """Write a file of settings."""
    return json_bytes(values | {"format": FORMAT})


def portable(values: dict[str, Any]) -> dict[str, Any]:
    """Leave out what holds for one computer only."""
    return {key: value for key, value in values.items() if _kind(key) not in _LEFT_BEHIND}


def split(values: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Part a first profile's own settings from those that everyone shares."""
    own = {key: value for key, value in values.items() if _kind(key) in _PERSONAL}
    return own, {key: value for key, value in values.items() if key not in own}


def add_missing(folder: Path, values: dict[str, Any], notices: list[str]) -> bool:
    """Add the keys that a folder's settings lack, and say whether there were any."""
    path = folder / FILE_NAME
    try:
        stored = read(path) if values else {}
    except GameError as error:
        notice = tr("{path} is left as it is. {reason}", path=path, reason=error)
        notices += [] if notice in notices else [notice]
        return False
    if values.keys() <= stored.keys():
        return False
    write_atomically(path, to_bytes(values | stored))
    return True


def _kind(key: str) -> str:
    return key.rpartition(".")[2]


def _is_shallow(value: object, depth: int) -> bool:
    """What is nested just short of Python's limit can be read, and then not written."""
    if not isinstance(value, dict | list):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_is_shallow(part, depth - 1) for part in parts)
