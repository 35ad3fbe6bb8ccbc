"""What a puzzle is."""

from collections.abc import Iterator
from enum import Enum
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
    """A task for the side to move. `plies` is the length of the win at stake, or 0 if not known."""

    position: Position
    plies: int
    theme: str


class Posed(NamedTuple):
    """A puzzle that the solver has made of a position, and a move that begins a solution."""

    puzzle: Puzzle
    move: Move


class Refusal(Enum):
    """Why a position makes no puzzle. Each value says so to the player."""

    FINISHED = Phrase("The game is over in this position, so there is nothing to solve.")
    LOST = Phrase("The side to move loses against best play, so no move is right.")
    TOO_EASY = Phrase("Every move is right in this position, so there is nothing to find.")
    UNPROVED = Phrase("In the time allowed, the solver proved neither a win nor a defence.")
    DRAWN = Phrase("Best play ends in a draw, and there is no attack to stop.")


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
