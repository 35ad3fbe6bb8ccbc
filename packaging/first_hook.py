"""Runs before PyInstaller's own hooks, so that Ctrl+C during them prints no traceback."""

import signal

if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
