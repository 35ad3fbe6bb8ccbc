"""The main window: a frame for one game's page at a time."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QVBoxLayout,
    QWidget,
)

from core.engine import tr
from core.views.common.art import app_icon
from core.views.common.keyboards import as_latin
from core.views.common.words import player_title
from core.views.game_page import GamePage

_SMALLEST = QSize(720, 430)


class MainWindow(QMainWindow):
    """Shows one game's page. The title and the icon follow that game."""

    closing = Signal(QCloseEvent)
    """Ignore the event to keep the window open."""
    dropped = Signal(object)
    """A `Path` or some text was dropped on the window."""
    blocked = Signal(bool)
    """A dialog now stands, or no longer stands, between the player and the window."""

    resized = Signal(QSize)

    def __init__(self) -> None:
        super().__init__()
        self.pages = QWidget()
        """The parent of every page."""
        self.setCentralWidget(self.pages)
        self.setMinimumSize(_SMALLEST)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self._column = QVBoxLayout(self.pages)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._page: GamePage | None = None

    def show_page(self, page: GamePage) -> None:
        """Show a page in place of the last."""
        if self._page:
            self._page.match.changed.disconnect(self._show_title)
            self._column.removeWidget(self._page)
            self._page.hide()
        self._page, game = page, page.match.game
        page.match.changed.connect(self._show_title)
        page.menus.fill(self.menuBar())
        self._column.addWidget(page)
        page.show()
        QApplication.setApplicationDisplayName(str(game.title))
        QApplication.setWindowIcon(app_icon(game.key))
        self._show_title()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Report the new size."""
        self.resized.emit(event.size())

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
        first, second = (player_title(match, side) for side in match.game.sides)
        #: Two players, one against the other.
        name = path.name if path else tr("{first} v {second}", first=first, second=second)
        name = name.replace("[*]", "[*][*]")
        #: The window's title. Keep [*], where Qt marks unsaved changes.
        self.setWindowTitle(tr("{name}[*] — {game}", name=name, game=match.game.title))
        self.setWindowModified(match.modified)
