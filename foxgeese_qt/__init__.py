"""The view of Fox and Geese: a checkerboard, in the window that both games share."""

from collections.abc import Sequence

from core.start import run_window

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `foxgeese` command and return its exit status."""
    return run_window("foxgeese", arguments)
