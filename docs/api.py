"""Writes the API reference, from the docstrings, into build/api: `python3 run.py docs`."""

import warnings
from pathlib import Path

PUBLIC = [
    "core.engine",
    "core.engine.qubic",
    "core.engine.foxgeese",
    "core.cli",
    "core.model",
    "core.app",
    "qubic_qt",
    "qubic_qt.app",
    "foxgeese_qt",
    "foxgeese_qt.app",
    "resources",
]
"""The modules whose `__all__` is the public interface."""

if __name__ == "__main__":
    import pdoc

    warnings.filterwarnings("ignore", module="pdoc")  # It cannot read all of PySide's stubs.
    output = Path(__file__).parents[1] / "build" / "api"
    pdoc.pdoc(*PUBLIC, output_directory=output)
    print(output / "index.html")
