"""The two pieces: a cross and a ring, low enough to hide nothing behind them."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache, lru_cache

from PySide6 import QtGui  # Gradients are slow to import, and an empty board has none.
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPixmap,
    QTransform,
)

from core.engine.qubic import O, X
from core.views.board.markers import pen
from core.views.common.art import painted
from core.views.common.theme import current_colors, faded
from qubic_qt.geometry import PieceSize

PaintPart = Callable[[QPainter, str, QColor, PieceSize], None]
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


def _into_cell(size: PieceSize) -> QTransform:
    return QTransform.fromScale(size.width / _CELL, size.height / _CELL)


def paint_piece(painter: QPainter, side: str, color: QColor, size: PieceSize) -> None:
    """Draw a piece around the origin, lying in a cell."""
    depth, path = size.depth, _into_cell(size).map(_shape(side))
    if not depth:
        painter.fillPath(path, color)
        return
    bounds, layers = path.boundingRect(), math.ceil(depth * 1.5)
    flank = QtGui.QLinearGradient(bounds.topLeft(), bounds.topRight())
    flank.setStops([(0, color.darker(125)), (0.3, color.darker(112)), (1, color.darker(165))])
    for layer in range(layers):
        painter.fillPath(path.translated(0, depth * (0.35 - layer / layers)), flank)
    top = path.translated(0, -depth * 0.65)
    painter.fillPath(top.translated(0, max(0.6, depth / 7)), color.lighter(145))  # A glint.
    light = QtGui.QLinearGradient(bounds.topLeft(), bounds.bottomRight())
    light.setStops([(0, color.lighter(132)), (0.5, color.lighter(108)), (1, color)])
    painter.fillPath(top, light)


def paint_shadow(painter: QPainter, side: str, color: QColor, size: PieceSize) -> None:
    """Draw the soft, coloured shadow that a piece casts on its plane."""
    shade = faded(color.darker(150).name(), 0.06)
    painter.save()
    painter.translate(size.depth * 0.25, size.depth * 0.6)
    painter.setTransform(_into_cell(size), combine=True)
    for blur in 0, 35, 75, 115, 155:
        painter.strokePath(_spine(side), pen(shade, _STROKES[side] + blur))
    painter.restore()


@lru_cache(maxsize=8)
def sprite(part: PaintPart, side: str, color: str, size: PieceSize, ratio: float) -> QPixmap:
    """Paint a piece or its shadow in the middle of a picture."""
    half = QSize(round(size.width / 2) + 2, round(size.height / 2 + size.depth) + 2)

    def paint(painter: QPainter) -> None:
        painter.translate(half.width(), half.height())
        part(painter, side, QColor(color), size)

    return painted(half * 2, ratio, paint)


def paint_icon(painter: QPainter, rect: QRectF, side: str, color: str | None = None) -> None:
    """Draw a piece to fill a square, in its own colour or another."""
    size = PieceSize(rect.width() * 1.35, rect.height() * 1.35)
    painter.translate(rect.center())
    paint_piece(painter, side, QColor(color or side_color(side)), size)
    painter.translate(-rect.center())
