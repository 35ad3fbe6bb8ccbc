"""The marks that every board view draws alike. Each has a shape of its own, not just a colour."""

from __future__ import annotations

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF

GOLD = "#ffd23f"
"""The colour of hints, in every theme."""


def pen(color: str | QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    """Make a pen with round ends."""
    return QPen(QColor(color), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def draw_text(
    painter: QPainter, at: QPointF, size: float, text: str, color: str, *, bold: bool = False
) -> None:
    """Centre text, `size` pixels high, on a point."""
    font = painter.font()
    font.setPixelSize(max(8, round(size)))
    font.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    painter.setFont(font)
    painter.setPen(QColor(color))
    painter.drawText(QRectF(at.x() - 99, at.y() - 99, 198, 198), Qt.AlignmentFlag.AlignCenter, text)


def draw_badge(painter: QPainter, at: QPointF, size: float, text: str, fill: str, ink: str) -> None:
    """Centre a filled pill, with text `size` pixels high, on a point."""
    height = max(8, size) * 1.4
    box = QRectF(0, 0, max(height, max(8, size) * (0.7 * len(text) + 0.6)), height)
    box.moveCenter(at)
    painter.setPen(pen(ink, 1))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, height / 2, height / 2)
    draw_text(painter, at, size, text, ink, bold=True)


def draw_shape(
    painter: QPainter, at: QPointF, radii: list[float], fill: str, outline: str, width: float = 1.5
) -> None:
    """Draw a polygon whose corners, clockwise from the top, lie at `radii` from a point."""
    turn = math.tau / len(radii)
    corners = (QPointF(math.sin(i * turn), -math.cos(i * turn)) * r for i, r in enumerate(radii))
    painter.setPen(pen(outline, width))
    painter.setBrush(QColor(fill))
    painter.drawPolygon(QPolygonF([at + corner for corner in corners]))


def draw_star(painter: QPainter, at: QPointF, radius: float) -> None:
    """Mark a hint."""
    draw_shape(painter, at, [radius, radius * 0.46] * 5, GOLD, "#4a3a00")
