"""The window of Fox and Geese: a checkerboard on the shared shell."""

from collections.abc import Sequence

from core._startup import quick_imports

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `foxgeese` command and return its exit status."""
    with quick_imports():
        from core.shell import run_app
        from foxgeese_qt.app import APP
    return run_app(APP, arguments)
