"""The player's ratings and results."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QTableView, QTabWidget, QVBoxLayout, QWidget

from core.engine import Game, tr
from core.engine.ladder import level_rating
from core.engine.rating import SETTLED_DEVIATION
from core.library.ratings import Rated
from core.model.puzzle_path import PUZZLES
from core.model.storage.progress import Progress
from core.model.storage.ratings import Ratings
from core.model.words import seat_title
from core.views.accessibility import announce
from core.views.dialogs.frame import framed, run
from core.views.dialogs.tables import table, text_model
from core.views.labels import label
from core.views.rating_graph import RatingGraph, day_of


def show_results(parent: QWidget, game: Game, progress: Progress, ratings: Ratings) -> str | None:
    """Show a page for each side and for puzzles. Return the key of a game picked on a graph."""
    tabs, picked = QTabWidget(), list[str]()
    note = tr("Help means the coach, undo, a change of level, or a game from a file or set-up.")
    dialog = framed(parent, tr("Your Results"), tabs, label(note, muted=True))
    for side in game.sides:
        other = game.opponent(side)
        measured = {str(n.title): level_rating(game, n.name, other) for n in game.levels}
        guides = {title: rating for title, rating in measured.items() if rating}
        page = _Page(game, ratings.history(side), guides, _by_level(game, progress, side))
        page.picked.connect(picked.append)
        page.picked.connect(dialog.accept)
        tabs.addTab(page, tr("As {side}", side=game.side_titles[side]))
    tabs.addTab(_Page(game, ratings.history(PUZZLES), {}, None), tr("Puzzles"))
    tabs.setCurrentIndex(max(range(2), key=lambda index: len(ratings.history(game.sides[index]))))
    dialog.resize(780, 480)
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
        column.addWidget(label(self._heading(), scale=1.3))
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
        last = self._history[-1]
        if last.deviation > SETTLED_DEVIATION:
            return tr("Rating ~{rating}, still settling", rating=round(last.rating))
        return tr("Rating {rating}", rating=round(last.rating))

    def _describe(self, index: int) -> None:
        rated = self._history[index]
        level = seat_title(self._game, rated.opponent)
        what = tr("Solved") if rated.score else tr("Missed")
        if self._of_games:
            what = {
                1.0: tr("Won against {level}", level=level),
                0.0: tr("Lost to {level}", level=level),
            }.get(rated.score, tr("Drew with {level}", level=level))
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
            str(level.title),
            str(level_rating(game, level.name, game.opponent(side)) or ""),
            results(level.name, assisted=False),
            results(level.name, assisted=True),
        )
        for level in game.levels
    ]
    headings = tr("Against"), tr("Rating"), tr("Won–drawn–lost"), tr("With help")
    listing = table(tr("Results"), text_model(headings, rows))
    listing.horizontalHeader().setMinimumSectionSize(40)
    listing.horizontalHeader().setStretchLastSection(False)
    listing.resizeColumnsToContents()
    scroll_bar = listing.verticalScrollBar().sizeHint().width()
    listing.setFixedWidth(listing.horizontalHeader().length() + scroll_bar)
    return listing
