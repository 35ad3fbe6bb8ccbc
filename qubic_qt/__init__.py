"""Qubic's own views: a flat view and a 3D view, in the window that both games share."""

from collections.abc import Sequence

from core.start import run_window

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `qubic` command and return its exit status."""
    return run_window("qubic", arguments)
