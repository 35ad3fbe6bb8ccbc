"""The description of a game: all that the rest of the program knows about it."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple

from core.engine.errors import NotationError
from core.engine.rules.analyst import Analyst, P_contra
from core.engine.rules.budget import Budget
from core.engine.rules.explainer import Explainer
from core.engine.rules.position import DiagramReader, Move, Position, find_side, require_unfinished
from core.engine.rules.puzzle import Puzzle, PuzzleMaker, PuzzleTheme
from core.engine.text import Phrase, excerpt, listed, tr

HUMAN = "human"
"""The seat of a side that a person plays. Any other seat is the name of a level."""

PUPIL = "pupil"
"""The name of the player who does only what the course teaches. It is not a level."""

MOVE_SECONDS = 2.0
"""The time that a level may take over a move unless it is told otherwise."""


def _no_diagrams() -> DiagramReader:
    return DiagramReader(re.compile("(?!)"), lambda lines, turn: None)


class Level(NamedTuple):
    """A computer opponent."""

    name: str
    title: Phrase
    description: Phrase
    strategy: Strategy[Any] | None = None
    """How it plays. One that needs the game's searches is in the `Engine` instead."""
    unbeatable_as: str | None = None
    """The side on which the level provably wins from the usual start."""


class Strategy(ABC, Generic[P_contra]):
    """How a level plays. Most need only `_pick`."""

    searches_for_proofs = False
    """Whether it takes seconds over a move, and has use for `ponder` and for stored proofs."""

    def choose(self, position: P_contra, rng: Random, budget: Budget | None = None) -> Move:
        """Pick a legal move, however small the budget. Only cancelling it can raise its error."""
        require_unfinished(position)
        return self._pick(position, rng, budget or Budget(MOVE_SECONDS))

    @abstractmethod
    def _pick(self, position: P_contra, rng: Random, budget: Budget) -> Move:
        """Pick a legal move in an unfinished position."""

    def is_sure_to_win(self, position: P_contra) -> bool:
        """Say whether it will win, whatever the reply, now that its move has led to `position`."""
        return False

    def ponder(self, position: P_contra, budget: Budget) -> None:
        """Think ahead while the opponent is to move. The next choice may then differ."""


class AnyMove(Strategy[Position]):
    """Plays at random."""

    def _pick(self, position: Position, rng: Random, budget: Budget) -> Move:
        return rng.choice(position.moves())


class Engine(NamedTuple):
    """The parts of a game that search. They hold all that is remembered between searches."""

    analyst: Analyst[Any]
    strategies: Mapping[str, Strategy[Any]]
    """How each level that searches plays, by its name."""
    puzzle_maker: PuzzleMaker[Any]
    keep_proofs_in: Callable[[Path], None] = lambda folder: None
    """Takes up the proofs of earlier processes from the data folder, and keeps new ones there."""


class Method(NamedTuple):
    """The way to win that a game's course teaches."""

    pupil: Strategy[Any]
    """Plays by it alone, with no solver."""
    facts: Sequence[Mapping[str, str | list[str]]]
    """All that it asks a player to remember, each with its `kind` first."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game:
    """A game's rules, notation, levels and coach.

    A game remembers nothing: each use of `engine`, `analyst` or `strategy` starts afresh. Whoever
    wants proofs to last from one move or hint to the next keeps the copy that `with_memory` gives.
    """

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
    new_engine: Callable[[], Engine]
    """Imports the searches only when called, so that a window never loads them, or numpy."""
    method: Callable[[], Method] = lambda: Method(AnyMove(), ())
    """Imports the method only when called."""
    diagrams: Callable[[], DiagramReader] = _no_diagrams
    """Loads the reader of a position that stands in a file outside any tag."""
    sketch: Callable[[Position], str] = lambda _: ""
    """Draws a position for someone who reads a message. It is never read back."""
    move_form: Phrase | str = ""
    """Tells such a reader how a move is written, without naming one."""
    symmetries: Callable[[], Sequence[Sequence[int]]] = tuple
    """Lists the maps from cell to cell that change nothing in the game."""
    new_explainer: Callable[[], Explainer[Any]] = Explainer
    """Imports the coach's words only when called."""
    has_draws: bool = False
    """Whether it can end with no winner, so that a draw may be offered."""
    has_exact_lengths: bool = False
    """Whether a verdict's `plies` is the least that will do. If not, it is worded as a bound."""
    plies_to: Callable[[Position], int] = lambda _: 0
    """Counts the moves that lead from `start` to a position, so that numbers can go on from it."""
    _has_memory: bool = False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and other.key == self.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<Game {self.key}>"

    def with_memory(self) -> Game:
        """Return an equal game that keeps one engine, or this one if it already does."""
        if self._has_memory:
            return self
        return replace(self, new_engine=cache(self.new_engine), _has_memory=True)

    @property
    def engine(self) -> Engine:
        """The kept engine, or else a new one."""
        return self.new_engine()

    @cached_property
    def explainer(self) -> Explainer[Any]:
        """What puts proofs into the game's own words."""
        return self.new_explainer()

    @property
    def analyst(self) -> Analyst[Any]:
        """The game's answers to the coach."""
        return self.engine.analyst

    def strategy(self, level_name: str) -> Strategy[Any]:
        """Return how a level or the `PUPIL` plays, or raise `NotationError` if it is neither."""
        if level_name == PUPIL:
            return self.method().pupil
        level = self.level(level_name)
        return level.strategy or self.engine.strategies[level.name]

    def name_move(self, move: Move) -> str:
        """Write a move as `parse_move` reads it."""
        cells = (move.target,) if move.origin is None else (move.origin, move.target)
        return "-".join(self.cell_names[cell] for cell in cells)

    def opponent(self, side: str) -> str:
        """Return the other side, or raise `NotationError` if there is no such side."""
        first, second = self.sides
        return second if find_side(self.sides, side) == first else first

    def theme_of(self, puzzle: Puzzle) -> PuzzleTheme:
        """Return the kind that a puzzle is of."""
        return next(theme for theme in self.puzzle_themes if theme.name == puzzle.theme)

    def level(self, name: str) -> Level:
        """Find a level by name, in any letter case."""
        for level in self.levels:
            if level.name == name.strip().lower():
                return level
        raise NotationError(
            tr(
                'There is no level "{name}". The levels are {levels}.',
                name=excerpt(name),
                levels=listed(level.name for level in self.levels),
            )
        )
