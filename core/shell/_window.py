"""The main window: its parts and their layout, with no behaviour of its own."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QMainWindow,
    QMenu,
    QSplitter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from core.engine import tr
from core.model import Scene
from core.shell._actions import Actions
from core.shell._art import square_icon
from core.shell._board_view import BoardView
from core.shell._description import GameApp
from core.shell._menus import add_menus, add_toolbar
from core.shell._theme import current_colors
from core.shell._widgets.cards import Banner, CardPanel, NoticeBar
from core.shell._widgets.graph import ReviewGraph
from core.shell._widgets.history import HistoryView
from core.shell._widgets.labels import label
from core.shell._widgets.seats import SeatChooser

_GAP = 10


class MainWindow(QMainWindow):
    """The board's views under a banner, and beside them the players, the coach and the moves."""

    closing = Signal(QCloseEvent)
    """Ignore the event to keep the window open."""
    dropped = Signal(object)
    """A `Path` or some text was dropped on the window."""

    def __init__(self, app: GameApp, scene: Scene) -> None:
        super().__init__()
        self._app = app
        self._piece_icons: dict[object, QIcon] = {}
        self.do = Actions(app, self)
        self.recent = QMenu(tr("Open &Recent"), self)
        add_menus(self, self.do, self.recent)
        self.notices = NoticeBar()
        self.banner = Banner(self.piece_icon)
        self.views = [spec.create(scene) for spec in app.views]
        self.legend = label(muted=True)
        self.seats = SeatChooser(app.game, self.piece_icon, described=False)
        self.card = CardPanel()
        self.graph = ReviewGraph()
        self.history = HistoryView(app.game)
        self.history.setAccessibleName(tr("Moves"))
        self.board = _splitter(*self.views)
        self.panels: dict[str, QWidget] = {"toolbar": add_toolbar(self, self.do)}
        for index, (spec, view) in enumerate(zip(app.views, self.views, strict=True)):
            view.setAccessibleName(str(spec.title).replace("&", ""))
            self.board.setStretchFactor(index, spec.stretch)
            self.panels[spec.name] = view
        self.board.setSizes([spec.stretch * 1000 for spec in app.views])
        self.panels["side"] = self._side_panel()
        self.columns = _splitter(_column(self.banner, self.board, self.legend), self.panels["side"])
        self.columns.setStretchFactor(0, 1)
        self.columns.setSizes([2000, 290])
        self.columns.setContentsMargins(_GAP, _GAP, _GAP, _GAP)
        self.setCentralWidget(_column(self.notices, self.columns, gap=0))
        self.setAcceptDrops(True)
        for buttons in self.banner.buttons, self.card.buttons, self.notices.buttons:
            buttons.emptied.connect(self.focus_board)

    @property
    def view(self) -> BoardView:
        """The last of the views that are on show."""
        return next((view for view in reversed(self.views) if not view.isHidden()), self.views[-1])

    def focus_board(self) -> None:
        """Send the keyboard to the board."""
        if not any(view.hasFocus() for view in self.views):
            self.view.setFocus()

    def piece_icon(self, side: str) -> QIcon:
        """Return a side's piece in the current theme."""
        key = side, current_colors()
        if key not in self._piece_icons:
            paint = self._app.paint_piece
            self._piece_icons[key] = square_icon(
                36, lambda painter, rect: paint(painter, rect, side)
            )
        return self._piece_icons[key]

    def closeEvent(self, event: QCloseEvent) -> None:
        """Let the controller decide."""
        self.closing.emit(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Accept files and text."""
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        """Report what was dropped."""
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dropped.emit(files[0] if files else event.mimeData().text())

    def _side_panel(self) -> QWidget:
        steps = QHBoxLayout()
        for action in self.do.first, self.do.back, self.do.forward, self.do.last:
            button = QToolButton()
            button.setDefaultAction(action)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each has its shortcut.
            steps.addWidget(button)
        self.game_panel = QFrame()
        self.game_panel.setObjectName("panel")
        column = QVBoxLayout(self.game_panel)
        column.setContentsMargins(10, 10, 10, 4)
        column.setSpacing(4)
        column.addWidget(self.seats)
        column.addWidget(self.graph)
        column.addWidget(self.history, 1)
        column.addLayout(steps)
        side = QWidget()
        side.setMinimumWidth(250)
        stack = QVBoxLayout(side)
        stack.setContentsMargins(0, 0, 0, 0)
        stack.setSpacing(_GAP)
        stack.addWidget(self.card)
        stack.addWidget(self.game_panel, 1)
        stack.addStretch()
        return side


def _column(top: QWidget, main: QWidget, *rest: QWidget, gap: int = 4) -> QWidget:
    widget = QWidget()
    layout = QVBoxLayout(widget)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for part in top, main, *rest:
        layout.addWidget(part, part is main)
    return widget


def _splitter(*widgets: QWidget) -> QSplitter:
    splitter = QSplitter()
    splitter.setChildrenCollapsible(False)
    splitter.setHandleWidth(_GAP)
    for widget in widgets:
        splitter.addWidget(widget)
    return splitter
