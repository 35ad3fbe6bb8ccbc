"""Makes the imports at the start of a window quicker."""

import builtins
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


@contextmanager
def quick_imports() -> Iterator[None]:
    """Import without collecting garbage, of which there is none yet, and without PySide's hook.

    The hook reads the source of every new module to look for `__feature__`, which we never use.
    """
    gc.disable()
    try:
        import_module("PySide6.QtCore")
        hook = builtins.__import__
        builtins.__import__ = getattr(builtins, "__orig_import__", hook)
        try:
            yield
        finally:
            builtins.__import__ = hook
    finally:
        gc.freeze()
        gc.enable()
