"""Makes a backup. It changes nothing in the data folder, and windows can play on meanwhile."""

from __future__ import annotations

import os
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from core.engine import GameError, tr
from core.engine.errors import system_reason
from core.engine.text import as_sentence
from core.storage import database, profile_file, profiles
from core.storage.atomic import write_atomically
from core.storage.backup import archive, current, settings, snapshots, unfinished
from core.storage.backup.contents import Saved, Summary
from core.storage.profiles import Stored

_OWN_FILES = database.FILE_NAME, profile_file.FILE_NAME, settings.FILE_NAME, current.PROGRESS


def back_up(root: Path, output: Path) -> Summary:
    """Write every profile of a data folder to a zip, or raise `GameError` and write nothing."""
    notices: list[str] = []
    try:
        with ExitStack() as stack:
            everyone = profiles.read_all(root)
            _require_no_own_file(output, root, everyone)
            _require_readable(root / profiles.OTHERS)
            saved = [_gather(stored, stack, notices) for stored in everyone]
            write_atomically(output, archive.packed(saved), private=True)
            games = sum(snapshots.count_games(one.library) for one in saved)
    except (ValueError, OSError) as error:  # A name that no file can have is a `ValueError`.
        reason = as_sentence(system_reason(error)) if isinstance(error, OSError) else error
        text = tr("No backup was written to {path}. {reason}", path=output, reason=reason)
        raise GameError(text) from error
    outside = sum(len(trees) for one in saved for trees in one.unfinished.values())
    return Summary(len(saved), games, tuple(notices), outside)


def _gather(stored: Stored, stack: ExitStack, notices: list[str]) -> Saved:
    """Read in the order in which a game moves on, so that none is missed on its way."""
    folder, file = stored.folder, stored.file
    trees = {home: unfinished.read(folder / home, notices) for home in unfinished.HOMES}
    library = stack.enter_context(closing(current.library_of(folder, notices)))
    left_out = {}
    try:
        values = settings.portable(settings.read(folder / settings.FILE_NAME))
    except GameError as error:
        values, left_out[settings.FILE_NAME] = {}, str(error)
    if stored.is_damaged or stored.untouchable:
        left_out[profile_file.FILE_NAME] = stored.untouchable or tr("It is damaged.")
    for name, reason in left_out.items():
        notices.append(tr("{path} was left out. {reason}", path=folder / name, reason=reason))
    if not (file.id or stored.is_first) and profile_file.is_id(folder.name):
        file = file._replace(id=folder.name)
    return Saved(file, library, values, trees)


def _require_readable(folder: Path) -> None:
    """Listing the profiles passes over such trouble, and a backup must not."""
    with suppress(FileNotFoundError, NotADirectoryError):
        os.scandir(folder).close()


def _require_no_own_file(output: Path, root: Path, everyone: list[Stored]) -> None:
    """Any name in the data folder may become the app's, unless it is that of a zip."""
    real = Path(os.path.realpath(output))
    folders = [root, *(stored.folder for stored in everyone)]
    is_inside = any(_is_same(parent, folder) for parent in real.parents for folder in folders)
    is_own = any(_is_same(real, folder / name) for folder in folders for name in _OWN_FILES)
    if is_own or (is_inside and real.suffix.lower() != ".zip"):
        raise GameError(tr("That is a place for the app's own data. Choose another."))


def _is_same(path: Path, other: Path) -> bool:
    with suppress(OSError):
        return path.samefile(other)
    return False
