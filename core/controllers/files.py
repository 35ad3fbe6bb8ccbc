"""The File menu."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QObject, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from core.controllers.commands import Commands, StandardKey
from core.controllers.opening import Opener
from core.controllers.saving import Saver
from core.engine import all_games, tr
from core.model.recent_files import RecentFiles
from core.model.scene import Scene
from core.views.dialogs import paths
from core.views.menus import Section


class FileController(QObject):
    """Open, Save, Export, the other game, and Exit."""

    def __init__(
        self,
        commands: Commands,
        opener: Opener,
        saver: Saver,
        recent: RecentFiles,
        scene: Scene,
        board: QWidget,
    ) -> None:
        super().__init__(commands)
        self._opener, self._saver, self._recent = opener, saver, recent
        self._scene, self._board = scene, board
        add, section = commands.add, Section.FILES
        open_ = add(section, "open", tr("&Open…"), opener.ask, StandardKey.Open, image="open")
        self._recent_menu = commands.menus.add_submenu(section, tr("Open &Recent"))
        self._recent_menu.setObjectName("recent")
        self._recent_menu.aboutToShow.connect(self._list_recent)
        save = add(section, "save", tr("&Save…"), saver.save, StandardKey.Save, image="save")
        for action in open_, save:
            commands.menus.add_button(section, action, named=False)
        add(section, "export", tr("Export &Picture…"), self._export, "Ctrl+Shift+E")
        for game in all_games():
            if game is not scene.game:
                text = tr("Play {game}", game=game.title)
                add(Section.OTHER_GAMES, game.key, text, partial(opener.open_window, game))
        close = board.window().close
        exit_ = add(Section.EXIT, "quit", tr("E&xit"), close, StandardKey.Quit, "Ctrl+Q")
        exit_.setMenuRole(QAction.MenuRole.QuitRole)

    def open_soon(self, source: Path | str) -> None:
        """Open what was dropped, but later: its source need not wait for the save prompt."""
        QTimer.singleShot(0, self, partial(self._opener.open, source))

    def _export(self) -> None:
        suggestion, window = self._saver.suggestion("png"), self._board.window()
        if path := paths.ask_to_write(window, tr("Export Picture"), tr("Picture"), suggestion):
            self._scene.set_hover(None)
            self._scene.set_cursor(None)
            buffer = QBuffer()
            self._board.grab().save(buffer, "PNG")
            self._saver.write(path, bytes(buffer.data().data()))

    def _list_recent(self) -> None:
        menu = self._recent_menu
        menu.clear()
        for path in self._recent.paths:
            room = 50 * menu.fontMetrics().averageCharWidth()
            folder = menu.fontMetrics().elidedText(
                str(path.parent), Qt.TextElideMode.ElideLeft, room
            )
            text = " ".join(f"{path.name} — {folder}".replace("&", "&&").split())
            menu.addAction(text, partial(self._opener.open, path))
        if not menu.actions():
            menu.addAction(tr("No recent games")).setEnabled(False)
