"""Qubic, described for the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine import Move, Phrase, Position
from core.engine.qubic import QUBIC, O, X
from core.model.common.scene import Scene
from core.views.board.board_area import ViewSpec
from core.views.game_ui import GameUi
from qubic_qt import teaching
from qubic_qt.marks import MARKS
from qubic_qt.pieces import paint_icon
from qubic_qt.views import FlatView, IsometricView

if TYPE_CHECKING:
    from core.model.training.course import Course
    from core.views.coach.idea_panel import IdeaView


def _activate(position: Position, selection: int | None, cell: int) -> Move | None:
    return None if cell in position.pieces() else Move(cell)


def _course() -> Course:
    from qubic_qt.course import COURSE

    return COURSE


def _idea_view(scene: Scene) -> IdeaView:
    from qubic_qt.flat_plane import FlatPlane

    return FlatPlane(scene)


UI = GameUi(
    game=QUBIC,
    #: For a desktop's menu. It has no full stop.
    summary=Phrase("Play tic-tac-toe on a 4×4×4 cube"),
    description=Phrase(
        "Make four in a line on a cube that is easy to read, against a friend, or a computer that "
        "matches your level, up to play from a proof. A coach gives hints, reviews your games and "
        "sets puzzles."
    ),
    views=(
        ViewSpec("flat", Phrase("&Flat View"), FlatView),
        ViewSpec("cube", Phrase("&3D View"), IsometricView),
    ),
    picture_size=(360, 520),
    diagram_size=(460, 150),
    activate=_activate,
    paint_piece=paint_icon,
    turn_texts={X: Phrase("X to move"), O: Phrase("O to move")},
    win_texts={X: Phrase("X wins"), O: Phrase("O wins")},
    aims=dict.fromkeys(
        QUBIC.sides, Phrase("Four in a straight line wins. Click a cell. Drag the cube to turn it.")
    ),
    no_threats=Phrase("No threats: nobody can win or fork with one move."),
    keys=(
        (Phrase("Arrows", "the arrow keys"), Phrase("Move the cursor in a plane")),
        (Phrase("Page Up, Page Down"), Phrase("Move the cursor between planes")),
        (Phrase("Enter, Space"), Phrase("Play at the cursor")),
        (Phrase("234 Enter"), Phrase("Play plane 2, row 3, column 4")),
        (Phrase("Shift+Arrows"), Phrase("Turn the 3D view")),
    ),
    rules=teaching.rules,
    course=_course,
    idea_view=_idea_view,
    marks=MARKS,
)
"""Qubic, as the window sees it."""
