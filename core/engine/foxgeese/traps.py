"""The named ways in which the fox beats geese who have gone wrong."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from core.engine.foxgeese.board import DOWN, has_clear_run, steps_home
from core.engine.foxgeese.gaps import is_gap, way_through, without_waiting
from core.engine.foxgeese.position import FoxGeesePosition
from core.engine.rules.idea import Idea
from core.engine.rules.position import Move, bits
from core.engine.text import Phrase


class Trap(NamedTuple):
    """A way for the fox to win, and the squares on which it works."""

    lesson: str
    title: Phrase
    gist: Phrase
    """Names it, and says how it works."""
    squares: tuple[int, ...] = ()

    @property
    def idea(self) -> Idea:
        """The trap, to be drawn."""
        return Idea(self.lesson, self.title, self.squares)

    def on(self, *squares: int) -> Trap:
        """Place it on the board."""
        return self._replace(squares=squares)


OPEN_DOOR = Trap(
    "breaking",
    Phrase("The Open Door"),
    Phrase("That is the Open Door: the fox runs straight down, and no goose can shut it in time."),
)
TWO_DOORS = Trap(
    "two-doors",
    Phrase("Two Doors"),
    Phrase("That is Two Doors: the fox gets two ways down, and one move cannot shut both."),
)
WAY_ROUND = Trap(
    "way-round",
    Phrase("The Way Round"),
    Phrase("That is the Way Round: the fox will step back, and get through somewhere else."),
)
WAITING_GAME = Trap(
    "waiting-game",
    Phrase("The Waiting Game"),
    Phrase("That is the Waiting Game: the fox waits, until a door opens or no goose can move."),
)


def doors(position: FoxGeesePosition) -> list[int]:
    """List the squares just below the fox from which it could walk straight home."""
    below = bits(DOWN[position.fox] & ~position.geese)
    return [square for square in below if has_clear_run(square, position.geese)]


def trap_in(position: FoxGeesePosition, line: Sequence[Move]) -> Trap | None:
    """Name the trap in a line that the fox wins, if it is one of the four."""
    path = way_through(position, line)
    if steps_home(position.fox, position.geese) == inf:
        return WAITING_GAME.on(position.fox)
    if turns := [there for here, there in pairwise(without_waiting(path)) if there > here]:
        return WAY_ROUND.on(turns[-1])
    if posts := [square for square in path if path.count(square) > 1]:
        return WAITING_GAME.on(posts[0])
    if both := _two_doors(position, line):
        return TWO_DOORS.on(*both)
    if path and all(has_clear_run(square, position.geese) for square in path):
        return OPEN_DOOR.on(path[-1])
    return None


def _two_doors(position: FoxGeesePosition, line: Sequence[Move]) -> list[int]:
    """Find where the fox stands before two doors, with the geese to move, until it is through."""
    for move in line:
        if is_gap(position.fox, position.geese):
            break
        if not position.fox_to_move and len(both := doors(position)) == 2:
            return both
        position = position.after(move)
    return []
