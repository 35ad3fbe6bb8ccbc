"""A game's set of puzzles: reading it, making it, and the one of the day."""

import datetime
import random
from collections.abc import Sequence
from importlib import import_module
from typing import Any, cast

from core.engine.game import Game
from core.engine.puzzle import Puzzle, PuzzleMaker
from resources import resource_path


def load_puzzles(game: Game) -> list[Puzzle]:
    """Read the puzzles shipped for `game`, easiest first."""
    text = resource_path("puzzles", f"{game.key}.tsv").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in text.splitlines())
    return [Puzzle(game.parse_position(where), int(plies), theme) for where, plies, theme in rows]


def generate_puzzles(game: Game, seed: int = 0) -> list[Puzzle]:
    """Make a set of puzzles with the game's solver, easiest first."""
    maker = cast(PuzzleMaker[Any], import_module(game.puzzle_module))
    return sorted(maker.generate(random.Random(seed)), key=maker.difficulty)


def puzzle_of_the_day(puzzles: Sequence[Puzzle], day: datetime.date) -> Puzzle:
    """Pick the same puzzle for everyone on a day, and none twice until all have had a turn."""
    order = random.Random(0).sample(puzzles, len(puzzles))
    return order[day.toordinal() % len(order)]
