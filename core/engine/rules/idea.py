"""A named part of a game's course, as it stands on one board."""

from __future__ import annotations

from typing import NamedTuple

from core.engine.text import Phrase


class Idea(NamedTuple):
    """What the coach and the course both call something, and the cells that draw it."""

    lesson: str
    """The name of the lesson that teaches it."""
    title: Phrase
    cells: tuple[int, ...] = ()
    """The cells that make it, such as a shape's pieces or a formation's squares."""
    area: tuple[int, ...] = ()
    """The part of the board in which it lies, such as a plane's cells, row by row."""
