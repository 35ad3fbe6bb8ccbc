"""The wins that master, or the coach, has proved and must not forget."""

import time
from collections import deque
from contextlib import suppress
from pathlib import Path

from core.engine.errors import GameFileError
from core.engine.qubic.book.book import PACKED_SUFFIX, pack, unpack, whole_book
from core.engine.qubic.search.arrays import canonical, cells_in
from core.engine.rules.position import bits

_MOST_ENTRIES = 300_000
_MOST_WON = 500
_WON_FILE = f"won{PACKED_SUFFIX}"

Proof = dict[int, int]
"""The winning cell of each canonical key. Forcing wins are left out."""


class ProofCache:
    """The latest proofs, on top of the shipped book, and the latest positions left won."""

    def __init__(self, most_proofs: int = 200) -> None:
        self._most_proofs = most_proofs
        self._found: deque[Proof] = deque()
        self._holders: dict[int, Proof] = {}
        self._won: Proof = {}  # Only its keys matter; the defender is to move in each.
        self._folder: Path | None = None

    def store_in(self, folder: Path) -> None:
        """Take up what an earlier process kept in a folder, and keep new proofs there too."""
        if folder == self._folder:
            return
        self._folder = folder
        for path in self._files():
            with suppress(GameFileError):
                self._add(unpack(path))
        self._read_won()

    def cells(self, own: int, rival: int) -> list[int]:
        """List a winning move for the side with the pieces `own`, in all its symmetric forms."""
        return whole_book().cells(own, rival) or cells_in(self.holder(own, rival), own, rival)

    def holder(self, own: int, rival: int) -> Proof:
        """Return the kept proof that has a move for a position, or else an empty one."""
        return self._holders.get(canonical(own, rival)[0], {})

    def keep(self, proof: Proof) -> None:
        """Add a proof, unless it is empty."""
        if proof:
            self._add(proof)
            self._write(proof, f"proof-{time.time_ns()}{PACKED_SUFFIX}")
            for path in self._files()[: -self._most_proofs]:
                with suppress(OSError):
                    path.unlink()

    def note_won(self, defender: int, winner: int) -> None:
        """Remember that a position, with the defender to move, is won."""
        key = canonical(defender, winner)[0]
        if key not in self._won:
            self._read_won()  # Another process may have added to the file.
            self._won[key] = 0
            while len(self._won) > _MOST_WON:
                del self._won[next(iter(self._won))]
            self._write(self._won, _WON_FILE)

    def is_won(self, defender: int, winner: int) -> bool:
        """Say whether `note_won` was told of a position."""
        return canonical(defender, winner)[0] in self._won

    def was_won(self, own: int, rival: int) -> bool:
        """Say whether a position was won for `own` one move ago, whichever that move was."""
        return any(self.is_won(rival ^ 1 << cell, own) for cell in bits(rival))

    def _read_won(self) -> None:
        if self._folder:
            with suppress(GameFileError):
                self._won = unpack(self._folder / _WON_FILE) | self._won

    def _add(self, proof: Proof) -> None:
        self._found.append(proof)
        self._holders |= dict.fromkeys(proof, proof)
        while len(self._found) > 1 and (
            len(self._found) > self._most_proofs or sum(map(len, self._found)) > _MOST_ENTRIES
        ):
            oldest = self._found.popleft()
            for key in oldest:
                if self._holders.get(key) is oldest:
                    del self._holders[key]

    def _files(self) -> list[Path]:
        return sorted(self._folder.glob(f"proof-*{PACKED_SUFFIX}")) if self._folder else []

    def _write(self, entries: Proof, name: str) -> None:
        if self._folder:
            with suppress(OSError):  # A full disk must not stop a move; the proof is in memory.
                self._folder.parent.mkdir(0o700, parents=True, exist_ok=True)  # The data folder.
                self._folder.mkdir(exist_ok=True)
                pack(entries, self._folder / name)


class KnownWins:
    """All that the coach can read: its own proofs and master's, though it adds only to its own.

    They are kept apart so that asking for help sways master only if it would miss a win.
    """

    def __init__(self) -> None:
        self.master, self.coach = ProofCache(), ProofCache()

    def cells(self, own: int, rival: int) -> list[int]:
        """List a winning move for the side with the pieces `own`, in all its symmetric forms."""
        return self.coach.cells(own, rival) or self.master.cells(own, rival)
