"""Puzzles: what one is, and the file that holds a game's set."""

from __future__ import annotations

import datetime
import random
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from core.engine._position import Move, Position
from core.engine._text import Phrase
from resources import resource_path

if TYPE_CHECKING:
    from core.engine._game import Game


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


def load_puzzles(game: Game) -> list[Puzzle]:
    """Read the puzzles shipped for `game`, easiest first."""
    text = resource_path("puzzles", f"{game.key}.tsv").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in text.splitlines())
    return [Puzzle(game.parse_position(where), int(plies), theme) for where, plies, theme in rows]


def generate_puzzles(game: Game, seed: int = 0) -> list[Puzzle]:
    """Make a set of puzzles with the game's solver, easiest first. Seed 0 gives the shipped set."""
    maker = import_module(game.puzzle_module)
    return sorted(maker.generate(random.Random(seed)), key=maker.difficulty)


def puzzle_of_the_day(puzzles: Sequence[Puzzle], day: datetime.date) -> Puzzle:
    """Pick the same puzzle for everyone on a day, and none twice until all have had a turn."""
    order = random.Random(0).sample(puzzles, len(puzzles))
    return order[day.toordinal() % len(order)]
