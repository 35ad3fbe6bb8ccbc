"""A winning strategy written down: the moves that neither a forcing win nor a block dictates."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from core.engine.errors import GameError, GameFileError
from core.engine.qubic.cube import CELL_COUNT, CELL_NAMES
from core.engine.qubic.position import parse_move, parse_position, position_of
from core.engine.qubic.search.arrays import canonical, cells_in
from core.engine.source import decode, read_bytes
from core.engine.text import tr
from resources import resource_path

PACKED_SUFFIX = ".npz"
"""Marks a file of compressed arrays, which loads at once however large it is."""
_KEY_BYTES = 16
_HEADER = """\
# The first player's winning moves in Qubic: a position, then the move.
# A position stands for all its images under the cube's 192 symmetries.
# Where a position is not listed, X has a forcing win or must block.
"""


class Book:
    """Maps positions, up to symmetry, to moves. `len` counts its entries."""

    def __init__(self, entries: Mapping[int, int] | None = None) -> None:
        self._entries = dict(entries or {})

    def __len__(self) -> int:
        return len(self._entries)

    def cells(self, own: int, rival: int) -> list[int]:
        """List the book's move for the side with the pieces `own`, in all its symmetric forms."""
        return cells_in(self._entries, own, rival)

    @classmethod
    def join(cls, *books: Book) -> Book:
        """Merge books. Each entry wins, so any mixture of them does."""
        joined = cls()
        for book in reversed(books):
            joined._entries |= book._entries
        return joined

    @classmethod
    def parse(cls, text: str) -> Book:
        """Read what `str` writes, or raise `GameFileError`."""
        entries = {}
        for number, line in enumerate(text.splitlines(), 1):
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            *where, move = line.split()
            try:
                if not where:
                    raise GameError(tr("An entry is a position and a move."))
                key, symmetries = canonical(*parse_position("".join(where)).bitboards)
                entries[key] = symmetries[0][parse_move(move).target]
            except GameError as error:
                raise GameFileError(str(error), number, line) from None
        return cls(entries)

    @classmethod
    def read(cls, path: Path) -> Book:
        """Read a book's file, packed if its name ends in `.npz`, or raise `GameFileError`."""
        if path.suffix == PACKED_SUFFIX:
            return cls(unpack(path))
        return cls.parse(decode(read_bytes(path)).text)

    def write(self, path: Path) -> None:
        """Write a file for `read`."""
        if path.suffix == PACKED_SUFFIX:
            pack(dict(sorted(self._entries.items())), path)  # Sorted, it packs smaller.
        else:
            path.write_text(str(self), encoding="utf-8", newline="\n")

    def __str__(self) -> str:
        rows = []
        for key in sorted(self._entries, key=lambda key: (key.bit_count(), key)):
            rows.append(f"{position_of(key)} {CELL_NAMES[self._entries[key]]}\n")
        return _HEADER + "".join(rows)


@cache
def shipped_book() -> Book:
    """Return the first player's book that comes with the app. It opens on a seven-line cell."""
    return Book.parse(resource_path("book", "qubic.book").read_text(encoding="utf-8"))


@cache
def whole_book() -> Book:
    """Return `shipped_book` with the book for a four-line cell: it wins after any first move."""
    return Book.join(shipped_book(), Book.read(resource_path("book", "four-line.npz")))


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
