"""A window's command line."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from core import __version__
from core.engine import Game, GameError
from core.protocol.invitation import Address, Invitation, parse_address, parse_invitation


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
        from core.shell import launchers

        sys.exit(launchers.main(given.launchers))
    try:
        address = parse_address(given.host) if given.host else None
        invitation = None if given.join is None else parse_invitation(given.join)
    except GameError as error:
        parser.error(str(error))
    return Options(given.file, given.seed, given.host is not None, address, invitation)
