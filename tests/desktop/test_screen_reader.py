import json
import os
import subprocess
from pathlib import Path

ENDINGS = {
    "qubic": (
        "111 211 112 212 113 213",
        ["114, empty"],
        "211, O",
        "X: 114. X wins. Four in a line",
    ),
    "foxgeese": (
        '[Position "e8 a6,c6,d7,g6 geese"]',
        ["g6, Geese", "f7, empty, legal move"],
        "e8, Fox",
        "Geese: g6-f7. The geese win. The fox is trapped.",
    ),
}


def test_cells_moves_and_the_result_through_at_spi(desktop, bundle, game, tmp_path):
    text, presses, piece, result = ENDINGS[game.key]
    (path := tmp_path / "game").write_text(text)
    listener = "/usr/bin/python3", Path(__file__).with_name("listener.py")
    variables = {
        "PATH": os.defpath,
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "XDG_RUNTIME_DIR": str(tmp_path),
    }
    output = subprocess.check_output(
        ["dbus-run-session", "--", *listener, bundle / game.key, path, result, *presses],
        env=desktop.environment | variables,
        timeout=90,
        text=True,
    )
    report = json.loads(next(line for line in output.splitlines() if line.startswith("{")))
    assert {name.split(",")[0] for name in report["names"]} >= set(game.cell_names.values())
    assert piece in report["names"]
    assert any(text.startswith(result) for text in report["heard"])
