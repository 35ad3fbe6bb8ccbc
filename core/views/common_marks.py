"""The key to the marks that every game has."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.engine import Phrase
from core.views.game_app import Mark
from core.views.markers import GOLD, draw_badge, draw_star, pen
from core.views.theme import current_colors, faded


def _paint_region(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(pen(GOLD, 1.5))
    painter.setBrush(faded(GOLD, 0.35))
    painter.drawRect(rect.adjusted(2, 2, -2, -2))


def _paint_number(painter: QPainter, rect: QRectF) -> None:
    colors = current_colors()
    draw_badge(painter, rect.center(), rect.height() * 0.6, "1", colors.text, colors.surface)


STAR = Mark(
    Phrase("coach's move"),
    Phrase("The move that the coach suggests or, in a review, would have played."),
    lambda painter, rect: draw_star(painter, rect.center(), rect.width() * 0.48),
    lambda picture: picture.hint is not None,
)
REGION = Mark(
    Phrase("look here"),
    Phrase("A hint's move is among these cells."),
    _paint_region,
    lambda picture: bool(picture.region),
)
GHOST = Mark(
    Phrase("order of play"),
    Phrase("Faint, numbered pieces are a line of play that is only shown."),
    _paint_number,
    lambda picture: bool(picture.ghosts),
)
