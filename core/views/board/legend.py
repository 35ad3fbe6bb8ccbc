"""The coach's marks, and the line under the board that names those on show."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.engine import Phrase, tr
from core.engine.text import sentences
from core.model.coach.coach import Coach
from core.model.common.scene import BoardState, Scene
from core.views.board.markers import GOLD, draw_badge, draw_star, pen
from core.views.common.theme import current_colors, faded


class Mark(NamedTuple):
    """Something that the coach draws on the board, for the key."""

    name: Phrase
    meaning: Phrase
    paint: Callable[[QPainter, QRectF], object]
    """Draws it to fill a square."""
    is_on: Callable[[BoardState], bool]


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
    lambda state: state.hint is not None,
)
REGION = Mark(
    Phrase("look here"),
    Phrase("A hint's move is among these cells."),
    _paint_region,
    lambda state: bool(state.region),
)
GHOST = Mark(
    Phrase("order of play"),
    Phrase("Faint pieces show moves that could follow, numbered in order."),
    _paint_number,
    lambda state: bool(state.ghosts),
)


_GAP = 14


class Legend(QWidget):
    """Draws and names the marks that are on the board now. It keeps its room even when empty."""

    def __init__(
        self, marks: tuple[Mark, ...], no_threats: Phrase, scene: Scene, coach: Coach
    ) -> None:
        super().__init__()
        self.shown: list[Mark] = []
        self.remark = ""
        """What stands after the marks."""
        self._marks, self._no_threats, self._scene, self._coach = marks, no_threats, scene, coach
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(tr("Key to the marks"))
        scene.changed.connect(self._follow)
        coach.changed.connect(self._follow)

    def sizeHint(self) -> QSize:
        """Ask for one line."""
        return QSize(100, self.fontMetrics().height() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw each mark before its name."""
        left, side = 4.0, self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for mark in self.shown:
                painter.save()
                mark.paint(painter, QRectF(left, 0, side, side))
                painter.restore()
                left = self._write(painter, left + side + 3, str(mark.name))
            self._write(painter, left, self.remark)

    def _write(self, painter: QPainter, left: float, text: str) -> float:
        place = QRectF(left, 0, self.fontMetrics().horizontalAdvance(text) + _GAP, self.height())
        painter.setPen(QColor(current_colors().muted))
        painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, text)
        return place.right()

    def _follow(self) -> None:
        shown = [mark for mark in self._marks if mark.is_on(self._scene.state)]
        remark = str(self._no_threats) if self._coach.sees_no_threat else ""
        if (shown, remark) != (self.shown, self.remark):
            self.shown, self.remark = shown, remark
            meanings = [str(mark.meaning) for mark in shown]
            self.setAccessibleDescription(sentences(*meanings, remark))
            self.update()
