"""The signs that the coach puts on the checkerboard, and the key to them."""

from __future__ import annotations

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from core.engine import Phrase, ThreatKind
from core.engine.foxgeese.board import GOOSE_COUNT
from core.engine.rules.idea import Idea
from core.views.board.legend import GHOST, REGION, STAR, Mark
from core.views.board.markers import draw_shape, pen
from core.views.common.theme import faded

ORANGE = "#ffa347"
TEAL = "#46e0c0"
VIOLET = "#c9a2ff"
_ALARM_RED = "#d92d3a"


def draw_gap(painter: QPainter, at: QPointF, side: float, *, upward: bool = False) -> None:
    """Mark a gap, on a square of some size, by pointing the way that the fox would go."""
    radii = [side * 0.26, side * 0.13] if upward else [side * 0.13, side * 0.26]
    draw_shape(painter, at, radii * 3, ORANGE, "#f3e7d3")


def draw_path(painter: QPainter, points: list[QPointF], side: float) -> None:
    """Draw the fox's way to a gap."""
    for opacity, width in (0.25, 0.22), (0.95, 0.07):
        painter.setPen(pen(faded(ORANGE, opacity), side * width))
        painter.drawPolyline(QPolygonF(points))


def is_formation(idea: Idea | None) -> bool:
    """Tell a formation, which has a square for each goose, from a trap, which has fewer."""
    return idea is not None and len(idea.cells) == GOOSE_COUNT


def draw_formation(
    painter: QPainter, points: list[QPointF], side: float, color: str = TEAL
) -> None:
    """Ring the squares of a formation, and join the rings."""
    radius = side * 0.45
    painter.setPen(pen(color, side * 0.08))
    for link in (QLineF(start, end) for start, end in pairwise(points)):
        inset = radius / link.length()
        painter.drawLine(link.pointAt(inset), link.pointAt(1 - inset))
    painter.setPen(pen(color, max(1.5, side * 0.05)))
    painter.setBrush(faded(color, 0.22))
    for point in points:
        painter.drawEllipse(point, radius, radius)


def draw_alarm(painter: QPainter, at: QPointF, radius: float) -> None:
    """Draw a white exclamation mark on a red disc."""
    painter.setPen(pen("#ffffff", radius * 0.12))
    painter.setBrush(QColor(_ALARM_RED))
    painter.drawEllipse(at, radius, radius)
    painter.setPen(pen("#ffffff", radius * 0.3))
    painter.drawLine(at - QPointF(0, radius * 0.5), at + QPointF(0, radius * 0.05))
    painter.drawPoint(at + QPointF(0, radius * 0.52))


def draw_trap(painter: QPainter, at: QPointF, side: float, color: str = VIOLET) -> None:
    """Mark a square on which a trap works with a dotted ring."""
    painter.setPen(pen(color, max(1.5, side * 0.06), Qt.PenStyle.DotLine))
    painter.setBrush(faded(color, 0.22))
    painter.drawEllipse(at, side * 0.43, side * 0.43)


def _paint_formation(painter: QPainter, rect: QRectF) -> None:
    inside = rect.adjusted(4, 5, -4, -5)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#282120"))
    painter.drawRoundedRect(rect, 3, 3)
    draw_formation(painter, [inside.bottomLeft(), inside.topRight()], rect.width() * 0.4)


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
    Mark(
        Phrase("formation"),
        Phrase("The geese of the formation stand in these rings."),
        _paint_formation,
        lambda state: is_formation(state.idea),
    ),
    Mark(
        Phrase("alarm square"),
        Phrase("With the fox here, the formation takes its other step."),
        lambda painter, rect: draw_alarm(painter, rect.center(), rect.width() * 0.42),
        lambda state: bool(state.idea and state.idea.area),
    ),
    Mark(
        Phrase("trap"),
        Phrase("Here the fox's trap works."),
        lambda painter, rect: draw_trap(painter, rect.center(), rect.width()),
        lambda state: state.idea is not None and not is_formation(state.idea),
    ),
    REGION,
    GHOST,
)
