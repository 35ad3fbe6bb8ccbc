"""Where the player's data is kept."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_NAME = "qubic-foxgeese"


def data_folder() -> Path:
    """Return the app's folder among the user's data."""
    from platformdirs import user_data_path  # Most text commands never need it.

    # On macOS platformdirs follows XDG_DATA_HOME, so a terminal and Finder could see other games.
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / _NAME
    return user_data_path(_NAME, appauthor=False)


def make_private(folder: Path) -> None:
    """Keep other users out of a folder, if it is there. It holds names and invitations."""
    with suppress(OSError):  # Some file systems have no permissions to change.
        mode = folder.stat().st_mode
        if folder.is_dir() and mode & 0o077 and os.name == "posix":
            folder.chmod(mode & 0o700)


def make_folder(folder: Path) -> None:
    """Make the data folder, for its owner alone, or raise `OSError`."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    make_private(folder)
