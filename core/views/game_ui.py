"""What a game tells the window about itself. The window never asks which game it is running."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from core.engine import Game, Move, Phrase, Position
from core.model.common.scene import BoardState, Scene
from core.views.board.board_area import ViewSpec
from core.views.board.legend import Mark
from core.views.common.art import PaintPiece

if TYPE_CHECKING:
    from core.model.training.course import Course
    from core.views.coach.idea_panel import IdeaView


class RulesPage(NamedTuple):
    """A part of the rules, and the board that illustrates it."""

    title: Phrase
    text: Phrase
    state: BoardState


class GameUi(NamedTuple):
    """A game, its views, and the words and pictures that go with it."""

    game: Game
    summary: Phrase
    """One line for a desktop's menu."""
    description: Phrase
    """A paragraph for a software centre."""
    views: tuple[ViewSpec, ...]
    """Shown side by side. The last one illustrates the rules."""
    picture_size: tuple[int, int]
    """The room that suits the last view on a phone."""
    diagram_size: tuple[int, int]
    """The room that suits the first view on paper, in 96ths of an inch."""
    activate: Callable[[Position, int | None, int], Move | int | None]
    """Given the selected cell and a clicked one, returns a move or else the new selection."""
    paint_piece: PaintPiece
    """Draws a side's piece as an icon."""
    turn_texts: Mapping[str, Phrase]
    win_texts: Mapping[str, Phrase]
    aims: Mapping[str, Phrase]
    """How each side wins and moves, in one line."""
    no_threats: Phrase
    """What Show Threats says when it has nothing to mark."""
    keys: tuple[tuple[Phrase, Phrase], ...]
    """The board's keys and what they do."""
    rules: Callable[[], tuple[RulesPage, ...]]
    course: Callable[[], Course]
    """Imports the lessons. The first starts from nothing."""
    idea_view: Callable[[Scene], IdeaView]
    """Imports and builds what draws a named idea beside the board."""
    marks: tuple[Mark, ...]
    starts: tuple[tuple[Phrase, Position], ...] = ()
    """The starts that New offers, each with either side to move if the game allows that."""


def is_usual_start(ui: GameUi, position: Position) -> bool:
    """Say whether the pieces stand as in a start that New offers."""
    starts = ui.game.start, *(start for _, start in ui.starts)
    return any(start.pieces() == position.pieces() for start in starts)
