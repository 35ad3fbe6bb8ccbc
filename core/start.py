"""The first thing that a game's window does, before any of it is imported."""

from __future__ import annotations

import builtins
import gc
import signal
from collections.abc import Sequence

from core.interrupts import on_interrupt


def run_window(key: str, arguments: Sequence[str] | None) -> int:
    """Open a window on the game that has a key, and return the exit status."""
    gc.disable()  # Starting makes many objects and drops few. `run_app` turns it on again.
    with on_interrupt(signal.SIG_DFL):  # Until there is a window, there is nothing to save.
        _import_qt()
        from core.app.main import run_app

        return run_app(key, arguments)


def _import_qt() -> None:
    """Import Qt, but keep Python's own way of importing.

    PySide's reads the source of each later module, to look for `__feature__`. We use none.
    """
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
