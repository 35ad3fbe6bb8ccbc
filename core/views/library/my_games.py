"""My Games: the library as a list."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QListView,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from core.engine import DRAW, HUMAN, tr
from core.model.common.status import StatusModel
from core.model.library.game_list import GameList
from core.model.library.progress import Ratings
from core.storage.games import LOST, WON, Filter
from core.views.common.labels import label, page_heading
from core.views.common.words import level_title, rating_text
from core.views.game_ui import GameUi
from core.views.library.game_rows import GamePainter, GameRows


class MyGames(QWidget):
    """The page that shows a `GameList`."""

    filtered = Signal(object)
    """The player wants the games that pass this `Filter`."""
    open_wanted = Signal()
    results_wanted = Signal()
    delete_wanted = Signal()
    undo_wanted = Signal()
    import_wanted = Signal()
    export_wanted = Signal()
    export_all_wanted = Signal()

    def __init__(self, ui: GameUi, games: GameList, ratings: Ratings, status: StatusModel) -> None:
        super().__init__()
        self._ratings, self._status = ratings, status
        self._games, self._rows = games, GameRows(games, self)
        self._row = 0
        self.summary = label(muted=True)
        self._empty = label(muted=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.list = QListView()
        self.list.setAccessibleName(tr("Games"))
        self.list.setObjectName("games")
        self.list.setUniformItemSizes(True)
        self.list.setLayoutMode(QListView.LayoutMode.Batched)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.list.setItemDelegate(GamePainter(ui, self._rows, self.list))
        self.list.setModel(self._rows)
        QVBoxLayout(self.list.viewport()).addWidget(self._empty)

        results = QPushButton(tr("Your Results"))
        results.clicked.connect(self.results_wanted)
        heading = page_heading(label(tr("My Games"), role="hero"), self.summary, results)
        heading.setContentsMargins(0, 0, 0, 0)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 14, 20, 12)
        column.setSpacing(10)
        column.addLayout(heading)
        column.addLayout(self._filters())
        column.addWidget(self.list, 1)
        column.addLayout(self._buttons())

        self.list.activated.connect(self._open.click)
        self.list.selectionModel().selectionChanged.connect(self._enable)
        QShortcut(QKeySequence.StandardKey.Delete, self.list, self._delete.click)
        QShortcut(QKeySequence.StandardKey.Undo, self.list, self._undo.click)
        status.flashed.connect(self._sum_up)
        self._rows.modelAboutToBeReset.connect(self._note_row)
        self._rows.modelReset.connect(self._follow)
        self._follow()

    def take_focus(self) -> None:
        """Put the keyboard on the list."""
        self.list.setFocus()

    @property
    def selected(self) -> list[str]:
        """The keys of the selected games, in the order of the list."""
        rows = sorted(index.row() for index in self.list.selectedIndexes())
        return [self._games.entries[row].key for row in rows]

    def _filters(self) -> QHBoxLayout:
        game = self._games.game
        levels = {level.name: level_title(game, level.name) for level in game.levels}
        sides = {side: tr("As {side}", side=game.side_titles[side]) for side in game.sides}
        results = {
            WON: tr("Won", "filter: which games"),
            LOST: tr("Lost", "filter: which games"),
            DRAW: tr("Drawn", "filter: which games"),
            "*": tr("Unfinished", "filter: which games"),
        }
        results |= {side: tr("{side} won", side=game.side_titles[side]) for side in game.sides}
        self.search = QLineEdit()
        self.search.setPlaceholderText(tr("Search names, comments, moves"))
        self.search.setAccessibleName(tr("Search", "noun"))
        self.search.textChanged.connect(self._report_filter)
        self._boxes = (
            _choice(tr("Opponent"), {"": tr("Any opponent"), **levels, HUMAN: tr("A person")}),
            _choice(tr("Side", "X or O, fox or geese"), {"": tr("Any side"), **sides}),
            _choice(tr("Result"), {"": tr("Any result"), **results}),
        )
        row = QHBoxLayout()
        row.setSpacing(8)
        row.addWidget(self.search, 1)
        for box in self._boxes:
            box.currentIndexChanged.connect(self._report_filter)
            row.addWidget(box)
        return row

    def _buttons(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(8)

        def add(text: str, act: object) -> QPushButton:
            button = QPushButton(text)
            button.setAutoDefault(True)  # So that Enter presses it.
            button.clicked.connect(act)
            row.addWidget(button)
            return button

        add(tr("&Import…"), self.import_wanted)
        self._export = add(tr("&Export…"), self.export_wanted)
        self._export_all = add(tr("Export &All…"), self.export_all_wanted)
        self._delete = add(tr("&Delete"), self.delete_wanted)
        self._undo = add(tr("&Undo Delete"), self.undo_wanted)
        row.addStretch()
        self._open = add(tr("&Open", "verb"), self.open_wanted)
        self._open.setProperty("primary", True)
        return row

    def _report_filter(self) -> None:
        opponent, side, result = (box.currentData() for box in self._boxes)
        self.list.setCurrentIndex(self._rows.index(0))
        self.filtered.emit(Filter(opponent, side, result, self.search.text()))

    def _note_row(self) -> None:
        self._row = max(0, self.list.currentIndex().row())

    def _follow(self) -> None:
        count, is_filtered = len(self._games.entries), any(self._games.filter)
        self._sum_up()
        self._empty.setVisible(not count)
        if not self._games.is_readable:
            self._empty.setText(
                tr("My Games cannot be read just now. {reason}", reason=self._games.library.trouble)
            )
        elif is_filtered:
            self._empty.setText(tr("No game matches."))
        else:
            self._empty.setText(tr("Every game that you play is kept here."))
        self._export_all.setEnabled(bool(count) or is_filtered)
        self._undo.setVisible(self._games.can_undo)
        self.list.setCurrentIndex(self._rows.index(min(self._row, count - 1)))
        self._enable()

    def _sum_up(self) -> None:
        game, parts = self._games.game, [tr("%n game", "%n games", len(self._games.entries))]
        for side in game.sides:
            if history := self._ratings.history(side):
                title, rating = game.side_titles[side], rating_text(history[-1])
                parts.append(tr("Rating as {side}: {rating}", side=title, rating=rating))
        self.summary.setText(self._status.message or " · ".join(parts))

    def _enable(self) -> None:
        count = len(self.list.selectedIndexes())
        self._open.setEnabled(count == 1)
        for button in self._export, self._delete:
            button.setEnabled(count > 0)


def _choice(name: str, texts: Mapping[str, str]) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setMaxVisibleItems(len(texts))
    for value, text in texts.items():
        box.addItem(text, value)
    return box
