"""The review's graph of who was winning."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.engine import tr
from core.engine.rules.analyst import Evaluation
from core.model.coach.reviewer import Reviewer
from core.model.play.read_only_match import ReadOnlyMatch
from core.views.board.markers import draw_text, pen
from core.views.common.theme import current_colors, faded, scaled

_MARGIN = 6
_LEAST_HEIGHT, _HEIGHT, _KEY_HEIGHT = 56, 84, 15
_HIGHEST_ESTIMATE, _LOWEST_PROOF = 0.58, 0.62  # As shares of the tallest bar.


class ReviewGraph(QWidget):
    """A bar for each position: up for the first side, down for the second.

    A proved win is solid, and taller if near; a draw is a dash. An estimate is pale and shorter.
    """

    picked = Signal(int)
    """The player has pointed at the position after so many plies."""

    def __init__(self, match: ReadOnlyMatch, reviewer: Reviewer) -> None:
        super().__init__()
        self._match, self._reviewer = match, reviewer
        self._review = reviewer.review
        self._ply = 0
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Graph of who was winning"))
        self.setToolTip(
            tr("A bar points to the side that is ahead. The nearer its win, the taller.")
        )
        reviewer.changed.connect(self._follow)
        match.changed.connect(self._follow)
        self._follow()

    def column(self, ply: int) -> QRectF:
        """Return the strip that stands for a position."""
        left = self._gutter()
        width = (self.width() - left - _MARGIN) / max(1, len(self._reviewer.line))
        return QRectF(left + ply * width, _MARGIN, width, self._plot_height - 2 * _MARGIN)

    def sizeHint(self) -> QSize:
        """Ask for a comfortable height."""
        return QSize(100, scaled(_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        """Make do with less in a small window."""
        return QSize(100, scaled(_LEAST_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the graph."""
        if not self._review:
            return
        colors, game = current_colors(), self._match.game
        middle, reach = self._plot_height / 2, self._plot_height / 2 - _MARGIN - 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.column(self._ply), QColor(colors.tint))
            for side, sign in zip(game.sides, (-1, 1), strict=True):
                at = QPointF(self._gutter() / 2, middle + sign * reach / 2)
                draw_text(painter, at, scaled(10), str(game.side_titles[side]), colors.muted)
            for ply, evaluation in enumerate(self._review.evaluations):
                self._paint_bar(painter, self.column(ply), evaluation)
            for mistake in self._reviewer.mistakes:
                self._paint_fault(painter, mistake.ply)
            self._paint_key(painter)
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

    def _paint_fault(self, painter: QPainter, ply: int) -> None:
        assert self._review
        colors, strip = current_colors(), self.column(ply)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(colors.bad, 0.4 if ply in self._review.estimated else 1))
        painter.drawEllipse(QPointF(strip.center().x(), strip.bottom() + 2), 3, 3)

    def _paint_key(self, painter: QPainter) -> None:
        assert self._review
        font = self.font()
        font.setPixelSize(scaled(10))
        painter.setFont(font)
        painter.setPen(QColor(current_colors().muted))
        has_estimates = any(not each.verdict.winner for each in self._review.evaluations)
        key = tr("Who was ahead. Pale is a guess.") if has_estimates else tr("Who was ahead")
        place = QRectF(0, self._plot_height, self.width(), scaled(_KEY_HEIGHT))
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter, key)

    def _paint_bar(self, painter: QPainter, strip: QRectF, evaluation: Evaluation) -> None:
        colors, first = current_colors(), self._match.game.sides[0]
        (winner, plies, _), score = evaluation.verdict, evaluation.score(first)
        lead = 0 if score is None else 2 * score - 1
        color = colors.muted if not lead else colors.first if lead > 0 else colors.second
        share = _HIGHEST_ESTIMATE
        if winner:
            share = _LOWEST_PROOF + (
                0 if plies is None else (1 - _LOWEST_PROOF) * 12 / (12 + plies)
            )
        bar = strip.adjusted(strip.width() * 0.12, 0, -strip.width() * 0.12, 0)
        height = max(2.5, abs(lead) * share * (strip.height() / 2 - 2))
        bar.setTop(strip.center().y() - (height if lead > 0 else 0 if lead else height / 2))
        bar.setHeight(height)
        if winner:
            painter.fillRect(bar, QColor(color))
        else:
            painter.fillRect(bar, faded(color, 0.22))
            painter.fillRect(bar, QBrush(faded(color, 0.6), Qt.BrushStyle.BDiagPattern))

    def _follow(self) -> None:
        """Mark the position being looked at or, in another line, where that leaves this one."""
        self._review = self._reviewer.review
        shared = [node for node in self._match.shown.path() if node in self._reviewer.line]
        self._ply = shared[-1].ply if shared else 0
        self.update()

    @property
    def _plot_height(self) -> int:
        return self.height() - scaled(_KEY_HEIGHT)

    def _gutter(self) -> int:
        titles = self._match.game.side_titles.values()
        return scaled(14 + 5.5 * max(len(str(title)) for title in titles))
