"""The standard streams, which a windowed bundle lacks."""

import io
import os
import sys
from pathlib import Path


def prepare_streams() -> None:
    """Make sure that all three exist, and that output is UTF-8."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
