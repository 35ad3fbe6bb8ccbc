"""The window of Fox and Geese: a checkerboard on the shared shell."""

from collections.abc import Sequence

from core.shell import run_app
from foxgeese_qt.app import APP

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `foxgeese` command and return its exit status."""
    return run_app(APP, arguments)
