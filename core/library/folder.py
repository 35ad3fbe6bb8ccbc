"""Where the player's data is kept."""

import os
import sys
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
