"""Qubic's own views: a flat view and a 3D view, in the window that both games share."""

import signal
from collections.abc import Sequence

from core.interrupts import on_interrupt

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `qubic` command and return its exit status."""
    with on_interrupt(signal.SIG_DFL):  # Until there is a window, there is nothing to save.
        from core.app.main import run_app

        return run_app("qubic", arguments)
