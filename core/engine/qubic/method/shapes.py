"""The 11 ways in which three pieces win a plane that holds nothing else.

A plane's lines survive its 8 turns and mirrors, and also two stranger changes: swapping its middle
rows and columns, and turning it inside out. So a shape has up to four looks.
"""

from __future__ import annotations

from functools import cache
from itertools import product
from typing import NamedTuple

from core.engine.qubic.cube import SIZE, symmetries
from core.engine.qubic.method.planes import Plane
from core.engine.text import Phrase

Places = tuple[int, ...]
"""Some of a plane's cells, counted row by row from 0, in order."""


class Shape(NamedTuple):
    """Three pieces that win in six moves."""

    key: str
    title: Phrase
    name: Phrase
    """As it is written within a sentence."""
    places: Places
    """The look that gives it its name."""

    @property
    def lesson(self) -> str:
        """The name of its lesson, and of its place in the daily practice."""
        return f"shape {self.key}"

    def looks(self) -> list[Places]:
        """List the placements that no turn or mirror makes alike, its own first."""
        found: dict[Places, Places] = {}
        for places in self.places, *sorted(self.placements()):
            found.setdefault(min(turned(places)), places)
        return list(found.values())

    def placements(self) -> set[Places]:
        """Return every way that it can stand in a plane."""
        return {_moved(self.places, symmetry) for symmetry in _plane_symmetries()}


SHAPES = (
    Shape("sail", Phrase("The Sail"), Phrase("the Sail", "a verb's object"), (0, 12, 15)),
    Shape("swing", Phrase("The Swing"), Phrase("the Swing", "a verb's object"), (0, 3, 9)),
    Shape("arrow", Phrase("The Arrow"), Phrase("the Arrow", "a verb's object"), (0, 6, 9)),
    Shape("step", Phrase("The Step"), Phrase("the Step", "a verb's object"), (0, 1, 5)),
    Shape("lamp", Phrase("The Lamp"), Phrase("the Lamp", "a verb's object"), (0, 1, 12)),
    Shape("axe", Phrase("The Axe"), Phrase("the Axe", "a verb's object"), (0, 1, 9)),
    Shape("spoon", Phrase("The Spoon"), Phrase("the Spoon", "a verb's object"), (0, 1, 6)),
    Shape("kite", Phrase("The Kite"), Phrase("the Kite", "a verb's object"), (0, 1, 10)),
    Shape("rod", Phrase("The Rod"), Phrase("the Rod", "a verb's object"), (0, 1, 15)),
    Shape("flag", Phrase("The Flag"), Phrase("the Flag", "a verb's object"), (0, 1, 8)),
    Shape("comet", Phrase("The Comet"), Phrase("the Comet", "a verb's object"), (0, 1, 7)),
)
"""First those with three pieces on the plane's diagonals, then two, and then one."""


def shape_of(pieces: int, plane: Plane) -> Shape | None:
    """Name the shape that some pieces make in a plane, if they make one."""
    places = tuple(place for place, cell in enumerate(plane.cells) if pieces >> cell & 1)
    return _by_placement().get(places)


def turned(places: Places) -> list[Places]:
    """List what the 8 turns and mirrors make of some places."""
    return [_moved(places, turn) for turn in _turns()]


@cache
def _by_placement() -> dict[Places, Shape]:
    return {places: shape for shape in SHAPES for places in shape.placements()}


def _moved(places: Places, symmetry: Places) -> Places:
    return tuple(sorted(symmetry[place] for place in places))


@cache
def _plane_symmetries() -> set[Places]:
    """The 32 that come of the cube's symmetries which take plane 1 to one of the four floors."""
    images = (symmetry[: SIZE**2] for symmetry in symmetries())
    in_floors = (image for image in images if image[0] // SIZE**2 == image[-1] // SIZE**2)
    return {tuple(cell % SIZE**2 for cell in image) for image in in_floors}


@cache
def _turns() -> list[Places]:
    """The 8 that keep the corners in the corners, and neighbours together."""
    turns, last = [], SIZE - 1
    for down, across, is_swapped in product((0, last), (0, last), (False, True)):
        flipped = [(row ^ down, column ^ across) for row, column in product(range(SIZE), repeat=2)]
        turns.append(tuple(b * SIZE + a if is_swapped else a * SIZE + b for a, b in flipped))
    return turns
