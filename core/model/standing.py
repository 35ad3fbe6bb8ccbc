"""What a window knows about its game beyond the game itself."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class LibraryEntry(NamedTuple):
    """A game's key in the library, and the fingerprint of what was last read or written there."""

    key: str
    kept: str = ""


@dataclass
class Standing:
    """What is true of a game in this window, and is not in its file."""

    path: Path | None = None
    """The file that it came from or was last saved to."""
    assisted: bool = False
    """Whether the player has had help, such as a hint or an undo."""
    has_ended: bool = False
    """Whether it has ever had a result. A game ends only once, however it is replayed."""
    retry_seats: dict[str, str] | None = None
    """Who plays a retry of a finished game, if not those who played the game."""
    file_fingerprint: str = ""
    """Of what its file held when it was opened or saved."""
    entry: LibraryEntry | None = None
