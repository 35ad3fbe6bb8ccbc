"""How much time each side has, and how a clock is written."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from core.engine.rules.game import MOVE_SECONDS

TAG = "TimeControl"


class TimeControl(NamedTuple):
    """A side's seconds for the whole game, and those that each of its moves adds."""

    seconds: int
    increment: int = 0

    def __str__(self) -> str:
        return f"{self.seconds}+{self.increment}"

    def allowance(self, left: float) -> float:
        """Say how long a level may think, so that it keeps to the time that it has left."""
        return min(MOVE_SECONDS, left / 20 + self.increment / 2, left / 4)


PRESETS = TimeControl(60, 2), TimeControl(180, 2), TimeControl(300, 3), TimeControl(600, 5)


def parse_time_control(text: str) -> TimeControl | None:
    """Read PGN's `300` or `300+3`. Its other forms give no clock."""
    match = re.fullmatch(r"\s*([1-9][0-9]{0,4})\s*(?:\+\s*([0-9]{1,4})\s*)?", text)
    return TimeControl(int(match[1]), int(match[2] or 0)) if match else None


def time_control_in(tags: Mapping[str, str]) -> TimeControl | None:
    """Find a game's time control, however its tag is spelt."""
    values = (value for name, value in tags.items() if name.lower() == TAG.lower())
    return parse_time_control(next(values, ""))


def format_clock(seconds: float) -> str:
    """Write a clock as PGN does, to a tenth: `0:04:58.3`."""
    minutes, tenths = divmod(round(seconds * 10), 600)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{tenths / 10:04.1f}".removesuffix(".0")


def parse_clock(text: str) -> float | None:
    """Undo `format_clock`."""
    match = re.fullmatch(r"([0-9]{1,3}):([0-5][0-9]):([0-5][0-9](?:\.[0-9])?)", text)
    if not match:
        return None
    return round(int(match[1]) * 3600 + int(match[2]) * 60 + float(match[3]), 1)
