"""The entry point of a game's window, and its command line."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QTimer

from core import __version__
from core.app.application import Application, install_language
from core.app.faults import FaultGuard
from core.app.open_game import OpenGame
from core.app.window_controller import WindowController
from core.console import prepare_streams
from core.engine import Game, GameError, find_game
from core.model.common.languages import stored_language
from core.storage.folder import data_folder

if TYPE_CHECKING:
    from core.protocol.invitation import Invitation, Place


class Options(NamedTuple):
    """What a window starts with."""

    file: Path | None = None
    seed: int | None = None
    hosts: bool = False
    place: Place | None = None
    invitation: Invitation | None = None
    profile: str | None = None


def parse_options(game: Game, arguments: Sequence[str]) -> Options:
    """Read the arguments. A flag that opens no window does its work and exits."""
    from argparse import ArgumentParser

    from core.protocol.invitation import parse_invitation, parse_place

    parser = ArgumentParser(prog=game.key, description=f"Play {game.name}.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--seed", type=int, metavar="N", help="repeat the computer's choices")
    parser.add_argument("--profile", metavar="NAME", help="play as this profile, made if it is new")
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
    parser.add_argument("--relay", metavar="ADDRESS:PORT", help="with --host: wait at this relay")
    given = parser.parse_args(arguments)
    if given.relay is not None and given.host != "":
        parser.error("--relay goes with --host, which then takes no address of its own")
    if given.launchers:
        from core.app import launchers

        sys.exit(launchers.main(given.launchers))
    try:
        place = parse_place(given.host, is_relay=False) if given.host else None
        place = place if given.relay is None else parse_place(given.relay, is_relay=True)
        invitation = None if given.join is None else parse_invitation(given.join)
    except GameError as error:
        parser.error(str(error))
    return Options(given.file, given.seed, given.host is not None, place, invitation, given.profile)


def run_app(key: str, arguments: Sequence[str] | None = None) -> int:
    """Open a window on the game that has a key, and return the exit status once it has closed."""
    prepare_streams()
    game = find_game(key)
    arguments = sys.argv[1:] if arguments is None else arguments
    options = parse_options(game, arguments) if arguments else Options()
    screens = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        print(f"error: There is no display. {game.key}-cli works without one.", file=sys.stderr)
        return 1

    application = Application(game)
    install_language(application, stored_language(data_folder()))
    files = application.launch_files()
    try:
        controller = WindowController(game, seed=options.seed, profile=options.profile)
    except GameError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    guard = FaultGuard(controller)
    application.file_arrived.connect(controller.open_soon)
    try:
        _start(controller, options, files)
    except GameError as error:
        controller.shut_down()
        print(f"error: {error}", file=sys.stderr)
        return 1
    QTimer.singleShot(OpenGame.settle_ms, gc.enable)
    status = 0 if guard.has_ended else application.exec()  # Starting can wait in a dialog.
    controller.shut_down()  # Unless the window was closed, which has settled that.
    return status


def _start(controller: WindowController, options: Options, files: list[Path]) -> None:
    if options.hosts:
        print(controller.start_as_host(options.place), flush=True)
    elif options.invitation:
        controller.join_in(controller.current.session.game, options.invitation)
    else:
        controller.start(options.file or next(iter(files), None))
    for path in files[1:]:
        controller.current.open_window(path)
