"""The games outside the library: windows' autosaves, and those that wait to go in."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from core.engine import Game, GameError, all_games, parse_game, tr
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import GameTree
from core.engine.source import read_bytes
from core.storage import games
from core.storage.atomic import write_new
from core.storage.backup.likeness import Since, holds, tree_of

HOMES = "autosave", "waiting"

_STATE, _ENTRY = "AutosaveState", "AutosaveEntry"
_PATH, _FILE, _PAIRING = "AutosavePath", "AutosaveFile", "AutosavePairing"
_TICK_SECONDS = 2  # The coarsest that a file system keeps times.


def parse(data: bytes, game: Game) -> GameTree:
    """Read an autosave without its ties to one computer, or raise `GameError`.

    An invitation lets whoever has it take the player's seat. A path would let an archive choose
    which file Save replaces.
    """
    tree = parse_game(data.decode(errors="replace"), game, limit=None).tree
    if tree.game is not game:
        raise GameError(tr("It holds another game."))
    if _PATH in tree.tags:
        flags = tree.tags.get(_STATE, "").split()
        tree.tags[_STATE] = " ".join(flag for flag in flags if flag != "saved")
    for tag in _PATH, _FILE, _PAIRING:
        tree.tags.pop(tag, None)
    return tree


def read(home: Path, notices: list[str]) -> list[GameTree]:
    """Read a folder's games, newest first, or raise `OSError`."""
    trees = []
    for _, path, game in sorted(_files(home), key=lambda file: file[:2], reverse=True):
        try:
            trees.append(parse(read_bytes(path, limit=None), game))
        except GameError as error:
            if path.exists():  # Or its window has just done with it.
                notices.append(tr("{path} was left out. {reason}", path=path, reason=error))
    return trees


def missing(
    folder: Path, saved: dict[str, list[GameTree]], library: Connection, since: Since
) -> list[tuple[str, GameTree]]:
    """List the games of a backup that a profile has nowhere, each with its home."""
    here = {home: {format_tree(tree): tree for tree in read(folder / home, [])} for home in HOMES}
    found = []
    for home, trees in saved.items():
        wanted = {format_tree(tree): tree for tree in trees}
        changed = [tree for text, tree in here[home].items() if text not in wanted]
        for text, tree in wanted.items():
            if text in here[home] or any(holds(other, tree) for other in changed):
                continue
            row = games.text_of(library, tree.tags.get(_ENTRY, "").partition(" ")[0])
            if not (holds(tree_of(row), tree) or since.row_with(tree)):
                found.append((home, tree))
    return found


def add(home: Path, tree: GameTree) -> None:
    """Store a game as older than any there, under a name that no window can have claimed."""
    home.mkdir(exist_ok=True)
    oldest = min((modified for modified, _, _ in _files(home)), default=time.time())
    path = home / f"game-{os.urandom(8).hex()}.{tree.game.key}"
    write_new(path, format_tree(tree).encode(), modified=oldest - _TICK_SECONDS)


def _files(home: Path) -> Iterator[tuple[float, Path, Game]]:
    endings = {f".{game.key}": game for game in all_games()}
    for path in home.iterdir() if home.is_dir() else ():
        if path.suffix in endings:
            with suppress(FileNotFoundError):
                yield path.stat().st_mtime, path, endings[path.suffix]
