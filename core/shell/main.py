"""The entry point of a game's window."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from core import __version__
from core.console import prepare_streams
from core.engine import GameError
from core.model.processes import app_id
from core.shell.faults import FaultGuard
from core.shell.options import Options, parse_options
from core.shell.shell import Shell
from core.shell.translations import install_translations
from core.views.art import app_icon
from core.views.game_app import GameApp


def run_app(app: GameApp, arguments: Sequence[str] | None = None) -> int:
    """Open a game's window, and return the exit status once it has closed."""
    prepare_streams()
    arguments = sys.argv[1:] if arguments is None else arguments
    options = parse_options(app.game, arguments) if arguments else Options()
    screens = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        print(f"error: There is no display. {app.game.key}-cli works without one.", file=sys.stderr)
        return 1

    QApplication.setApplicationName(app.game.key)
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName(app_id(app.game))
    application = QApplication([app.game.key, "-style", "Fusion"])
    install_translations(application)
    application.setApplicationDisplayName(str(app.game.title))
    application.setWindowIcon(app_icon(app.game.key))
    shell = Shell(app, seed=options.seed)
    FaultGuard(shell)
    if sys.platform == "darwin":
        application.installEventFilter(FileOpener(shell))
    try:
        _start(shell, options)
    except GameError as error:
        shell.shut_down(keep_game=True)
        print(f"error: {error}", file=sys.stderr)
        return 1
    status = application.exec()
    shell.shut_down(keep_game=True)  # Unless the window was closed, which has settled that.
    return status


class FileOpener(QObject):
    """Opens the documents that macOS sends as events rather than as arguments."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take a file-open event."""
        if event.type() == QEvent.Type.FileOpen:
            self._shell.window.dropped.emit(Path(event.file()))  # type: ignore[attr-defined]
            return True
        return False


def _start(shell: Shell, options: Options) -> None:
    if options.hosts:
        print(shell.start_as_host(options.address), flush=True)
    elif options.invitation:
        shell.start_as_guest(options.invitation)
    else:
        shell.start(options.file)
