"""The entry point of a game's window."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from core.console import prepare_streams
from core.engine import GameError
from core.shell.application import Application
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

    application = Application(app.game)
    install_translations(application)
    application.setApplicationDisplayName(str(app.game.title))
    application.setWindowIcon(app_icon(app.game.key))
    files = application.launch_files()
    shell = Shell(app, seed=options.seed)
    guard = FaultGuard(shell)
    application.file_arrived.connect(shell.window.dropped)
    try:
        _start(shell, options, files)
    except GameError as error:
        shell.shut_down(keep_game=True)
        print(f"error: {error}", file=sys.stderr)
        return 1
    status = 0 if guard.has_ended else application.exec()  # Starting can wait in a dialog.
    shell.shut_down(keep_game=True)  # Unless the window was closed, which has settled that.
    return status


def _start(shell: Shell, options: Options, files: list[Path]) -> None:
    if options.hosts:
        print(shell.start_as_host(options.address), flush=True)
    elif options.invitation:
        shell.start_as_guest(options.invitation)
    else:
        shell.start(options.file or next(iter(files), None))
    for path in files[1:]:
        shell.controllers.opener.open_window(shell.models.match.game, path)
