"""A picture of one position, with the players' names and the side to move."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from core.model.common.scene import BoardState
from core.model.share.sharing import Choices, Subject
from core.views.common.art import painted
from core.views.common.theme import THEMES, drawing_for
from core.views.game_ui import GameUi
from core.views.share.commentary import Commentary, standing
from core.views.share.diagrams import Diagrams
from core.views.share.strips import Run, Strip, moved, paragraph, stacked, together

WIDTH = 440
_MARGIN = 20
_PIECE = 24
_RATIO = 2.5
_COLORS = THEMES["light"]


def picture(ui: GameUi, subject: Subject, choices: Choices) -> QImage:
    """Draw the position on show."""
    tree, node = subject.tree, subject.node
    state, lines = _state(subject, choices), [Run(str(ui.game.title), color=_COLORS.muted)]
    strips, outcome = [], state.position.outcome if state.position else None
    if tree and node:
        commentary, outcome = Commentary(ui, tree), node.outcome
        strips.append(players(commentary))
        text = f"{commentary.cause(node)}\n{commentary.occasion}".strip()
        lines = [Run(text, color=_COLORS.muted)]
    strips.append(board(ui, state, flipped=subject.flipped))
    if state.position:
        words = Run(standing(ui, state.position, outcome), bold=True, color=_COLORS.text)
        strips += paragraph([words], WIDTH - 2 * _MARGIN, 20, centred=True)
    strips += paragraph(lines, WIDTH - 2 * _MARGIN, 12, centred=True)
    return framed_image(stacked(strips))


def players(commentary: Commentary) -> Strip:
    """Write each name beside its side's piece."""
    rows = []
    for side in commentary.tree.game.sides:
        name = Run(commentary.name(side), bold=True, color=_COLORS.text)
        text = stacked(paragraph([name], WIDTH - 2 * _MARGIN - _PIECE - 10, 17))

        def paint(painter: QPainter, side: str = side) -> None:
            commentary.ui.paint_piece(painter, QRectF(0, 0, _PIECE, _PIECE), side)

        rows.append(together(Strip(_PIECE + 4, paint), moved(text, _PIECE + 10, 2)))
    return stacked(rows)


def board(ui: GameUi, state: BoardState, *, flipped: bool) -> Strip:
    """Draw the board in the middle of the picture's width."""
    diagrams = Diagrams.for_screen(ui, flipped=flipped)
    room = QRectF(0, 8, WIDTH - 2 * _MARGIN, diagrams.size.height())
    return Strip(room.height() + 16, lambda painter: diagrams.paint(painter, room, state))


def framed_image(strip: Strip) -> QImage:
    """Paint on the light theme's window, with a margin."""
    size = QSize(WIDTH, round(strip.height) + 2 * _MARGIN)

    def paint(painter: QPainter) -> None:
        painter.fillRect(0, 0, size.width() + 1, size.height() + 1, QColor(_COLORS.window))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        moved(strip, _MARGIN, _MARGIN).paint(painter)

    with drawing_for("light"):
        return painted(size, _RATIO, paint).toImage()


def _state(subject: Subject, choices: Choices) -> BoardState:
    state, tree, node = subject.board, subject.tree, subject.node
    assert state
    if not choices.marks:
        state = BoardState(pieces=state.pieces, position=state.position, last_move=state.last_move)
    if choices.numbers and tree and node:
        played = [(tree.move_number(at.ply - 1), at.move) for at in node.path() if at.move]
        state = replace(state, numbered=tuple(played))
    return state
