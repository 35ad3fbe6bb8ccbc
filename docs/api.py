"""Writes the API reference, from the docstrings, into build/api: `python3 run.py docs`."""

import warnings
from pathlib import Path

PACKAGES = ["core", "qubic_qt", "foxgeese_qt"]

if __name__ == "__main__":
    import pdoc

    warnings.filterwarnings("ignore", module="pdoc")  # It cannot read all of PySide's stubs.
    output = Path(__file__).parents[1] / "build" / "api"
    pdoc.pdoc(*PACKAGES, output_directory=output)
    print(output / "index.html")
