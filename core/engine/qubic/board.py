"""The board as the searches see it: from the side to move, with every line counted."""

from __future__ import annotations

from typing import NamedTuple

from core.engine.qubic.cube import ALL_LINES, FULL_BOARD, LINE_MASKS, THROUGH
from core.engine.rules.position import bits


class Board(NamedTuple):
    """Two bitboards and seven line sets. A line that holds both colours is in none of the sets.

    Nobody may have completed a line. Keeping the counts as sets makes a move a dozen operations
    on plain ints, however many lines it touches.
    """

    own: int
    rival: int
    free: int
    """Lines with no piece."""
    ones: int
    twos: int
    threes: int
    rival_ones: int
    rival_twos: int
    rival_threes: int

    @staticmethod
    def of(own: int, rival: int) -> Board:
        """Count the lines for the side to move, `own`, and the other."""
        own1, own2, own3 = _at_least(own)
        rival1, rival2, rival3 = _at_least(rival)
        return Board(
            own,
            rival,
            ALL_LINES ^ (own1 | rival1),
            own1 & ~(own2 | rival1),
            own2 & ~(own3 | rival1),
            own3 & ~rival1,
            rival1 & ~(rival2 | own1),
            rival2 & ~(rival3 | own1),
            rival3 & ~own1,
        )

    @property
    def empty(self) -> int:
        """The bitboard of empty cells."""
        return FULL_BOARD ^ self.own ^ self.rival

    @property
    def key(self) -> int:
        """One number that identifies the position."""
        return self.own << 64 | self.rival

    def after(self, cell: int) -> Board:
        """Play on an empty cell that completes no line, and take the other side's view."""
        own, rival, free, ones, twos, threes, rival_ones, rival_twos, rival_threes = self
        hit = THROUGH[cell]
        missed = ALL_LINES ^ hit
        return Board(
            rival,
            own | 1 << cell,
            free & missed,
            rival_ones & missed,
            rival_twos & missed,
            rival_threes & missed,
            ones & missed | free & hit,
            twos & missed | ones & hit,
            threes | twos & hit,
        )

    def passed(self) -> Board:
        """Take the other side's view without playing."""
        own, rival, free, ones, twos, threes, rival_ones, rival_twos, rival_threes = self
        return Board(rival, own, free, rival_ones, rival_twos, rival_threes, ones, twos, threes)

    def cells_on(self, lines: int) -> int:
        """Return the bitboard of the empty cells on a set of lines."""
        cells = 0
        while lines:
            index = lines.bit_length() - 1
            lines ^= 1 << index
            cells |= LINE_MASKS[index]
        return cells & self.empty

    def threatens(self, cell: int) -> bool:
        """Say whether playing on a cell makes three in an open line."""
        return bool(self.twos & THROUGH[cell])

    def forks(self) -> int:
        """Return the bitboard of cells where the side to move makes two threes at once."""
        once = twice = 0
        for index in bits(self.twos):
            twice |= once & LINE_MASKS[index]
            once |= LINE_MASKS[index]
        return twice & self.empty

    def urgent(self) -> list[int]:
        """List the cells that win at once or, failing that, those that must be blocked."""
        return list(bits(self.cells_on(self.threes or self.rival_threes)))

    def promise(self, cell: int) -> int:
        """Score a cell by the lines that it builds and those that it spoils."""
        lines = THROUGH[cell]
        return (
            (self.free & lines).bit_count()
            + 4 * (self.ones & lines).bit_count()
            + 2 * (self.twos & lines).bit_count()
            + 3 * (self.rival_ones & lines).bit_count()
            + 6 * (self.rival_twos & lines).bit_count()
        )

    def candidates(self) -> list[int]:
        """List the moves that do not lose or miss a win at once, most promising first."""
        return self.urgent() or sorted(bits(self.empty), key=self.promise, reverse=True)


def _at_least(pieces: int) -> tuple[int, int, int]:
    """Return the sets of lines that hold at least one, two and three of `pieces`."""
    one = two = three = 0
    while pieces:
        cell = pieces.bit_length() - 1
        pieces ^= 1 << cell
        lines = THROUGH[cell]
        three |= two & lines
        two |= one & lines
        one |= lines
    return one, two, three
