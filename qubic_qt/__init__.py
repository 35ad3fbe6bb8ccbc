"""Qubic's window: a flat view and a 3D view on the shared shell."""

import signal
from collections.abc import Sequence

from core.interrupts import on_interrupt

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `qubic` command and return its exit status."""
    with on_interrupt(signal.SIG_DFL):  # Until there is a window, there is nothing to save.
        from core.app.main import run_app
        from qubic_qt.app import UI

        return run_app(UI, arguments)
