"""What a window's first frame does not need stays unloaded."""

import subprocess
import sys
from pathlib import Path

_LATER = {
    "core.engine.foxgeese.diagram",
    "core.engine.qubic.diagram",
    "core.engine.record.notation.tokens",
    "csv",
    "numpy",
}


def test_the_engine_loads_without_its_parser_or_its_searches():
    script = "import sys, core.engine.tasks, core.engine.worker; print(*sys.modules)"
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True)
    assert not _LATER & set(loaded.split())
