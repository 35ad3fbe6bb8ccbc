"""What a puzzle is."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from core.engine.rules.position import Move, Position
from core.engine.text import Phrase

Rank_co = TypeVar("Rank_co", covariant=True)


class PuzzleTheme(NamedTuple):
    """A kind of puzzle. It is solved after `moves` right moves or, if None, by winning."""

    name: str
    title: Phrase
    goal: Phrase
    moves: int | None = None


class Puzzle(NamedTuple):
    """A task for the side to move. `plies` is the length of the win that is at stake."""

    position: Position
    plies: int
    theme: str


class Attempt(NamedTuple):
    """The judgement of a move in a puzzle.

    After a right move, `line` starts with the best defence, unless the game is over. After a
    wrong one it is the refutation.
    """

    right: bool
    reason: Phrase
    line: tuple[Move, ...] = ()


class PuzzleMaker(Protocol[Rank_co]):
    """Makes a game's puzzles. Each game's `puzzles` module is one."""

    def generate(self, rng: Random) -> Iterator[Puzzle]:
        """Yield a whole set."""

    def difficulty(self, puzzle: Puzzle) -> Rank_co:
        """Return a key that sorts puzzles from easy to hard."""
