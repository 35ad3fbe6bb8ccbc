"""Qubic: tic-tac-toe on a 4×4×4 cube. The searches are in `core.engine.qubic.solver`."""

from core.engine.game import Game, Level
from core.engine.puzzle import PuzzleTheme
from core.engine.qubic import position
from core.engine.qubic.diagram import DIAGRAMS
from core.engine.qubic.lines import (
    CELL_COUNT,
    CELL_NAMES,
    LINES,
    SIZE,
    cell_at,
    coordinates,
    lines_through,
)
from core.engine.qubic.position import O, QubicPosition, X
from core.engine.qubic.symmetry import symmetries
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

QUBIC = Game(
    key="qubic",
    name="Qubic",
    title=Phrase("Qubic"),
    sides=(X, O),
    side_titles={X: Phrase("X"), O: Phrase("O")},
    cell_names=CELL_NAMES,
    start=QubicPosition(),
    move_pattern=position.MOVE_PATTERN,
    diagrams=DIAGRAMS,
    symmetries=symmetries,
    parse_move=position.parse_move,
    parse_position=position.parse_position,
    arrange=position.arrange,
    levels=(
        Level(
            "novice",
            Phrase("Novice"),
            Phrase("Wins or blocks when it can, but walks into forks."),
            f"{__name__}.levels.novice",
        ),
        Level(
            "intermediate",
            Phrase("Intermediate"),
            Phrase("Looks a few moves ahead, making and stopping forks."),
            f"{__name__}.levels.intermediate",
        ),
        Level(
            "expert",
            Phrase("Expert"),
            Phrase("Sees every chain of threats, its own and yours."),
            f"{__name__}.levels.expert",
        ),
        Level(
            "master",
            Phrase("Master"),
            Phrase("Plays from proofs. Going first, it cannot be beaten."),
            f"{__name__}.levels.master",
            unbeatable_as=X,
        ),
    ),
    puzzle_themes=(
        PuzzleTheme("forcing", Phrase("Forcing win"), Phrase("Win with a chain of threats.")),
        PuzzleTheme(
            "defence",
            Phrase("Only defence"),
            Phrase("Find the only move that stops a chain of threats."),
            moves=1,
        ),
        PuzzleTheme(
            "quiet",
            Phrase("Quiet win"),
            Phrase("No chain of threats wins yet. Prepare one, then win."),
        ),
    ),
    puzzle_module=f"{__name__}.puzzles",
    analyst_module=f"{__name__}.analyst",
)
"""The description of Qubic."""
