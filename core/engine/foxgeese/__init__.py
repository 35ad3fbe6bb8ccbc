"""Fox and Geese on a checkerboard."""

from functools import cache
from typing import Any

from core.engine.foxgeese import position
from core.engine.foxgeese.board import SIZE, SQUARE_NAMES, SQUARES, file_and_rank, square_at
from core.engine.foxgeese.position import FOX, GEESE, FoxGeesePosition
from core.engine.rules.explainer import Explainer
from core.engine.rules.game import AnyMove, Engine, Game, Level, Method
from core.engine.rules.position import DiagramReader, Position
from core.engine.rules.puzzle import PuzzleTheme
from core.engine.text import Phrase

__all__ = [
    "FOX",
    "FOXGEESE",
    "GEESE",
    "SIZE",
    "SQUARES",
    "FoxGeesePosition",
    "file_and_rank",
    "square_at",
]


@cache
def _diagrams() -> DiagramReader:
    from core.engine.foxgeese.diagram import DIAGRAMS

    return DIAGRAMS


def _sketch(drawn: Position) -> str:
    from core.engine.foxgeese.sketch import sketch

    return sketch(drawn)


def _method() -> Method:
    from core.engine.foxgeese.method import METHOD

    return METHOD


def _new_explainer() -> Explainer[Any]:
    from core.engine.foxgeese.explainer import FoxGeeseExplainer

    return FoxGeeseExplainer()


def _new_engine() -> Engine:
    from core.engine.foxgeese import analyst, levels, puzzles
    from core.engine.foxgeese.lookahead import Lookahead

    lookahead = Lookahead()
    return Engine(analyst.FoxGeeseAnalyst(lookahead), levels.strategies(lookahead), puzzles)


FOXGEESE = Game(
    key="foxgeese",
    name="Fox and Geese",
    title=Phrase("Fox and Geese"),
    sides=(GEESE, FOX),
    #: The names of the sides fill {side}, as labels that are never declined.
    side_titles={GEESE: Phrase("Geese"), FOX: Phrase("Fox")},
    cell_names=SQUARE_NAMES,
    start=FoxGeesePosition(),
    move_pattern=position.MOVE_PATTERN,
    diagrams=_diagrams,
    sketch=_sketch,
    #: Goes into a message to a friend. Add no example, which would be read as their move.
    move_form=Phrase("Write it as two squares with a dash: from-to."),
    plies_to=position.plies_to,
    parse_move=position.parse_move,
    parse_position=position.parse_position,
    arrange=position.arrange,
    levels=(
        Level("random", Phrase("Random", "a level"), Phrase("Moves without any plan."), AnyMove()),
        Level(
            "newcomer", Phrase("Newcomer"), Phrase("Its geese drift apart, and its fox wanders.")
        ),
        Level(
            "beginner",
            Phrase("Beginner"),
            Phrase("Its geese keep a loose line; its fox heads down."),
        ),
        Level(
            "learner",
            Phrase("Learner"),
            Phrase("Its geese stay together; its fox takes an open gap."),
        ),
        Level(
            "progressive",
            Phrase("Progressive", "a level"),
            Phrase("Its geese march by rote. Its fox, the Charger, runs at gaps."),
        ),
        Level(
            "steady",
            Phrase("Steady", "a level"),
            Phrase("Its geese close a near gap. Its fox, the Creeper, hugs the sides."),
        ),
        Level(
            "skilled",
            Phrase("Skilled"),
            Phrase("Its geese see three moves ahead. Its fox, the Lurker, hangs back."),
        ),
        Level(
            "expert",
            Phrase("Expert"),
            Phrase("Its geese seldom slip. Its fox, the Hunter, stalks the last goose."),
        ),
        Level(
            "perfect",
            Phrase("Perfect", "a level"),
            Phrase("Its geese cannot be beaten. Its fox, the Trickster, invites slips."),
            unbeatable_as=GEESE,
        ),
    ),
    puzzle_themes=(
        PuzzleTheme(
            "break-through", Phrase("Break through"), Phrase("Get the fox past the geese.")
        ),
        PuzzleTheme(
            "hold-the-line",
            Phrase("Hold the line"),
            Phrase("Keep the fox in for three moves."),
            moves=3,
        ),
        PuzzleTheme(
            "formation",
            Phrase("Formations"),
            Phrase("Know your formation, and keep the fox in for three moves."),
            moves=3,
        ),
    ),
    new_engine=_new_engine,
    method=_method,
    new_explainer=_new_explainer,
    has_exact_lengths=True,
)
"""The description of Fox and Geese."""
