"""Icons, help pages, the opening book and the puzzles."""

from pathlib import Path

__all__ = ["resource_path"]


def resource_path(*parts: str) -> Path:
    """Return the path of a file shipped with the app."""
    return Path(__file__).parent.joinpath(*parts)
