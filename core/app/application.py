"""The application object: how the desktop comes to know it, and its language."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QLibraryInfo, QLocale, QTranslator, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from core import __version__
from core.engine import Game, set_translator
from core.model.common.languages import ENGLISH, LANGUAGES, locale_for
from core.model.common.processes import app_id
from resources import resource_path

T = TypeVar("T")


class Application(QApplication):
    """Is named after its first game. macOS sends it documents as events, not as arguments."""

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


_CONTEXT = ""  # What lupdate gives to the texts of a function that is no method.


def in_every_language(words: Callable[[], T]) -> dict[str, T]:
    """Word something once in each language, for a launcher or an installer. English is left on."""
    application = QCoreApplication.instance() or QCoreApplication()
    found = {}
    for language in LANGUAGES:
        install_language(application, language)
        found[language] = words()
    install_language(application, ENGLISH)
    return found


def install_language(application: QCoreApplication, language: str) -> None:
    """Put our words, Qt's own, dates and numbers into a language, from now on."""
    QLocale.setDefault(locale_for(language))
    for earlier in application.property("translators") or ():  # `findChildren` slows a launch.
        application.removeTranslator(earlier)
        earlier.deleteLater()
    ours, qts = QTranslator(application), QTranslator(application)
    application.setProperty("translators", [ours, qts])
    if language != ENGLISH and ours.load(f"app_{language}", str(resource_path("translations"))):
        application.installTranslator(ours)
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if qts.load(f"qtbase_{language}", qt_folder):
            application.installTranslator(qts)
    # The file itself is asked about a count, since Qt's fallback would be the English singular.
    set_translator(
        lambda text, context: QCoreApplication.translate(_CONTEXT, text, context),
        lambda text, plural, n: ours.translate(_CONTEXT, text, plural, n) or "",
    )
