"""The signs that the coach puts on Qubic's cells, and the key to them."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from core.engine import Phrase, ThreatKind
from core.engine.qubic import O, X
from core.model.common.scene import BoardState, cells_to_block
from core.views.board.legend import GHOST, REGION, STAR, Mark
from core.views.board.markers import draw_shape, pen
from core.views.common.theme import current_colors, faded
from qubic_qt.pieces import paint_icon, side_color


def signs_of(state: BoardState) -> list[tuple[int, str]]:
    """List the cells, with no other mark, where a side would win or fork. Each has its side."""
    taken = cells_to_block(state) | {state.hint and state.hint.target, *state.pieces}
    kinds = ThreatKind.WIN, ThreatKind.FORK
    found = {(threat.cell, threat.side) for threat in state.threats if threat.kind in kinds}
    return sorted((cell, side) for cell, side in found if cell not in taken)


def draw_sign(painter: QPainter, at: QPointF, radius: float, side: str) -> None:
    """Draw a diamond that bears a side's piece."""
    surface, half = current_colors().surface, QPointF(radius, radius) * 0.42
    draw_shape(painter, at, [radius] * 4, side_color(side), surface, 1)
    paint_icon(painter, QRectF(at - half, at + half), side, surface)


def draw_shield(painter: QPainter, at: QPointF, radius: float) -> None:
    """Draw the sign of a cell that must be blocked."""
    colors, shield = current_colors(), QPainterPath(at + QPointF(0, -1) * radius)
    shield.lineTo(at + QPointF(0.85, -0.65) * radius)
    shield.quadTo(at + QPointF(0.9, 0.6) * radius, at + QPointF(0, 1.1) * radius)
    shield.quadTo(at + QPointF(-0.9, 0.6) * radius, at + QPointF(-0.85, -0.65) * radius)
    shield.closeSubpath()
    painter.setPen(pen(colors.surface, max(1.2, radius / 6)))
    painter.setBrush(QColor(colors.bad))
    painter.drawPath(shield)
    painter.setPen(pen(colors.surface, radius / 3.6))
    painter.drawLine(at + QPointF(0, -0.5) * radius, at + QPointF(0, 0.1) * radius)
    painter.drawPoint(at + QPointF(0, 0.55) * radius)


def _paint_line(painter: QPainter, rect: QRectF) -> None:
    inside = rect.adjusted(3, 4, -3, -4)
    for side, end in (X, inside.bottomLeft()), (O, inside.topRight()):
        painter.setPen(pen(side_color(side), rect.width() / 7))
        painter.drawLine(inside.center(), end)


def _paint_lit_cell(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(pen(current_colors().good, 1.5))
    painter.setBrush(faded(current_colors().good, 0.3))
    painter.drawRect(rect.adjusted(2, 2, -2, -2))


MARKS = (
    Mark(
        Phrase("block here"),
        Phrase("The side to move must take this cell, or lose at once."),
        lambda painter, rect: draw_shield(painter, rect.center(), rect.width() * 0.45),
        lambda state: bool(cells_to_block(state) - state.pieces.keys()),
    ),
    STAR,
    Mark(
        Phrase("win or fork"),
        Phrase("Here the side in the diamond would complete a line, or make two threats at once."),
        lambda painter, rect: draw_sign(painter, rect.center(), rect.width() * 0.52, X),
        lambda state: bool(signs_of(state)),
    ),
    Mark(
        Phrase("line to watch"),
        Phrase(
            "Four cells in a row that matter now, in the colour of the side that has pieces "
            "there. A second line is dotted."
        ),
        _paint_line,
        lambda state: any(threat.line for threat in state.threats),
    ),
    Mark(
        Phrase("the idea"),
        Phrase("The plane that is spoken of. The cells that make the idea have a frame."),
        _paint_lit_cell,
        lambda state: bool(state.idea and (state.idea.area or state.idea.cells)),
    ),
    REGION,
    GHOST,
)
