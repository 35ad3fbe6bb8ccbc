"""The description of a game: all that the rest of the program knows about it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Protocol, cast, runtime_checkable

from core.engine.errors import NotationError
from core.engine.rules.analyst import Analyst, P_contra
from core.engine.rules.budget import Budget
from core.engine.rules.explainer import Explainer
from core.engine.rules.position import DiagramReader, Move, Position, find_side, require_unfinished
from core.engine.rules.puzzle import PuzzleTheme
from core.engine.text import Phrase, excerpt, tr

HUMAN = "human"
"""The seat of a side that a person plays. Any other seat is the name of a level."""

MOVE_SECONDS = 2.0
"""The time that a level may take over a move unless it is told otherwise."""

_NO_DIAGRAMS = DiagramReader(re.compile("(?!)"), lambda lines, turn: None)


class Strategy(Protocol[P_contra]):
    """The module that a level names."""

    def choose(self, position: P_contra, rng: Random, budget: Budget) -> Move:
        """Pick a legal move in an unfinished position."""


@runtime_checkable
class Prover(Strategy[P_contra], Protocol[P_contra]):
    """A strategy that plays from proofs, and can say when it holds one."""

    def is_sure_to_win(self, position: P_contra, budget: Budget) -> bool:
        """Say whether it will win, whatever the reply, now that its move has led to `position`."""


@runtime_checkable
class Searcher(Prover[P_contra], Protocol[P_contra]):
    """A prover that has to search for its proofs, and so has use for a memory and spare time."""

    def keep_proofs_in(self, folder: Path) -> None:
        """Take up the proofs of earlier processes from a folder, and add the new ones to it."""

    def ponder(self, position: P_contra, budget: Budget) -> None:
        """Think ahead while the opponent is to move. The next choice may then differ."""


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
        require_unfinished(position)
        return strategy_of(self).choose(position, rng, budget or Budget(MOVE_SECONDS))


def strategy_of(level: Level) -> Strategy[Any]:
    """Import a level's module."""
    return cast(Strategy[Any], import_module(level.module))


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
    diagrams: DiagramReader = _NO_DIAGRAMS
    """Reads a position that stands in a file outside any tag."""
    symmetries: Callable[[], Sequence[Sequence[int]]] = tuple
    """Lists the maps from cell to cell that change nothing in the game."""
    explainer: Explainer[Any] = field(default_factory=Explainer)
    """Puts what is proved into the game's own words."""
    has_draws: bool = False
    """Whether it can end with no winner, so that a draw may be offered."""
    plies_to: Callable[[Position], int] = lambda _: 0
    """Counts the moves that lead from `start` to a position, so that numbers can go on from it."""

    def __repr__(self) -> str:
        return f"<Game {self.key}>"

    @property
    def analyst(self) -> Analyst[Any]:
        """The game's answers to the coach."""
        return cast("Analyst[Any]", import_module(self.analyst_module))

    def name_move(self, move: Move) -> str:
        """Write a move as `parse_move` reads it."""
        cells = (move.target,) if move.origin is None else (move.origin, move.target)
        return "-".join(self.cell_names[cell] for cell in cells)

    def opponent(self, side: str) -> str:
        """Return the other side, or raise `NotationError` if there is no such side."""
        first, second = self.sides
        return second if find_side(self.sides, side) == first else first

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
