"""A profile's library as it is now, with what release 1.0 kept beside it."""

from pathlib import Path
from sqlite3 import Connection

from core.engine import GameError, tr
from core.engine.errors import system_reason
from core.engine.text import as_sentence
from core.storage import progress
from core.storage.backup import settings, snapshots
from core.storage.database import FILE_NAME, DamagedLibraryError

PROGRESS = "progress.json"


def library_of(folder: Path, notices: list[str]) -> Connection:
    """Copy a profile's library into memory, or raise `GameError`."""
    path = folder / FILE_NAME
    try:
        library = snapshots.of_file(path)
    except DamagedLibraryError as error:
        text = tr(
            "{path} is damaged: {reason}. Open its profile in the app, which rescues what it can.",
            path=path,
            reason=error,
        )
        raise GameError(text) from error
    except OSError as error:
        reason = as_sentence(system_reason(error))
        raise GameError(tr("{label}: {text}", label=path, text=reason)) from error
    try:
        progress.migrate(library, settings.read(folder / PROGRESS))
    except GameError as error:
        notices.append(tr("{path} was left out. {reason}", path=folder / PROGRESS, reason=error))
    return library
