"""Makes an installer to upgrade from: version 0.9.0, with a file that is no longer shipped.

It runs on Linux, where NSIS is, after `run.py bundle-windows`.
"""

import shutil
import tempfile
from pathlib import Path

from places import NAME
from windows.installer import make_installer
from windows.wine import SOURCE

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        bundle = Path(folder)
        shutil.copy(SOURCE / "dist" / NAME / "qubic.exe", bundle)
        (bundle / "_internal" / "dropped").mkdir(parents=True)
        (bundle / "_internal" / "dropped" / "old.dll").touch()
        make_installer(bundle, SOURCE / "build", SOURCE / "build", "0.9.0")
