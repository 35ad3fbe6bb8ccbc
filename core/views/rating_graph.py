"""The graph of a rating over time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from core.engine import tr
from core.library.ratings import Rated
from core.views.markers import pen
from core.views.theme import current_colors, faded

_MARGIN = 10
_ROOM = 120  # Rating points above and below the line.
_LEAST_SPACING_FOR_DOTS = 6
_Align = Qt.AlignmentFlag


def day_of(rated: Rated) -> str:
    """Date a result."""
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(rated.time)).date(), "d MMM yyyy")


class RatingGraph(QWidget):
    """A point for each result, in order, over named lines at the levels' ratings."""

    pointed = Signal(int)
    opened = Signal(int)
    """The player wants to see what stands behind the result with this index."""

    def __init__(self, history: Sequence[Rated], guides: Mapping[str, int]) -> None:
        super().__init__()
        self.index = len(history) - 1
        self._history = history
        values = [rated.rating for rated in history]
        self._low, self._high = min(values) - _ROOM, max(values) + _ROOM
        named = {value: title for title, value in guides.items() if self._low < value < self._high}
        hundreds = range(100 * (int(self._low) // 100 + 1), int(self._high), 100)
        self._scale = named or {value: str(value) for value in hundreds}
        self.setMinimumSize(320, 180)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Graph of your rating. Left and Right go through the results."))

    def place(self, index: int) -> QPointF:
        """Place the point of a result."""
        plot, last = self._plot(), len(self._history) - 1
        share = index / last if last else 0.5
        return QPointF(
            plot.left() + plot.width() * share, self._height(self._history[index].rating)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the graph."""
        colors = current_colors()
        points = [self.place(index) for index in range(len(self._history))]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(colors.accent if self.hasFocus() else colors.border, 1))
            painter.setBrush(QColor(colors.surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9)
            self._paint_scales(painter)
            painter.setPen(pen(colors.accent, 2))
            painter.drawPolyline(QPolygonF(points))
            if self._plot().width() / len(points) >= _LEAST_SPACING_FOR_DOTS:
                painter.setPen(pen(colors.accent, 6))
                painter.drawPoints(QPolygonF(points))
            painter.setPen(pen(colors.text, 2))
            painter.setBrush(faded(colors.accent, 0.25))
            painter.drawEllipse(points[self.index], 7, 7)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Point at the nearest result."""
        plot = self._plot()
        self._point(
            round((event.position().x() - plot.left()) / plot.width() * (len(self._history) - 1))
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Open the nearest result."""
        if event.button() == Qt.MouseButton.LeftButton:
            self.mouseMoveEvent(event)
            self.opened.emit(self.index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Step with the arrow keys, and open with Enter."""
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._point(self.index + (1 if event.key() == Qt.Key.Key_Right else -1))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.opened.emit(self.index)
        else:
            super().keyPressEvent(event)

    def _point(self, index: int) -> None:
        index = max(0, min(index, len(self._history) - 1))
        if index != self.index:
            self.index = index
            self.update()
            self.pointed.emit(index)

    def _paint_scales(self, painter: QPainter) -> None:
        colors, plot, line = current_colors(), self._plot(), self.fontMetrics().height()
        free_from = plot.bottom() + line
        for value, title in sorted(self._scale.items()):
            y = self._height(value)
            if y < free_from - line:
                free_from = y
                painter.setPen(pen(colors.border, 1))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.setPen(QColor(colors.muted))
                place = QRectF(0, y - line / 2, plot.left() - _MARGIN, line)
                painter.drawText(place, _Align.AlignRight, title)
        painter.setPen(QColor(colors.muted))
        dates = QRectF(plot.left(), plot.bottom() + 2, plot.width(), line)
        painter.drawText(dates, _Align.AlignLeft, day_of(self._history[0]))
        if day_of(self._history[-1]) != day_of(self._history[0]):
            painter.drawText(dates, _Align.AlignRight, day_of(self._history[-1]))

    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        left = max(map(metrics.horizontalAdvance, self._scale.values())) + 2 * _MARGIN
        return QRectF(self.rect()).adjusted(left, 2 * _MARGIN, -2 * _MARGIN, -metrics.height() - 8)

    def _height(self, rating: float) -> float:
        plot = self._plot()
        return plot.bottom() - plot.height() * (rating - self._low) / (self._high - self._low)
