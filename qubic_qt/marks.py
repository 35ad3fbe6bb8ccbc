"""The signs that the coach puts on Qubic's cells, and the key to them."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from core.engine import Phrase, ThreatKind
from core.engine.qubic import O, X
from core.model.common.scene import BoardState, cells_to_block
from core.views.board.legend import GHOST, REGION, STAR, Mark
from core.views.board.markers import draw_shape, pen
from core.views.common.theme import current_colors
from qubic_qt.pieces import side_color

_CORNERS = {
    ThreatKind.WIN: [1.25] * 3,
    ThreatKind.FORK: [1.1] * 4,
    ThreatKind.THREAT: [0.64, 0.9] * 4,
}


def draw_sign(painter: QPainter, at: QPointF, radius: float, kind: ThreatKind, side: str) -> None:
    """Draw a threat's sign: solid for X, and hollow for O. A pair has only its line."""
    if kind in _CORNERS:
        color = side_color(side)
        fill = color if side == X else current_colors().surface
        radii = [radius * reach for reach in _CORNERS[kind]]
        draw_shape(painter, at, radii, fill, color, max(1.5, radius / 3.5))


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


def _sign(kind: ThreatKind) -> Callable[[QPainter, QRectF], None]:
    return lambda painter, rect: draw_sign(painter, rect.center(), rect.width() * 0.33, kind, X)


def _has(kind: ThreatKind) -> Callable[[BoardState], bool]:
    def is_on(state: BoardState) -> bool:
        hidden = cells_to_block(state) | {state.hint and state.hint.target, *state.pieces}
        return any(mark.kind is kind and mark.cell not in hidden for mark in state.threats)

    return is_on


def _paint_line(painter: QPainter, rect: QRectF) -> None:
    inside = rect.adjusted(3, 4, -3, -4)
    for side, end in (X, inside.bottomLeft()), (O, inside.topRight()):
        painter.setPen(pen(side_color(side), rect.width() / 7))
        painter.drawLine(inside.center(), end)


MARKS = (
    Mark(
        Phrase("block here"),
        Phrase("The side to move must take this cell, or lose at once."),
        lambda painter, rect: draw_shield(painter, rect.center(), rect.width() * 0.45),
        lambda state: bool(cells_to_block(state) - state.pieces.keys()),
    ),
    STAR,
    Mark(
        Phrase("wins"),
        Phrase("This cell completes a line. X's signs are solid, and O's are hollow."),
        _sign(ThreatKind.WIN),
        _has(ThreatKind.WIN),
    ),
    Mark(
        Phrase("fork"),
        Phrase("This cell makes two threats at once."),
        _sign(ThreatKind.FORK),
        _has(ThreatKind.FORK),
    ),
    Mark(
        Phrase("threat"),
        Phrase("This cell makes three in an open line."),
        _sign(ThreatKind.THREAT),
        _has(ThreatKind.THREAT),
    ),
    Mark(
        Phrase("line at stake"),
        Phrase(
            "A line that the coach speaks of, in the colour of the side that has pieces on it. "
            "A fork's second line is dotted."
        ),
        _paint_line,
        lambda state: any(threat.line for threat in state.threats),
    ),
    REGION,
    GHOST,
)
