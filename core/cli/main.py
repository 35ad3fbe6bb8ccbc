"""The arguments of the text commands, and the one place where their errors end up."""

from __future__ import annotations

import math
import sys
from argparse import (
    ArgumentParser,
    ArgumentTypeError,
    BooleanOptionalAction,
    Namespace,
    _SubParsersAction,
)
from collections.abc import Callable, Sequence
from pathlib import Path

from core import __version__
from core.cli import data_verbs, verbs
from core.console import discard_output, is_closed_pipe, prepare_streams
from core.engine import MOVE_SECONDS, Game, GameError
from core.engine.rules.game import PUPIL
from core.interrupts import INTERRUPTED, on_interrupt, unwind

Verb = Callable[[Game, Namespace], int]


def run(
    game: Game,
    arguments: Sequence[str] | None,
    extend: Callable[[_SubParsersAction[ArgumentParser]], None] | None = None,
) -> int:
    """Carry out one command. `extend` adds what only this game has."""
    prepare_streams()
    parser = ArgumentParser(prog=f"{game.key}-cli", description=f"{game.name} without a window.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parsers = parser.add_subparsers(title="verbs", metavar="VERB", required=True)
    _add_verbs(game, parsers)
    if extend:
        extend(parsers)
    try:
        return _carry_out(game, parser, arguments)
    except (GameError, OSError) as error:
        if is_closed_pipe(error):
            discard_output()
        else:
            print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nerror: interrupted", file=sys.stderr)
        return INTERRUPTED


def add_verb(parsers: _SubParsersAction[ArgumentParser], name: str, verb: Verb) -> ArgumentParser:
    """Add a verb, described by its function's docstring."""
    parser = parsers.add_parser(name, help=verb.__doc__, description=verb.__doc__)
    parser.set_defaults(verb=verb)
    return parser


def count(text: str) -> int:
    """Read a whole number of at least 1."""
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)


def _carry_out(game: Game, parser: ArgumentParser, arguments: Sequence[str] | None) -> int:
    try:
        options = parser.parse_args(arguments)
        verb: Verb = options.verb
        with on_interrupt(unwind):
            return verb(game, options)
    finally:
        sys.stdout.flush()  # So that a closed pipe shows here, and not as Python exits.


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds


def _add_verbs(game: Game, parsers: _SubParsersAction[ArgumentParser]) -> None:
    def level(name: str) -> str:
        try:
            return PUPIL if name.strip().lower() == PUPIL else game.level(name).name
        except GameError as error:
            raise ArgumentTypeError(str(error)) from None

    levels = "one of " + ", ".join(level.name for level in game.levels)
    levels += f"; or {PUPIL}, who does only what the course teaches"
    move = add_verb(parsers, "move", verbs.move)
    move.add_argument("--level", type=level, required=True, help=levels)
    solve = add_verb(parsers, "solve", verbs.solve)
    show = add_verb(parsers, "show", verbs.show)
    match = add_verb(parsers, "match", verbs.match)
    match.add_argument("first", metavar="A", type=level, help=levels)
    match.add_argument("second", metavar="B", type=level, help="its opponent; sides alternate")
    match.add_argument("--games", type=count, required=True, metavar="N", help="how many to play")
    review = add_verb(parsers, "review", verbs.review)
    export = add_verb(parsers, "export", verbs.export)
    games = add_verb(parsers, "games", verbs.games)
    games.add_argument("--profile", metavar="NAME", help="whose (default: the last one used)")
    backup = add_verb(parsers, "backup", data_verbs.backup)
    backup.add_argument("output", metavar="OUTPUT.zip", type=Path, help="the file to write")
    restore = add_verb(parsers, "restore", data_verbs.restore)
    restore.add_argument("input", metavar="INPUT.zip", type=Path, help="a backup")
    listing = add_verb(parsers, "levels", verbs.levels)
    method = add_verb(parsers, "method", verbs.method)
    puzzles = add_verb(parsers, "puzzles", verbs.puzzles)
    puzzles.add_argument(
        "--generate",
        type=int,
        metavar="SEED",
        help="make a set afresh",
    )
    for parser in move, match:
        parser.add_argument("--seed", type=int, metavar="N", help="repeat the same choices")
    for parser in move, solve, match:
        parser.add_argument(
            "--time",
            type=_seconds,
            default=MOVE_SECONDS,
            metavar="SECONDS",
            help="the limit for each position (default: %(default)s)",
        )
    for parser in show, review, export:
        parser.add_argument("file", metavar="FILE", type=Path, help="a saved game")
    export.add_argument("output", metavar="OUTPUT", type=Path, help="a .html, .pdf or .png file")
    export.add_argument(
        "--coach",
        action=BooleanOptionalAction,
        help="add the coach's sentences and marks (default: to a finished game's page or PDF)",
    )
    export.add_argument("--numbers", action="store_true", help="number a picture's moves")
    export.add_argument("--paper", choices=("a4", "letter"), help="default: as in your region")
    for parser in review, puzzles, games, listing, method:
        parser.add_argument("--json", action="store_true", help="print one JSON object a line")
