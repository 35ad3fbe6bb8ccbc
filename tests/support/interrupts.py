"""Presses Ctrl+C at a chosen point of a script's start-up."""

import signal
import sys

ENDED_BY_CTRL_C = 3 if sys.platform == "win32" else -signal.SIGINT


def interrupt_at(module):
    """Return lines of Python after which importing that module raises the signal."""
    return f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
class Interrupter:
    def find_spec(name, *_):
        if name == {module!r}:
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Interrupter)
"""
