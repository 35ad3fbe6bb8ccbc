"""The opening positions that X is asked to remember. `training.openings` chose and proved them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from core.engine.qubic.cube import CELL_NAMES, symmetries
from core.engine.qubic.position import QubicPosition, parse_move
from resources import resource_path

PATH = "course", "qubic-openings.txt"


class Opening(NamedTuple):
    """The first moves of a game. The last is X's, and is the one to remember."""

    cells: tuple[int, ...]

    @property
    def position(self) -> QubicPosition:
        """The position before the last move."""
        xs, os = self.cells[:-1:2], self.cells[1::2]
        return QubicPosition(sum(1 << cell for cell in xs), sum(1 << cell for cell in os))

    def turned(self, symmetry: Sequence[int]) -> Opening:
        """Return an image."""
        return Opening(tuple(symmetry[cell] for cell in self.cells))

    def __str__(self) -> str:
        return " ".join(CELL_NAMES[cell] for cell in self.cells)


class Repertoire:
    """Some openings, each known however the cube is turned."""

    def __init__(self, openings: Iterable[Opening]) -> None:
        self.openings = tuple(openings)
        self._moves: dict[QubicPosition, set[int]] = {}
        for opening in self.openings:
            for image in map(opening.turned, symmetries()):
                self._moves.setdefault(image.position, set()).add(image.cells[-1])

    def cells(self, position: QubicPosition) -> list[int]:
        """List the move to remember, in all its symmetric forms, if there is one."""
        return sorted(self._moves.get(position, ()))


@cache
def repertoire() -> Repertoire:
    """Read the course's openings."""
    rows = resource_path(*PATH).read_text(encoding="ascii").splitlines()
    return Repertoire(Opening(tuple(parse_move(n).target for n in row.split())) for row in rows)
