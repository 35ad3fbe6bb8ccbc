"""The signs that the coach puts on the checkerboard, and the key to them."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from core.engine import Phrase, ThreatKind
from core.views.board.legend import GHOST, REGION, STAR, Mark
from core.views.board.markers import draw_shape, pen
from core.views.common.theme import faded

ORANGE = "#ffa347"


def draw_gap(painter: QPainter, at: QPointF, side: float, *, upward: bool = False) -> None:
    """Mark a gap, on a square of some size, by pointing the way that the fox would go."""
    radii = [side * 0.26, side * 0.13] if upward else [side * 0.13, side * 0.26]
    draw_shape(painter, at, radii * 3, ORANGE, "#f3e7d3")


def draw_path(painter: QPainter, points: list[QPointF], side: float) -> None:
    """Draw the fox's way to a gap."""
    for opacity, width in (0.25, 0.22), (0.95, 0.07):
        painter.setPen(pen(faded(ORANGE, opacity), side * width))
        painter.drawPolyline(QPolygonF(points))


def _paint_path(painter: QPainter, rect: QRectF) -> None:
    inside = rect.adjusted(4, 3, -4, -3)
    bend = QPointF(inside.right(), inside.center().y())
    draw_path(painter, [inside.topLeft(), bend, inside.bottomLeft()], rect.width() * 1.5)


MARKS = (
    STAR,
    Mark(
        Phrase("gap"),
        Phrase("Here the fox passes the line of geese."),
        lambda painter, rect: draw_gap(painter, rect.center(), rect.width() * 2),
        lambda state: any(threat.kind is ThreatKind.GAP for threat in state.threats),
    ),
    Mark(
        Phrase("the fox's way"),
        Phrase("The fox's way to a gap, against the best defence."),
        _paint_path,
        lambda state: any(len(threat.line) > 1 for threat in state.threats),
    ),
    REGION,
    GHOST,
)
