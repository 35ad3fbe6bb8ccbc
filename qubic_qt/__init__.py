"""Qubic's window: a flat view and a 3D view on the shared shell."""

from collections.abc import Sequence

from core._startup import quick_imports

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `qubic` command and return its exit status."""
    with quick_imports():
        from core.shell import run_app
        from qubic_qt.app import APP
    return run_app(APP, arguments)
