"""The review's graph of who was winning."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.engine import DRAW, tr
from core.model.match import Match
from core.model.reviewer import Reviewer
from core.views.markers import draw_shape, draw_text, pen
from core.views.theme import current_colors

_MARGIN = 6


class ReviewGraph(QWidget):
    """A bar for each position: up for the first side's win, down for the second's, taller if near.

    A draw is a dash on the axis, and a position with nothing proved is a dot.
    """

    picked = Signal(int)
    """The player has pointed at the position after so many plies."""

    def __init__(self, match: Match, reviewer: Reviewer) -> None:
        super().__init__()
        self._match, self._reviewer = match, reviewer
        self._review = reviewer.review
        self._ply = 0
        self.setFixedHeight(84)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Graph of who was winning"))
        self.setToolTip(tr("A bar is a proved win, taller when it is nearer. A dot is unproved."))
        self.hide()
        reviewer.changed.connect(self._follow)
        match.shown_changed.connect(self._follow)

    def column(self, ply: int) -> QRectF:
        """Return the strip that stands for a position."""
        left = self._gutter()
        width = (self.width() - left - _MARGIN) / max(1, len(self._reviewer.line))
        return QRectF(left + ply * width, _MARGIN, width, self.height() - 2 * _MARGIN)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the graph."""
        if not self._review:
            return
        colors, game = current_colors(), self._review.record.game
        middle, reach = self.height() / 2, self.height() / 2 - _MARGIN - 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.column(self._ply), QColor(colors.tint))
            for side, sign in zip(game.sides, (-1, 1), strict=True):
                at = QPointF(self._gutter() / 2, middle + sign * reach / 2)
                draw_text(painter, at, 11, str(game.side_titles[side]), colors.muted)
            for ply, (winner, plies, _) in enumerate(self._review.verdicts):
                strip = self.column(ply)
                bar = strip.adjusted(strip.width() * 0.12, 0, -strip.width() * 0.12, 0)
                if winner in game.sides:
                    height = reach * (0.3 if plies is None else 0.3 + 0.7 * 12 / (12 + plies))
                    first = winner == game.sides[0]
                    bar.setTop(middle - height if first else middle)
                    bar.setHeight(height)
                    painter.fillRect(bar, QColor(colors.first if first else colors.second))
                else:
                    painter.setPen(pen(colors.muted, 2.5))
                    half = bar.width() / 2 if winner == DRAW else 0.1
                    centre = QPointF(bar.center().x(), middle)
                    painter.drawLine(centre - QPointF(half, 0), centre + QPointF(half, 0))
            for graded in self._review.moves:
                if graded.grade.is_fault:
                    at = QPointF(self.column(graded.ply).center().x(), middle)
                    draw_shape(painter, at, [5] * 4, colors.bad, colors.surface)
            painter.setPen(pen(colors.text, 2) if self.hasFocus() else pen(colors.accent, 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self.column(self._ply), 2, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Pick the position under the mouse."""
        first = self.column(0)
        self.picked.emit(int((event.position().x() - first.left()) // first.width()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Keep picking while the button is held."""
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Step with the arrow keys."""
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.picked.emit(self._ply + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            super().keyPressEvent(event)

    def _follow(self) -> None:
        """Mark the position being looked at or, in another line, where that leaves this one."""
        self._review = self._reviewer.review
        shared = [node for node in self._match.shown.path() if node in self._reviewer.line]
        self._ply = shared[-1].ply if shared else 0
        self.setVisible(self._review is not None)
        self.update()

    def _gutter(self) -> int:
        titles = self._review.record.game.side_titles.values() if self._review else ()
        return 16 + 6 * max((len(str(title)) for title in titles), default=0)
