"""The window of Fox and Geese: a checkerboard on the shared shell."""

import signal
from collections.abc import Sequence

from core.interrupts import on_interrupt

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `foxgeese` command and return its exit status."""
    with on_interrupt(signal.SIG_DFL):  # Until there is a window, there is nothing to save.
        from core.app.main import run_app
        from foxgeese_qt.app import UI

        return run_app(UI, arguments)
