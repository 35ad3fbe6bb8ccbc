"""Large sets of winning moves, as compressed arrays that load at once."""

import os
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from core.engine.errors import GameFileError
from core.engine.qubic.lines import CELL_COUNT
from core.engine.text import tr

SUFFIX = ".npz"
_KEY_BYTES = 16


def pack(entries: Mapping[int, int], path: Path) -> None:
    """Replace a file with a map from canonical keys to cells, in its order, or raise `OSError`."""
    keys = list(entries)
    rows = np.frombuffer(b"".join(key.to_bytes(_KEY_BYTES) for key in keys), np.uint8)
    cells = np.array([entries[key] for key in keys], np.uint8)
    draft = path.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        with draft.open("xb") as file:
            np.savez_compressed(file, keys=rows.reshape(-1, _KEY_BYTES), cells=cells)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unpack(path: Path) -> dict[int, int]:
    """Read what `pack` wrote, or raise `GameFileError`. The file's checksums catch damage."""
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            keys, cells = arrays["keys"].view(f"V{_KEY_BYTES}").ravel(), arrays["cells"]
        entries = dict(zip(map(int.from_bytes, keys.tolist()), cells.tolist(), strict=True))
        if cells.max(initial=0) < CELL_COUNT:
            return entries
    except OSError as error:
        raise GameFileError(f"{error.strerror or error}.") from None
    except Exception:  # numpy, zipfile and zlib have a dozen errors between them for a bad file.
        pass
    raise GameFileError(tr("It is not a packed book, or it is damaged."))
