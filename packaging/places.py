"""Where a build reads and writes."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WORK = ROOT / "build"
DIST = ROOT / "dist"
NAME = "qubic-foxgeese"


def size(folder: Path) -> int:
    """Add up the bytes in a folder, not following links."""
    return sum(path.lstat().st_size for path in folder.rglob("*"))
