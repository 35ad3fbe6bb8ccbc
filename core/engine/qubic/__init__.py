"""Qubic: tic-tac-toe on a 4×4×4 cube."""

from core.engine.qubic import position
from core.engine.qubic.diagram import DIAGRAMS
from core.engine.qubic.explainer import QubicExplainer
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
from core.engine.rules.game import Game, Level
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
    plies_to=lambda position: len(position.pieces()),
    symmetries=symmetries,
    parse_move=position.parse_move,
    parse_position=position.parse_position,
    arrange=position.arrange,
    levels=(
        Level(
            "starter",
            Phrase("Starter"),
            Phrase("Hardly ever sees a line that crosses the planes."),
            f"{__name__}.levels.starter",
        ),
        Level(
            "newcomer",
            Phrase("Newcomer"),
            Phrase("Sees rows and columns, and now and then another line."),
            f"{__name__}.levels.newcomer",
        ),
        Level(
            "beginner",
            Phrase("Beginner"),
            Phrase("Overlooks half of the lines that cross the planes."),
            f"{__name__}.levels.beginner",
        ),
        Level(
            "learner",
            Phrase("Learner"),
            Phrase("Sees most lines, but never a fork."),
            f"{__name__}.levels.learner",
        ),
        Level(
            "novice",
            Phrase("Novice"),
            Phrase("Wins or blocks when it can, but walks into forks."),
            f"{__name__}.levels.novice",
        ),
        Level(
            "casual",
            Phrase("Casual"),
            Phrase("Seldom overlooks a line, and sometimes sees a fork."),
            f"{__name__}.levels.casual",
        ),
        Level(
            "steady",
            Phrase("Steady"),
            Phrase("Sees half of the forks, and some short chains."),
            f"{__name__}.levels.steady",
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
            Phrase("Your opponent is about to win by threats. Stop that."),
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
    explainer=QubicExplainer(),
    has_draws=True,
)
"""The description of Qubic."""
