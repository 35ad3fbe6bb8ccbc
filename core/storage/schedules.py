"""When each item of the daily practice comes back."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

LONGEST_WAIT = 365
"""In days."""


class Schedule(NamedTuple):
    """An item's days, by the player's own calendar, and what FSRS knows of it."""

    begun: date
    """When it was first tried."""
    tried: date
    """When it was last tried."""
    due: date
    stability: float
    difficulty: float


def read(connection: Connection, game: str) -> dict[str, Schedule]:
    """Return the schedules by item. One that makes no sense is left out, and so begins afresh."""
    query = f"SELECT item, {', '.join(Schedule._fields)} FROM schedules WHERE game = ?"
    found = {}
    for item, *days, stability, difficulty in connection.execute(query, [game]):
        with suppress(TypeError, ValueError):
            begun, tried, due = map(date.fromisoformat, days)
            is_sound = 0 < stability < 1e9 and 1 <= difficulty <= 10
            if is_sound and (due - tried).days <= LONGEST_WAIT:
                found[item] = Schedule(begun, tried, due, stability, difficulty)
    return found


def put(connection: Connection, game: str, item: str, schedule: Schedule) -> None:
    """Store an item's schedule."""
    row = game, item, *map(str, schedule[:3]), *schedule[3:]
    connection.execute("REPLACE INTO schedules VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def bring_back(connection: Connection, game: str, item: str) -> None:
    """Make an item due at once."""
    query = "UPDATE schedules SET due = tried WHERE game = ? AND item = ?"
    connection.execute(query, [game, item])
