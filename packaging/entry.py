"""The script of all four bundled executables. Each does what its own name says."""

import sys
from importlib import import_module
from pathlib import Path

from core.engine.worker import WORKER_FLAG, serve

name = Path(sys.executable).stem.lower()
if sys.argv[1:] == [WORKER_FLAG]:
    serve()
elif name.endswith("-cli"):
    import_module("multiprocessing").freeze_support()  # `proof build` runs on a pool of these.
    sys.exit(getattr(import_module("core.cli"), name.replace("-cli", "_main"))())
elif name in ("qubic", "foxgeese"):
    sys.exit(import_module(f"{name}_qt").main())
else:
    sys.exit("error: This program tells which game to run by its name, so it cannot be renamed.")
