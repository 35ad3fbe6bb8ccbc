"""Where the player's data is kept."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def data_folder() -> Path:
    """Return the app's folder in what Qt calls the generic data location."""
    if sys.platform == "win32":
        shared = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    elif sys.platform == "darwin":
        shared = Path.home() / "Library" / "Application Support"
    else:
        chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
        shared = chosen if chosen.is_absolute() else Path.home() / ".local" / "share"
    return shared / "qubic-foxgeese"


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
