"""The application object, and how the desktop comes to know it."""

from __future__ import annotations

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from core import __version__
from core.engine import Game
from core.model.processes import app_id


class Application(QApplication):
    """One game's process. macOS sends it documents as events rather than as arguments."""

    file_arrived = Signal(object)
    """The system asks for the document at this `Path` to be opened."""

    def __init__(self, game: Game) -> None:
        QApplication.setApplicationName(game.key)
        QApplication.setApplicationVersion(__version__)
        QApplication.setDesktopFileName(app_id(game))
        if sys.platform == "win32":
            import ctypes

            # Or else the taskbar groups the window under Python, or apart from its shortcut.
            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(app_id(game))
        super().__init__([game.key, "-style", "Fusion"])

    def launch_files(self) -> list[Path]:
        """Let the launch finish, and return the documents that it was for."""
        files: list[Path] = []
        self.file_arrived.connect(lambda path: files.append(path))
        self.processEvents()
        self.file_arrived.disconnect()
        # macOS also sends what the command line names, such as the script that Python runs.
        return [path for path in files if path not in map(Path, sys.orig_argv)]

    def event(self, event: QEvent) -> bool:
        """Report a document that is to be opened."""
        if isinstance(event, QFileOpenEvent):
            self.file_arrived.emit(Path(event.file()))
            return True
        return super().event(event)
