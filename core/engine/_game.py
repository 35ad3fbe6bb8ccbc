"""The description of a game: all that the rest of the program knows about it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any, NamedTuple, cast

from core.engine._analysis import Analyst
from core.engine._budget import Budget
from core.engine._errors import IllegalMoveError, NotationError
from core.engine._position import Move, Position
from core.engine._puzzle import PuzzleTheme
from core.engine._text import Phrase, excerpt, tr

HUMAN = "human"
"""The seat of a side that a person plays. Any other seat is the name of a level."""

MOVE_SECONDS = 2.0
"""The time that a level may take over a move unless it is told otherwise."""


class Level(NamedTuple):
    """A computer opponent.

    `module` names a module with a function `choose(position, rng, budget) -> Move`. It is
    imported on first use, so a window never loads the searches that only its worker runs.
    `unbeatable_as` is the side on which the level provably wins from the usual start.
    """

    name: str
    title: Phrase
    description: Phrase
    module: str
    unbeatable_as: str | None = None

    def choose(self, position: Position, rng: Random, budget: Budget | None = None) -> Move:
        """Pick a legal move, however small the budget. Only cancelling it can raise its error."""
        if position.outcome is not None:
            raise IllegalMoveError(tr("The game is already over."))
        choose = import_module(self.module).choose
        return cast(Move, choose(position, rng, budget or Budget(MOVE_SECONDS)))


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game:
    """A game's rules, notation, levels and coach."""

    key: str
    """The name of its command, and the extension of its files."""
    name: str
    """Its name in a file's `Game` tag."""
    title: Phrase
    sides: tuple[str, str]
    """The two sides, the one that starts first."""
    side_titles: Mapping[str, Phrase]
    cell_names: Mapping[int, str]
    """Every cell that a piece can stand on."""
    start: Position
    move_pattern: re.Pattern[str]
    """Matches what looks like a move in running text, valid or not."""
    parse_move: Callable[[str], Move]
    parse_position: Callable[[str], Position]
    arrange: Callable[[Mapping[int, str], str], Position]
    """Makes a position from pieces and a side to move, which the pieces may overrule."""
    levels: tuple[Level, ...]
    """The computer opponents, weakest first."""
    puzzle_themes: tuple[PuzzleTheme, ...]
    puzzle_module: str
    """Names a module with `generate(rng)`, which yields puzzles, and `difficulty(puzzle)`."""
    analyst_module: str
    """Names a module whose functions are those of an `Analyst`; imported on first use."""

    def __repr__(self) -> str:
        return f"<Game {self.key}>"

    def __reduce__(self) -> tuple[object, ...]:
        # Another process has its own copy of each game, so only the key need travel.
        return import_module("core.engine").find_game, (self.key,)

    @property
    def analyst(self) -> Analyst[Any]:
        """The game's answers to the coach."""
        return cast("Analyst[Any]", import_module(self.analyst_module))

    def name_move(self, move: Move) -> str:
        """Write a move as `parse_move` reads it."""
        cells = (move.target,) if move.origin is None else (move.origin, move.target)
        return "-".join(self.cell_names[cell] for cell in cells)

    def opponent(self, side: str) -> str:
        """Return the other side."""
        return self.sides[side == self.sides[0]]

    def level(self, name: str) -> Level:
        """Find a level by name, in any letter case."""
        for level in self.levels:
            if level.name == name.strip().lower():
                return level
        raise NotationError(
            tr(
                'There is no level "{name}". The levels are {levels}.',
                name=excerpt(name),
                levels=", ".join(level.name for level in self.levels),
            )
        )
