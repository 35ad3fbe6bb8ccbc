"""Fox and Geese, described for the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine import Phrase
from core.engine.foxgeese import FOX, FOXGEESE, GEESE, SQUARES, FoxGeesePosition
from core.model.common.scene import Scene
from core.views.board.board_area import ViewSpec
from core.views.game_ui import GameUi
from foxgeese_qt import teaching
from foxgeese_qt.marks import MARKS
from foxgeese_qt.painter import paint_piece
from foxgeese_qt.selection import activate
from foxgeese_qt.view import CheckerboardView

if TYPE_CHECKING:
    from core.model.training.course import Course
    from core.views.coach.idea_panel import IdeaView


def _course() -> Course:
    from foxgeese_qt.course import COURSE

    return COURSE


def _idea_view(scene: Scene) -> IdeaView:
    from foxgeese_qt.formation_view import FormationView

    return FormationView(scene)


UI = GameUi(
    game=FOXGEESE,
    #: For a desktop's menu. It has no full stop.
    summary=Phrase("Trap the fox, or slip past the geese"),
    description=Phrase(
        "One fox meets four geese on a checkerboard. Take either side against a friend, or a "
        "computer that matches your level, up to perfect play. A coach gives hints, reviews your "
        "games and sets puzzles."
    ),
    views=(ViewSpec("board", Phrase("Board"), CheckerboardView),),
    picture_size=(400, 400),
    diagram_size=(240, 240),
    activate=activate,
    paint_piece=paint_piece,
    turn_texts={GEESE: Phrase("Geese to move"), FOX: Phrase("Fox to move")},
    win_texts={GEESE: Phrase("The geese win"), FOX: Phrase("The fox wins")},
    aims={
        GEESE: Phrase("Trap the fox to win. Click a goose, then a square."),
        FOX: Phrase("Slip past the geese to win. Click the fox, then a square."),
    },
    no_threats=Phrase("No threats: the fox has no gap to walk to."),
    keys=(
        (Phrase("Arrows", "the arrow keys"), Phrase("Move the cursor")),
        (Phrase("Enter, Space"), Phrase("Select a piece, or move it to the cursor")),
        (Phrase("b1c2 Enter"), Phrase("Move from b1 to c2")),
    ),
    starts=tuple(
        (Phrase("The fox starts on {square}", square=FOXGEESE.cell_names[at]), FoxGeesePosition(at))
        for at in SQUARES[-4:]
    ),
    rules=teaching.rules,
    course=_course,
    idea_view=_idea_view,
    marks=MARKS,
)
"""Fox and Geese, as the window sees it."""
