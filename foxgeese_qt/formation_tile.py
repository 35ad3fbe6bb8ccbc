"""A small picture of a formation, with its name, and the arrow from one to the next."""

from __future__ import annotations

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from core.engine.foxgeese import SIZE, file_and_rank
from core.engine.foxgeese.formations import Stand
from core.views.board.markers import draw_text, pen
from core.views.common.theme import current_colors, scaled
from foxgeese_qt.marks import draw_alarm

_RANKS = 4
_LONG_NAME = 8  # In letters. Some languages have such.


def tile_height(width: float) -> float:
    """Return how high a tile of some width is."""
    return width * _RANKS / (SIZE + 1) + scaled(17)


def draw_tile(
    painter: QPainter, rect: QRectF, stand: Stand, *, is_lit: bool, is_next: bool
) -> None:
    """Draw the geese as joined dots. The tile is filled if lit, and framed if it can come next."""
    colors = current_colors()
    fill = colors.accent if is_lit else colors.tint if is_next else colors.window
    ink = colors.on_accent if is_lit else colors.text if is_next else colors.muted
    painter.setPen(pen(colors.accent, 1.5) if is_lit or is_next else pen(colors.border, 1))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(rect, scaled(6), scaled(6))
    side = rect.width() / (SIZE + 1)
    places = [file_and_rank(goose) for goose in stand.geese]
    middle = (stand.rank + max(rank for _, rank in places)) / 2
    centre = QPointF(rect.center().x(), rect.top() + scaled(3) + side * _RANKS / 2)
    dots = [centre + QPointF(file - (SIZE - 1) / 2, middle - rank) * side for file, rank in places]
    painter.setPen(pen(ink, side * 0.24))
    painter.drawPolyline(QPolygonF(dots))
    painter.setBrush(QColor(ink))
    for dot in dots:
        painter.drawEllipse(dot, side * 0.36, side * 0.36)
    name_at = QPointF(rect.center().x(), rect.bottom() - scaled(8))
    name = str(stand.formation.title)
    size = scaled(10 if len(name) < _LONG_NAME else 8)
    draw_text(painter, name_at, size, name, ink, bold=is_lit)


def draw_step(
    painter: QPainter, start: QRectF, end: QRectF, *, is_lit: bool, is_answer: bool
) -> None:
    """Draw an arrow between two tiles. That of an answer has the sign of an alarm."""
    colors = current_colors()
    color = colors.bad if is_answer else colors.accent if is_lit else colors.muted
    course = QLineF(_edge(start, end), _edge(end, start))
    head = QLineF(course.p2(), course.p1())
    head.setLength(scaled(7 if is_lit else 5))
    across = QPointF(-head.dy(), head.dx()) * 0.55
    painter.setPen(pen(color, 2.5 if is_lit else 1.2))
    painter.drawLine(course.p1(), head.p2())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    painter.drawPolygon(QPolygonF([head.p1(), head.p2() + across, head.p2() - across]))
    if is_answer:
        is_upright = course.dx() == 0  # Its start is then too near a name.
        at = course.center() + QPointF(scaled(11), 0) if is_upright else course.p1()
        draw_alarm(painter, at, scaled(5))


def _edge(tile: QRectF, other: QRectF) -> QPointF:
    """Find the side or corner of a tile that faces another."""
    inside = tile.adjusted(1, 1, -1, -1)
    x = min(max(other.center().x(), inside.left()), inside.right())
    y = min(max(other.center().y(), inside.top()), inside.bottom())
    return QPointF(x, y)
