"""How a game recognises and reads a position that someone has typed out."""

import re
from collections.abc import Callable
from typing import NamedTuple

from core.engine.position import Position


class Diagram(NamedTuple):
    """A position that was read, and what was in doubt about it."""

    position: Position
    doubt: str = ""


class DiagramReader(NamedTuple):
    """`read` takes the lines that match, and returns None if they are too few to be a position."""

    line: re.Pattern[str]
    """Matches a whole line that may be a part of a position, valid or not."""
    read: Callable[[list[str]], Diagram | None]
