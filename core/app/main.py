"""The entry point of a game's window, and its command line."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from core import __version__
from core.app.application import Application, install_translations
from core.app.faults import FaultGuard
from core.app.window_controller import WindowController
from core.console import prepare_streams
from core.engine import Game, GameError
from core.protocol.invitation import Address, Invitation, parse_address, parse_invitation
from core.views.common.art import app_icon
from core.views.game_ui import GameUi


class Options(NamedTuple):
    """What a window starts with."""

    file: Path | None = None
    seed: int | None = None
    hosts: bool = False
    address: Address | None = None
    invitation: Invitation | None = None


def parse_options(game: Game, arguments: Sequence[str]) -> Options:
    """Read the arguments. A flag that opens no window does its work and exits."""
    from argparse import ArgumentParser

    parser = ArgumentParser(prog=game.key, description=f"Play {game.name}.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--seed", type=int, metavar="N", help="repeat the computer's choices")
    parser.add_argument(
        "--launchers",
        choices=("install", "remove"),
        help="Linux: put both games in the desktop's menu, or take them out",
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game to open")
    start.add_argument(
        "--host",
        nargs="?",
        const="",
        metavar="ADDRESS:PORT",
        help="wait for a friend, and print the invitation",
    )
    start.add_argument("--join", metavar="INVITATION", help="join a friend's game")
    given = parser.parse_args(arguments)
    if given.launchers:
        from core.app import launchers

        sys.exit(launchers.main(given.launchers))
    try:
        address = parse_address(given.host) if given.host else None
        invitation = None if given.join is None else parse_invitation(given.join)
    except GameError as error:
        parser.error(str(error))
    return Options(given.file, given.seed, given.host is not None, address, invitation)


def run_app(ui: GameUi, arguments: Sequence[str] | None = None) -> int:
    """Open a game's window, and return the exit status once it has closed."""
    prepare_streams()
    arguments = sys.argv[1:] if arguments is None else arguments
    options = parse_options(ui.game, arguments) if arguments else Options()
    screens = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        print(f"error: There is no display. {ui.game.key}-cli works without one.", file=sys.stderr)
        return 1

    application = Application(ui.game)
    install_translations(application)
    application.setApplicationDisplayName(str(ui.game.title))
    application.setWindowIcon(app_icon(ui.game.key))
    files = application.launch_files()
    shell = WindowController(ui, seed=options.seed)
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


def _start(shell: WindowController, options: Options, files: list[Path]) -> None:
    if options.hosts:
        print(shell.start_as_host(options.address), flush=True)
    elif options.invitation:
        shell.start_as_guest(options.invitation)
    else:
        shell.start(options.file or next(iter(files), None))
    for path in files[1:]:
        shell.controllers.opener.open_window(shell.models.match.game, path)
