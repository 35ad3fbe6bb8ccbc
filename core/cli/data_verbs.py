"""The verbs for the whole data folder, of both games. Each one's docstring is its help."""

import sys
from argparse import Namespace

from core.engine import Game, tr
from core.storage.folder import data_folder, make_private


def backup(game: Game, options: Namespace) -> int:
    """Save every profile, with all its games and progress, as one file."""
    from core.storage.backup import back_up  # Slow to import, and other verbs never need it.

    make_private(data_folder())
    summary = back_up(data_folder(), options.output)
    _print_notices(summary.notices)
    print(f"Saved {_counts(summary.profiles, summary.games, summary.unfinished)}.")
    return 0


def restore(game: Game, options: Namespace) -> int:
    """Add what is missing from a backup. Nothing is overwritten."""
    from core.storage import backup

    summary = backup.restore(data_folder(), options.input)
    _print_notices(summary.notices)
    if summary.profiles or summary.games or summary.unfinished:
        print(f"Added {_counts(summary.profiles, summary.games, summary.unfinished)}.")
    elif summary.changed:
        print("Added notes, progress or settings. Every game was here already.")
    else:
        print("Nothing was added: everything was here already.")
    return 0


def _counts(profiles: int, games: int, unfinished: int) -> str:
    parts = [
        tr("%n profile", "%n profiles", profiles) if profiles else "",
        tr("%n game", "%n games", games) if games else "",
        tr("%n open game", "%n open games", unfinished) if unfinished else "",
    ]
    *others, last = filter(None, parts)
    return f"{', '.join(others)} and {last}" if others else last


def _print_notices(notices: tuple[str, ...]) -> None:
    for notice in notices:
        print(f"notice: {notice}", file=sys.stderr)
