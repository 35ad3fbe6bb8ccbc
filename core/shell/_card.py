"""Words and choices for the player, apart from the widgets that show them."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple


class Choice(NamedTuple):
    """A button. With no `act`, it is shown disabled."""

    label: str
    act: Callable[[], object] | None
    primary: bool = False


class Card(NamedTuple):
    """A title and plain text. `side` picks an icon, and `tone` may be "good" or "bad"."""

    title: str
    text: str = ""
    choices: tuple[Choice, ...] = ()
    side: str | None = None
    tone: str = ""
    progress: float | None = None
