"""Qubic's window: a flat view and a 3D view on the shared shell."""

from collections.abc import Sequence

from core.shell import run_app
from qubic_qt.app import APP

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `qubic` command and return its exit status."""
    return run_app(APP, arguments)
