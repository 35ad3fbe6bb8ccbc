"""The two pieces: a cross and a ring, low enough to hide nothing behind them."""

from __future__ import annotations

import math
from collections.abc import Callable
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

from core.engine.qubic import O, X
from core.views.board.markers import pen
from core.views.common.theme import current_colors, faded

PaintPart = Callable[[QPainter, str, QTransform, float], None]
"""`paint_piece` or `paint_shadow`."""

_CELL = 1000  # Pieces are shaped this large, where Qt's flattening of curves cannot show.
_STROKES = {X: 160, O: 145}


def side_color(side: str) -> str:
    """Return a side's colour in the current theme."""
    return current_colors().first if side == X else current_colors().second


@cache
def _spine(side: str) -> QPainterPath:
    """Trace the middle of a piece's strokes, in a cell that is `_CELL` wide."""
    path = QPainterPath()
    if side == X:
        for lean in -215, 215:
            path.moveTo(-lean, -215)
            path.lineTo(lean, 215)
    else:
        path.addEllipse(QPointF(), 255, 255)
    return path


@cache
def _shape(side: str) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(_STROKES[side])
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    return stroker.createStroke(_spine(side))


def _into_cell(cell_shape: QTransform) -> QTransform:
    return QTransform.fromScale(1 / _CELL, 1 / _CELL) * cell_shape


def paint_piece(painter: QPainter, side: str, cell_shape: QTransform, depth: float) -> None:
    """Draw a piece around the origin, lying in a cell and `depth` pixels thick."""
    color, path = QColor(side_color(side)), _into_cell(cell_shape).map(_shape(side))
    if not depth:
        painter.fillPath(path, color)
        return
    bounds, layers = path.boundingRect(), math.ceil(depth * 2)
    flank = QLinearGradient(bounds.topLeft(), bounds.topRight())
    flank.setStops([(0, color.darker(125)), (0.3, color.darker(112)), (1, color.darker(165))])
    for layer in range(layers):
        painter.fillPath(path.translated(0, depth * (0.35 - layer / layers)), flank)
    top = path.translated(0, -depth * 0.65)
    painter.fillPath(top.translated(0, max(0.6, depth / 7)), color.lighter(145))  # A glint.
    light = QLinearGradient(bounds.topLeft(), bounds.bottomRight())
    light.setStops([(0, color.lighter(132)), (0.5, color.lighter(108)), (1, color)])
    painter.fillPath(top, light)


def paint_shadow(painter: QPainter, side: str, cell_shape: QTransform, depth: float) -> None:
    """Draw the soft, coloured shadow that a piece casts on the glass."""
    shade = faded(QColor(side_color(side)).darker(150).name(), 0.06)
    painter.save()
    painter.translate(depth * 0.25, depth * 0.6)
    painter.setTransform(_into_cell(cell_shape), combine=True)
    for blur in 0, 35, 75, 115, 155:
        painter.strokePath(_spine(side), pen(shade, _STROKES[side] + blur))
    painter.restore()


def paint_icon(painter: QPainter, rect: QRectF, side: str) -> None:
    """Draw a piece to fill a square."""
    painter.translate(rect.center())
    paint_piece(painter, side, QTransform.fromScale(rect.width() * 1.35, rect.height() * 1.35), 0)
    painter.translate(-rect.center())
