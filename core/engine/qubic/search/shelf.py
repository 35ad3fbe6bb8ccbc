"""The latest proofs that one part of the app has found, in memory and in the data folder."""

import os
import time
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from core.engine.qubic.search.keys import Keys, among, as_keys, keys_in, united

_MOST_DRAWS = 10_000
_MOST_FRESH_KEYS = 5000
_KEPT_SHARE = 0.75  # Of its limits, when a shelf has grown past one.


class Shelf:
    """Holds whole proofs, each a sorted array of keys, and lets go of those unused longest."""

    def __init__(self, name: str, most_proofs: int = 1000, most_keys: int = 400_000) -> None:
        self.draws: dict[int, int] = {}
        """The latest drawn positions, each with a cell that keeps the draw. They are not stored."""
        self._name, self._most_proofs, self._most_keys = name, most_proofs, most_keys
        self._files: dict[bytes, Path | None] = {}  # By each proof's bytes, the oldest first.
        self._folder: Path | None = None
        # All their keys are in one of two arrays, so that a small proof is quickly added.
        self._older = self._fresh = as_keys(())
        self._key_count = 0

    def has(self, keys: Keys) -> NDArray[np.bool_]:
        """Say of each key whether a proof here has it."""
        return among(keys, self._older) | among(keys, self._fresh)

    def store_in(self, folder: Path) -> None:
        """Take up what earlier processes kept in a folder, and keep new proofs there too."""
        self._folder = folder
        for path in sorted(folder.glob(f"{self._name}-*.proof")):
            try:
                proof = keys_in(zlib.decompress(path.read_bytes())).tobytes()
            except (zlib.error, ValueError):  # Its checksum has caught some damage.
                _delete(path)
            except OSError:
                continue
            else:
                if (twin := self._files.pop(proof, None)) != path:
                    _delete(twin)
                self._files[proof] = path
        self._tidy(1)

    def add(self, proof: Keys) -> None:
        """Add a proof or, if it is here already, make it the newest."""
        data = proof.tobytes()
        if data in self._files:
            self._files[data] = self._files.pop(data)
            return
        self._files[data] = self._write(data)
        self._key_count += len(proof)
        self._fresh = united([self._fresh, proof])
        if self._is_over(1):
            self._tidy(_KEPT_SHARE)
        elif len(self._fresh) > _MOST_FRESH_KEYS:
            self._older, self._fresh = united([self._older, self._fresh]), as_keys(())

    def add_draw(self, key: int, cell: int) -> None:
        """Note a drawn position."""
        self.draws[key] = cell
        if len(self.draws) > _MOST_DRAWS:
            del self.draws[next(iter(self.draws))]

    def holders(self, keys: Keys) -> list[Keys]:
        """List proofs that between them have all of some keys that are here."""
        found, keys = [], keys[self.has(keys)]
        for proof in map(keys_in, reversed(self._files)):
            if not len(keys):
                break
            if (held := among(keys, proof)).any():
                found.append(proof)
                keys = keys[~held]
        return found

    def _is_over(self, share: float) -> bool:
        count = len(self._files)
        return count > share * self._most_proofs or self._key_count > share * self._most_keys

    def _tidy(self, share: float) -> None:
        """Let go of old proofs until only a share of the limits is used, or one proof is left."""
        self._key_count = sum(len(keys_in(data)) for data in self._files)
        while len(self._files) > 1 and self._is_over(share):
            oldest = next(iter(self._files))
            self._key_count -= len(keys_in(oldest))
            _delete(self._files.pop(oldest))
        self._older, self._fresh = united(map(keys_in, self._files)), as_keys(())

    def _write(self, data: bytes) -> Path | None:
        if not self._folder:
            return None
        path = self._folder / f"{self._name}-{time.time_ns()}-{os.urandom(4).hex()}.proof"
        draft = path.with_suffix(".draft")
        try:
            self._folder.parent.mkdir(0o700, parents=True, exist_ok=True)  # The data folder.
            self._folder.mkdir(exist_ok=True)
            draft.write_bytes(zlib.compress(data, 1))
            return draft.replace(path)
        except OSError:  # A full disk must not stop a move; the proof is in memory.
            _delete(draft)
            return None


class Shelves:
    """The coach's proofs and master's. They are apart so that the coach's many push none off."""

    def __init__(self) -> None:
        self.coach, self.master = Shelf("coach"), Shelf("master", most_keys=100_000)

    def store_in(self, data_folder: Path) -> None:
        """Take up what earlier processes kept in the data folder, and keep new proofs there."""
        self.coach.store_in(data_folder / "proofs")
        self.master.store_in(data_folder / "proofs")


def _delete(path: Path | None) -> None:
    if path:
        with suppress(OSError):
            path.unlink()
