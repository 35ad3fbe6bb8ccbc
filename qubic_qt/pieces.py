"""The two pieces: a cross and a ring, low enough to hide nothing behind them."""

from __future__ import annotations

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QTransform,
)

from core.engine.qubic import X
from core.shell import current_colors


def side_color(side: str) -> str:
    """Return a side's colour in the current theme."""
    return current_colors().first if side == X else current_colors().second


@cache
def _shape(side: str) -> QPainterPath:
    """Outline a piece in a cell 1000 wide, where Qt's flattening of curves cannot show."""
    path = QPainterPath()
    if side == X:
        for lean in -215, 215:
            path.moveTo(-lean, -215)
            path.lineTo(lean, 215)
    else:
        path.addEllipse(QPointF(), 255, 255)
    stroker = QPainterPathStroker()
    stroker.setWidth(160 if side == X else 145)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    return stroker.createStroke(path)


def paint_piece(painter: QPainter, side: str, cell_shape: QTransform, depth: float) -> None:
    """Draw a piece around the origin, lying in a cell and `depth` pixels thick."""
    color = QColor(side_color(side))
    path = (QTransform.fromScale(0.001, 0.001) * cell_shape).map(_shape(side))
    if not depth:
        painter.fillPath(path, color)
        return
    layers = math.ceil(depth * 1.5)
    painter.fillPath(path.translated(depth * 0.3, depth * 0.8), QColor(0, 0, 0, 40))
    for layer in range(layers):
        painter.fillPath(path.translated(0, depth * (0.4 - layer / layers)), color.darker(155))
    top = path.translated(0, -depth * 0.6)
    light = QLinearGradient(top.boundingRect().topLeft(), top.boundingRect().bottomRight())
    light.setColorAt(0, color.lighter(122))
    light.setColorAt(1, color)
    painter.fillPath(top, light)


def paint_icon(painter: QPainter, rect: QRectF, side: str) -> None:
    """Draw a piece to fill a square."""
    painter.translate(rect.center())
    paint_piece(painter, side, QTransform.fromScale(rect.width() * 1.35, rect.height() * 1.35), 0)
    painter.translate(-rect.center())
