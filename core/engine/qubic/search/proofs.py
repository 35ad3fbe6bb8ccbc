"""The one store of what is proved, which every part of Qubic's engine reads and adds to.

It is a set of *lost* positions: whatever the side to move plays there, the other has a forcing win,
or a move to another position of the set. A position is won if any move leads into the set, so a
child's value reaches all its parents with nothing more stored.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache
from itertools import compress

from core.engine.qubic.cube import FULL_BOARD
from core.engine.qubic.search.arrays import canonical, cells_in
from core.engine.qubic.search.keys import Keys, among, as_keys, united, unpacked
from core.engine.qubic.search.replies import keys_after
from core.engine.qubic.search.shelf import Shelf
from core.engine.rules.position import bits
from resources import resource_path


@cache
def shipped_keys() -> Keys:
    """Return the lost positions that come with the app: those of the books and of the table."""
    return unpacked(resource_path("book", "openings.proofs").read_bytes())


class Proofs:
    """Reads what is shipped and some shelves. It adds to the first, if it has any."""

    def __init__(self, *shelves: Shelf, shipped: Keys | None = None) -> None:
        self._shelves = shelves
        self._shipped = shipped_keys() if shipped is None else shipped

    def wins(self, own: int, rival: int) -> list[int]:
        """List the moves known to win for `own`, who is to move."""
        after = keys_after(own, rival, FULL_BOARD ^ own ^ rival)
        return sorted(compress(after, self._has(as_keys(after.values()))))

    def is_lost(self, own: int, rival: int) -> bool:
        """Say whether a position is known to be lost for `own`, who is to move."""
        return self._has(as_keys([canonical(own, rival)[0]]))[0]

    def was_lost(self, own: int, rival: int) -> bool:
        """Say whether `rival` had lost one move ago, whichever that move was."""
        return any(self._has(as_keys(canonical(rival ^ 1 << at, own)[0] for at in bits(rival))))

    def draws(self, own: int, rival: int) -> list[int]:
        """If a position is known to be drawn, list a move that keeps it so, in all its forms."""
        return [cell for shelf in self._shelves for cell in cells_in(shelf.draws, own, rival)]

    def keep(self, lost: Collection[int], borrowed: Collection[int] = ()) -> None:
        """Add a proof, with a copy of those that its `borrowed` keys stand on.

        So each proof is whole, and no other can be missed once it has been let go.
        """
        if not self._shelves:
            return
        parts, needed = [self._unshipped(lost)], self._unshipped(borrowed)
        for shelf in self._shelves:
            parts += shelf.holders(needed)
            needed = needed[~shelf.has(needed)]
        if len(proof := united(parts)):
            self._shelves[0].add(proof)

    def keep_line(self, own: int, rival: int, line: Sequence[int]) -> None:
        """Add a forcing win of `own`, so that its later moves are known without a search."""
        lost = []
        for threat, block in zip(line[:-1:2], line[1::2], strict=True):
            own |= 1 << threat
            lost.append(canonical(rival, own)[0])
            rival |= 1 << block
        self.keep(lost)

    def hold(self, own: int, rival: int) -> None:
        """Make the proof that `own`, to move, has lost the last that will be let go.

        If there is none, every move must lose by force.
        """
        keys = [canonical(own, rival)[0]]
        self.keep(keys, keys)

    def keep_draw(self, own: int, rival: int, cell: int) -> None:
        """Add a drawn position, and a move that keeps the draw."""
        if self._shelves:
            key, symmetries = canonical(own, rival)
            self._shelves[0].add_draw(key, symmetries[0][cell])

    def _has(self, keys: Keys) -> list[bool]:
        found = among(keys, self._shipped)
        for shelf in self._shelves:
            found |= shelf.has(keys)
        return list(found.tolist())

    def _unshipped(self, numbers: Collection[int]) -> Keys:
        keys = as_keys(sorted(numbers))
        return keys[~among(keys, self._shipped)]
