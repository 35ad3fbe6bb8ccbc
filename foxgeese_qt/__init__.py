"""The window of Fox and Geese: a checkerboard on the shared shell."""

from collections.abc import Sequence

from core.engine import Phrase
from core.engine.foxgeese import FOX, FOXGEESE, GEESE, SQUARES, FoxGeesePosition
from core.shell import GameApp, ViewSpec, run_app
from foxgeese_qt import _teaching
from foxgeese_qt._painter import paint_piece
from foxgeese_qt._selection import activate
from foxgeese_qt._view import CheckerboardView

__all__ = ["APP", "main"]

APP = GameApp(
    game=FOXGEESE,
    views=(ViewSpec("board", Phrase("Board"), CheckerboardView),),
    activate=activate,
    paint_piece=paint_piece,
    turn_texts={GEESE: Phrase("Geese to move"), FOX: Phrase("Fox to move")},
    win_texts={GEESE: Phrase("The geese win"), FOX: Phrase("The fox wins")},
    how_to_move=Phrase("Click a piece and then its square, or drag it there."),
    keys=(
        (Phrase("Arrows"), Phrase("Move the cursor")),
        (Phrase("Enter, Space"), Phrase("Select a piece, or move it to the cursor")),
        (Phrase("b1c2 Enter"), Phrase("Move from b1 to c2")),
    ),
    threats_legend=Phrase("• the fox can walk here · ▼ a gap in the line"),
    starts=tuple(
        (Phrase("The fox starts on {square}", square=FOXGEESE.cell_names[at]), FoxGeesePosition(at))
        for at in SQUARES[-4:]
    ),
    rules=_teaching.rules,
    lesson=_teaching.lesson,
)
"""Fox and Geese, as the shell sees it."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `foxgeese` command and return its exit status."""
    return run_app(APP, arguments)
