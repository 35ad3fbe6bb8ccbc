"""The player's ratings, as graphs, and results."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QDateTime, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QHBoxLayout, QTableView, QTabWidget, QVBoxLayout, QWidget

from core.engine import Game, tr
from core.engine.analysis.ratings import level_rating
from core.model.library.progress import Progress, Ratings
from core.model.training.trainer import PUZZLES
from core.storage.ratings import Rated
from core.views.board.markers import pen
from core.views.common.dialogs import framed, run, table, text_model
from core.views.common.labels import announce, label
from core.views.common.theme import current_colors, faded, scaled
from core.views.common.words import date_text, level_title, rating_text, seat_title

_MARGIN = 10
_ROOM = 120  # Rating points above and below the line.
_LEAST_SPACING_FOR_DOTS = 6
_Align = Qt.AlignmentFlag


def day_of(rated: Rated) -> str:
    """Date a result."""
    return date_text(QDateTime.fromSecsSinceEpoch(int(rated.time)).date())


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


def show_results(parent: QWidget, game: Game, progress: Progress, ratings: Ratings) -> str | None:
    """Show a page for each side and for puzzles. Return the key of a game picked on a graph."""
    tabs, picked = QTabWidget(), list[str]()
    note = tr("Help means the coach, undo, a change of level, or a game from a file or set-up.")
    dialog = framed(parent, tr("Your Results"), tabs, label(note, muted=True))
    for side in game.sides:
        other = game.opponent(side)
        measured = {
            seat_title(game, n.name): level_rating(game, n.name, other) for n in game.levels
        }
        guides = {title: rating for title, rating in measured.items() if rating}
        page = _Page(game, ratings.history(side), guides, _by_level(game, progress, side))
        page.picked.connect(picked.append)
        page.picked.connect(dialog.accept)
        tabs.addTab(page, tr("As {side}", side=game.side_titles[side]))
    tabs.addTab(_Page(game, ratings.history(PUZZLES), {}, None), tr("Puzzles"))
    tabs.setCurrentIndex(max(range(2), key=lambda index: len(ratings.history(game.sides[index]))))
    dialog.resize(scaled(880), scaled(480))
    run(dialog)
    return picked[0] if picked else None


class _Page(QWidget):
    """A rating and its graph. Beside those of a side stand its results against each level."""

    picked = Signal(str)

    def __init__(
        self,
        game: Game,
        history: Sequence[Rated],
        guides: Mapping[str, int],
        levels: QTableView | None,
    ) -> None:
        super().__init__()
        self._game, self._history, self._of_games = game, history, levels is not None
        self._caption = label()
        row, column = QHBoxLayout(self), QVBoxLayout()
        row.setSpacing(12)
        row.addLayout(column, 1)
        if levels:
            row.addWidget(levels)
        column.addWidget(label(self._heading(), role="title"))
        if not history:
            empty = tr("Finish a game against the computer, with no help, and your graph begins.")
            self._caption.setText(empty if levels else tr("Try a puzzle, and your graph begins."))
            self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(self._caption, 1)
            return
        graph = RatingGraph(history, guides)
        graph.pointed.connect(self._describe)
        self._describe(graph.index)
        key = tr("Each point is a puzzle, at its first try.")
        if levels:
            key = tr("Each point is a game with no help: click to open it.")
            graph.setCursor(Qt.CursorShape.PointingHandCursor)
            graph.opened.connect(lambda index: self.picked.emit(history[index].subject))
        column.addWidget(graph, 1)
        column.addWidget(self._caption)
        column.addWidget(label(key, muted=True))

    def _heading(self) -> str:
        if not self._history:
            return tr("No rating yet")
        return tr("Rating {rating}", rating=rating_text(self._history[-1]))

    def _describe(self, index: int) -> None:
        rated = self._history[index]
        level = seat_title(self._game, rated.opponent)
        what = tr("Solved", "a puzzle") if rated.score else tr("Missed", "a puzzle")
        if self._of_games:
            what = {
                1.0: tr("Won against {level}", level=level),
                0.0: tr("Lost to {level}", level=level),
            }.get(rated.score, tr("Drew with {level}", level=level))
        #: {what} is such as "Won against Level 3".
        text = tr(
            "{day} · {what} · {rating}", day=day_of(rated), what=what, rating=round(rated.rating)
        )
        self._caption.setText(text)
        if self.isVisible():
            announce(self, text)


def _by_level(game: Game, progress: Progress, side: str) -> QTableView:
    def results(level: str, *, assisted: bool) -> str:
        tally = progress.tally(level, side, assisted=assisted)
        return f"{tally.wins}–{tally.draws}–{tally.losses}" if any(tally) else "·"

    rows = [
        (
            level_title(game, level.name),
            str(level_rating(game, level.name, game.opponent(side)) or ""),
            results(level.name, assisted=False),
            results(level.name, assisted=True),
        )
        for level in game.levels
    ]
    headings = (
        tr("Against", "column: the opponent"),
        tr("Rating"),
        tr("Won–drawn–lost"),
        tr("With help"),
    )
    listing = table(tr("Results"), text_model(headings, rows))
    listing.horizontalHeader().setMinimumSectionSize(40)
    listing.horizontalHeader().setStretchLastSection(False)
    listing.resizeColumnsToContents()
    scroll_bar = listing.verticalScrollBar().sizeHint().width()
    listing.setFixedWidth(listing.horizontalHeader().length() + scroll_bar)
    return listing
