"""Moves, positions, sides and outcomes, as every game has them."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Self

from core.engine.errors import IllegalMoveError, NotationError
from core.engine.text import Phrase, excerpt, listed, tr

DRAW = "draw"
"""Stands in for the winner of a game that nobody wins."""


class Move(NamedTuple):
    """A piece placed on `target`, or moved there from `origin`. Cells are bit indexes."""

    target: int
    origin: int | None = None


class Outcome(NamedTuple):
    """How a game ended: a side or `DRAW`, why, and the cells that show it."""

    winner: str
    reason: Phrase
    cells: tuple[int, ...] = ()


class Position(ABC):
    """An immutable, hashable state of a game. `str` gives its notation."""

    __slots__ = ()

    @property
    @abstractmethod
    def turn(self) -> str:
        """The side to move."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """How the game has ended, or None while it goes on."""

    @abstractmethod
    def moves(self) -> list[Move]:
        """List the legal moves; there are none once the game has ended."""

    @abstractmethod
    def play(self, move: Move) -> Self:
        """Return the position after `move`, or raise `IllegalMoveError` saying why not."""

    @abstractmethod
    def pieces(self) -> dict[int, str]:
        """Map each occupied cell to the side that holds it."""


class DiagramReader(NamedTuple):
    """How a game recognises and reads a position that someone has typed out."""

    line: re.Pattern[str]
    """Matches a whole line that may be a part of a position, valid or not."""
    read: Callable[[list[str], str | None], Position | None]
    """Takes those lines and any side that is said to move. None means that they are too few."""


def require_unfinished(position: Position) -> None:
    """Raise `IllegalMoveError` if there is no move to choose, since the game is over."""
    if position.outcome:
        raise IllegalMoveError(tr("The game is already over."))


def own_moves(plies: int) -> int:
    """Count the winner's moves in a line of play that ends with one of them."""
    return (plies + 1) // 2


def bits(mask: int) -> Iterator[int]:
    """Yield the indexes of the set bits of a bitboard, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def find_side(sides: Sequence[str], name: str) -> str:
    """Return the side of that name, in any letter case, or raise `NotationError`."""
    for side in sides:
        if side.lower() == str(name).strip().lower():
            return side
    raise NotationError(
        tr(
            'There is no side "{name}". The sides are {sides}.',
            name=excerpt(str(name)),
            sides=listed(sides),
        )
    )
