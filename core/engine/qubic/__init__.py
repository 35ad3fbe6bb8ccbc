"""Qubic: tic-tac-toe on a 4×4×4 cube."""

from functools import cache
from typing import Any

from core.engine.qubic import position
from core.engine.qubic.cube import (
    CELL_COUNT,
    CELL_NAMES,
    LINES,
    SIZE,
    cell_at,
    coordinates,
    lines_through,
    symmetries,
)
from core.engine.qubic.position import O, QubicPosition, X
from core.engine.qubic.quick_levels import Fallible, Novice
from core.engine.rules.explainer import Explainer
from core.engine.rules.game import Engine, Game, Level, Method
from core.engine.rules.position import DiagramReader, Position
from core.engine.rules.puzzle import PuzzleTheme
from core.engine.text import Phrase

__all__ = [
    "CELL_COUNT",
    "LINES",
    "QUBIC",
    "SIZE",
    "O",
    "QubicPosition",
    "X",
    "cell_at",
    "coordinates",
    "lines_through",
]


@cache
def _diagrams() -> DiagramReader:
    from core.engine.qubic.diagram import DIAGRAMS

    return DIAGRAMS


def _sketch(drawn: Position) -> str:
    from core.engine.qubic.sketch import sketch

    return sketch(drawn)


def _method() -> Method:
    from core.engine.qubic.method.facts import method

    return method()


def _new_explainer() -> Explainer[Any]:
    from core.engine.qubic.explainer import QubicExplainer

    return QubicExplainer()


def _new_engine() -> Engine:
    from core.engine.qubic import analyst, levels, puzzles
    from core.engine.qubic.search.forcing import ForcingSearch
    from core.engine.qubic.search.proofs import Proofs
    from core.engine.qubic.search.shelf import Shelves

    shelves, forcing = Shelves(), ForcingSearch()
    coach = analyst.QubicAnalyst(Proofs(shelves.coach, shelves.master), forcing)
    return Engine(coach, levels.strategies(shelves, forcing), puzzles, shelves.store_in)


QUBIC = Game(
    key="qubic",
    name="Qubic",
    title=Phrase("Qubic"),
    sides=(X, O),
    side_titles={X: Phrase("X"), O: Phrase("O")},
    cell_names=CELL_NAMES,
    start=QubicPosition(),
    move_pattern=position.MOVE_PATTERN,
    diagrams=_diagrams,
    sketch=_sketch,
    #: Goes into a message to a friend. Add no example, which would be read as their move.
    move_form=Phrase("Write it as three digits: plane, row, column."),
    plies_to=lambda position: len(position.pieces()),
    symmetries=symmetries,
    parse_move=position.parse_move,
    parse_position=position.parse_position,
    arrange=position.arrange,
    levels=(
        Level(
            "starter",
            Phrase("Starter", "a level"),
            Phrase("Hardly ever sees a line that crosses the planes."),
            Fallible(blindness=0.95, foresight=0, randomness=20),
        ),
        Level(
            "newcomer",
            Phrase("Newcomer"),
            Phrase("Sees rows and columns, and now and then another line."),
            Fallible(blindness=0.78, foresight=0, randomness=22),
        ),
        Level(
            "beginner",
            Phrase("Beginner"),
            Phrase("Misses half of the lines that cross the planes."),
            Fallible(blindness=0.57, foresight=0, randomness=22),
        ),
        Level(
            "learner",
            Phrase("Learner"),
            Phrase("Sees most lines, but never a fork."),
            Fallible(blindness=0.345, foresight=0, randomness=20),
        ),
        Level(
            "novice",
            Phrase("Novice"),
            Phrase("Wins or blocks when it can, but walks into forks."),
            Novice(),
        ),
        Level(
            "casual",
            Phrase("Casual", "a level"),
            Phrase("Hardly ever misses a line, and sometimes sees a fork."),
            Fallible(blindness=0.11, foresight=0.2, randomness=12),
        ),
        Level(
            "steady",
            Phrase("Steady", "a level"),
            Phrase("Sees half of the forks, and some short chains."),
            Fallible(blindness=0.045, foresight=0.52, randomness=12),
        ),
        Level(
            "intermediate",
            Phrase("Intermediate"),
            Phrase("Looks a few moves ahead, making and stopping forks."),
        ),
        Level(
            "expert", Phrase("Expert"), Phrase("Sees every chain of threats, its own and yours.")
        ),
        Level(
            "master",
            Phrase("Master"),
            Phrase("Plans far ahead. Going first, it cannot be beaten."),
            unbeatable_as=X,
        ),
    ),
    puzzle_themes=(
        PuzzleTheme("forcing", Phrase("Chain of threats"), Phrase("Win with a chain of threats.")),
        PuzzleTheme(
            "shape",
            Phrase("Find the shape"),
            Phrase("Three of your pieces make a winning shape in one plane. Find it, and win."),
        ),
        PuzzleTheme(
            "defence",
            Phrase("Find the defence"),
            Phrase("Your opponent is about to win by threats. Stop that."),
            moves=1,
        ),
        PuzzleTheme(
            "quiet",
            Phrase("Prepare the win"),
            Phrase("No chain of threats wins yet. Get one ready, then win."),
        ),
    ),
    new_engine=_new_engine,
    method=_method,
    new_explainer=_new_explainer,
    has_draws=True,
)
"""The description of Qubic."""
