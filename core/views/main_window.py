"""The main window: a frame for one game's page at a time, and the layout that it keeps."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QByteArray, QDataStream, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QDockWidget,
    QMainWindow,
    QScrollArea,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from core.engine import tr
from core.model.common.settings import Settings
from core.model.play.read_only_match import ReadOnlyMatch
from core.views.common.art import ICON_SIZE, app_icon
from core.views.common.dialogs import room_on_screen
from core.views.common.keyboards import as_latin
from core.views.common.menus import Menus

_GAP = 10
SIDE_WIDTH = 290


class GamePage:
    """What one game puts in the window: menus, a column for the board, and panels beside it."""

    def __init__(self, match: ReadOnlyMatch, window: MainWindow) -> None:
        self.match, self.menus, self.centre = match, Menus(window), QWidget()
        self.side = _scrolling(panels := QWidget())
        self._top = QVBoxLayout(self.centre)
        self._top.setContentsMargins(0, 0, 0, 0)
        self._top.setSpacing(0)
        self._column = QVBoxLayout()
        self._column.setContentsMargins(_GAP, _GAP, _GAP - 4, _GAP)
        self._column.setSpacing(4)
        self._top.addLayout(self._column, 1)
        self._beside = QVBoxLayout(panels)
        self._beside.setContentsMargins(0, _GAP, _GAP, _GAP)
        self._beside.setSpacing(_GAP)
        self._beside.addStretch()
        window.add_page(self)

    def add_on_top(self, widget: QWidget) -> None:
        """Put a strip across the top of the board's column."""
        self._top.insertWidget(0, widget)

    def add_in_centre(self, widget: QWidget, stretch: int = 0) -> None:
        """Put a widget last in the board's column."""
        self._column.addWidget(widget, stretch)

    def add_beside(self, widget: QWidget, stretch: int = 0) -> None:
        """Put a panel last in the dock."""
        self._beside.insertWidget(self._beside.count() - 1, widget, stretch)


class MainWindow(QMainWindow):
    """Holds every game's page, and shows one. The title and the icon follow that game."""

    closing = Signal(QCloseEvent)
    """Ignore the event to keep the window open."""
    dropped = Signal(object)
    """A `Path` or some text was dropped on the window."""
    blocked = Signal(bool)
    """A dialog now stands, or no longer stands, between the player and the window."""

    def __init__(self) -> None:
        super().__init__()
        self.toolbar = self.addToolBar(tr("Tool&bar"))
        self.toolbar.setObjectName("toolbar")
        self.toolbar.setMovable(False)
        self.toolbar.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.side = QDockWidget(tr("&Players and Moves"), self)
        self.side.setObjectName("side")
        self.side.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.side.toggleViewAction().setShortcut("F9")
        self.side.setTitleBarWidget(QWidget())
        self.side.setWidget(sides := QWidget())
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.side)
        self.setCentralWidget(centres := QWidget())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        # Not stacked layouts, in which a hidden page would still set the least size.
        self._centres, self._sides = QVBoxLayout(centres), QVBoxLayout(sides)
        for layout in self._centres, self._sides:
            layout.setContentsMargins(0, 0, 0, 0)
        self._page: GamePage | None = None

    def add_page(self, page: GamePage) -> None:
        """Hold a page, out of sight."""
        for layout, part in (self._centres, page.centre), (self._sides, page.side):
            layout.addWidget(part)
            part.hide()
        page.match.changed.connect(self._show_title)

    def show_page(self, page: GamePage) -> None:
        """Show a page in place of the last."""
        if self._page:
            self._page.centre.hide()
            self._page.side.hide()
        self._page, game = page, page.match.game
        page.menus.fill(self.menuBar(), self.toolbar)
        page.centre.show()
        page.side.show()
        QApplication.setApplicationDisplayName(str(game.title))
        QApplication.setWindowIcon(app_icon(game.key))
        self._show_title()

    def event(self, event: QEvent) -> bool:
        """Report dialogs."""
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.blocked.emit(event.type() == QEvent.Type.WindowBlocked)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Press a Russian letter that nothing has taken again as a Latin one, for its shortcut."""
        if latin := as_latin(event):
            QApplication.sendEvent(self.focusWidget() or self, latin)
        else:
            super().keyPressEvent(event)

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

    def _show_title(self) -> None:
        if not self._page:
            return
        match, path = self._page.match, self._page.match.state.path
        name = path.name.replace("[*]", "[*][*]") if path else tr("Untitled")
        self.setWindowTitle(tr("{name}[*] — {game}", name=name, game=match.game.title))
        self.setWindowModified(match.modified)


def _scrolling(panels: QWidget) -> QScrollArea:
    """Let the panels scroll when too many are open, rather than push the window off the screen."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setMinimumWidth(260)
    area.setWidget(panels)
    return area


_FIRST_SIZE = QSize(1120, 780)


def describe_layout(window: MainWindow, board: QSplitter) -> dict[str, str]:
    """Return the value for the layout setting."""
    states = {
        "window": window.saveGeometry(),
        "docks": window.saveState(),
        "board": board.saveState(),
    }
    return {name: bytes(state.toBase64().data()).decode() for name, state in states.items()}


def stored_layout(settings: Settings, part: str) -> QByteArray:
    """Return a part of what `describe_layout` gave. Qt passes over one that is damaged."""
    return QByteArray.fromBase64(ascii(settings.layout.value.get(part, "")).encode())


def restore_layout(window: MainWindow, settings: Settings) -> None:
    """Lay the window out as a game left it."""
    window.resize(_FIRST_SIZE.boundedTo(room_on_screen(window)))
    window.restoreGeometry(stored_layout(settings, "window"))
    if not window.restoreState(stored_layout(settings, "docks")):
        # Release 1.0 had a splitter in place of the dock, and listed these two as panels.
        width = _last_width(stored_layout(settings, "columns")) or SIDE_WIDTH
        window.resizeDocks([window.side], [width + 10], Qt.Orientation.Horizontal)
        for panel in window.side, window.toolbar:
            panel.setHidden(panel.objectName() in settings.hidden_panels.value)


def _last_width(splitter_state: QByteArray) -> int:
    """Read a two-part splitter's state: a marker, a version, a count and then the widths."""
    stream = QDataStream(splitter_state)
    *_, width = (stream.readInt32() for _ in range(5))
    return max(width, 0)
