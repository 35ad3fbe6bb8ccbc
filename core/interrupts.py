"""Ctrl+C without a traceback. This is imported before anything slow, and imports nothing slow."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

INTERRUPTED = 130
"""The exit status of a command that Ctrl+C stopped."""


@contextmanager
def on_interrupt(handler: Callable[[int, FrameType | None], None] | int) -> Iterator[None]:
    """Handle Ctrl+C so for a while, unless the caller has chosen to ignore or handle it."""
    earlier = signal.getsignal(signal.SIGINT)
    if earlier in (signal.SIG_DFL, signal.default_int_handler):
        with suppress(ValueError):  # Only the main thread gets signals.
            signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) == handler != earlier:
            signal.signal(signal.SIGINT, earlier)


def unwind(number: int, frame: FrameType | None) -> None:
    """Raise `KeyboardInterrupt`, but exit if an import could swallow it or print it."""
    while frame:
        if frame.f_code.co_filename == "<frozen importlib._bootstrap>":
            os._exit(INTERRUPTED)
        frame = frame.f_back
    raise KeyboardInterrupt
