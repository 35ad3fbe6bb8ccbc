# cython: wraparound=False
"""The forcing search, on which every other Qubic engine stands. `chains.pxd` gives its C types.

A *pair* is a line with two of the attacker's pieces and two empty cells. Taking one cell forces
the defender to take the other: that is an *exchange*. The attacker wins on reaching a cell shared
by two pairs. If a block makes three for the defender, the attacker must block in turn, and goes on
only if that block takes a cell of a pair.

Unless it gives up, the search is complete: it finds a forcing win whenever there is one.
"""

from array import array
from random import Random

from core.engine.qubic import cube
from core.engine.qubic.search import bitsets
from core.engine.rules.budget import Budget

ANY_LENGTH = 64
NEVER_GIVE_UP = 2**62

_STEPS_BETWEEN_CHECKS = 512
_STEPS_TO_START = 3
_FEWEST_SLOTS = 2**11
_MOST_SLOTS = 2**20
_SLOT_WORDS = 3  # The search that filled a slot, and the two bitboards of its position.

_ALL_CELLS = cube.FULL_BOARD
_ALL_LINES = cube.ALL_LINES
_BIT = [1 << cell for cell in range(64)]
_LINE_CELLS = list(cube.LINE_MASKS)
_LINE_BIT = [1 << index for index in range(76)]
_THROUGH = list(cube.THROUGH)
_MISSING = [cube.ALL_LINES ^ through for through in cube.THROUGH]
# A position's hash combines one random number for each piece that the search has added.
_THREAT_HASH = Random(0).sample(range(_MOST_SLOTS), 64)
_BLOCK_HASH = Random(1).sample(range(_MOST_SLOTS), 64)


class ChainSearch:
    """Looks for chains of threats, one position after another, reusing its tables."""

    def __init__(self) -> None:
        self.give_ups = 0
        """How many searches have run out of steps, and so shown nothing."""
        self._line = [0] * 66  # The win, backwards.
        self._length = 0
        self._counters = 0  # The lines on which the defender held two, at any time in the win.
        self._partners = [0] * 64
        self._waiting = [0] * (64 * 33)  # For each depth, its exchanges, best first.
        self._seen = array("Q", bytes(8 * _SLOT_WORDS * _FEWEST_SLOTS))
        self._slots = _FEWEST_SLOTS
        self._number = 0
        self._budget = Budget()
        self._steps = self._most_steps = self._most_moves = self._unpaid = 0

    def line(self) -> list[int]:
        """After a win: both sides' cells in order, up to the completed line."""
        return [self._line[index] for index in range(self._length - 1, -1, -1)]

    def pay(self, budget: Budget) -> None:
        """Spend the steps not yet counted. A long search does so as it goes."""
        steps, self._unpaid = self._unpaid, 0
        budget.spend(steps)

    def find(self, own: int, rival: int, most_moves: int, most_steps: int, budget: Budget) -> bool:
        """Say whether the side to move, `own`, wins by force in `most_moves` of its moves."""
        self._unpaid += _STEPS_TO_START
        empty = _ALL_CELLS ^ own ^ rival
        own1 = own2 = own3 = rival1 = rival2 = rival3 = 0  # Lines with at least so many pieces.
        pieces = own | rival
        while pieces:
            cell = bitsets.length(pieces) - 1
            pieces ^= _BIT[cell]
            through = _THROUGH[cell]
            if own & _BIT[cell]:
                own3, own2, own1 = own3 | own2 & through, own2 | own1 & through, own1 | through
            else:
                rival3 |= rival2 & through
                rival2, rival1 = rival2 | rival1 & through, rival1 | through
        twos = own2 & ~(own3 | rival1)
        rival_twos = rival2 & ~(rival3 | own1)

        if wins := _cells_on(own3 & ~rival1) & empty:
            self._line[0], self._length = bitsets.length(wins) - 1, 1
            self._counters = rival_twos
            return True
        blocks = _cells_on(rival3 & ~own1) & empty
        forced = bitsets.length(blocks) - 1
        if not twos or most_moves < 2 or blocks & (blocks - 1):
            return False
        if blocks and not twos & _THROUGH[forced]:
            return False

        self._number += 1
        self._budget, self._most_moves, self._most_steps = budget, most_moves, most_steps
        self._steps, self._slots = 0, _FEWEST_SLOTS
        free = _ALL_LINES & ~(own1 | rival1)
        ones = own1 & ~(own2 | rival1)
        rival_ones = rival1 & ~(rival2 | own1)
        return self._extend(own, rival, 0, free, ones, twos, rival_ones, rival_twos, forced, 0)

    def zone_without(self, reply: int) -> int:
        """After a win: its zone, had the defender not played `reply`, or any cell if that is -1.

        The zone is the cells that the win uses, and those of every line on which the defender
        comes to hold two, where a third would make a counter-threat.
        """
        zone = _cells_on(self._counters if reply < 0 else self._counters & _MISSING[reply])
        for index in range(self._length):
            zone |= _BIT[self._line[index]]
        return zone

    def _extend(
        self,
        own: int,
        rival: int,
        mix: int,
        free: int,
        ones: int,
        twos: int,
        rival_ones: int,
        rival_twos: int,
        forced: int,
        depth: int,
    ) -> bool:
        """Search on. Neither side has a three, except one that must be blocked at `forced`."""
        self._steps += 1
        self._unpaid += 1
        if self._steps > self._most_steps:
            self.give_ups += 1
            return False
        if self._unpaid >= _STEPS_BETWEEN_CHECKS:
            self.pay(self._budget)
        if self._steps == self._slots:
            self._widen()

        # Gather the pairs, and the lines that cross their empty cells once and twice.
        empty = _ALL_CELLS ^ own ^ rival
        pairs = twos if forced < 0 else twos & _THROUGH[forced]
        cells = crossed = crossed_twice = 0
        while pairs:
            index = bitsets.length(pairs) - 1
            pairs ^= _LINE_BIT[index]
            pair = _LINE_CELLS[index] & empty
            if cells & pair:
                self._counters = rival_twos
                self._finish(bitsets.length(cells & pair) - 1, twos, empty)
                return True
            cells |= pair
            cell = bitsets.length(pair) - 1
            block = bitsets.length(pair ^ _BIT[cell]) - 1
            self._partners[cell] = block
            self._partners[block] = cell
            crossing = _THROUGH[cell] | _THROUGH[block]
            crossed_twice |= crossed & crossing
            crossed |= crossing
        moves_left = self._most_moves - depth
        if moves_left < 3:
            return False

        # A line with one piece that crosses two pairs is a fork in the making. Those go first;
        # failing those, the threats that build the most lines and whose blocks spoil the fewest.
        forking = ones & crossed_twice
        first = end = depth * 64
        if forced >= 0:
            cells = _BIT[forced]
        while cells:
            cell = bitsets.length(cells) - 1
            cells ^= _BIT[cell]
            block = self._partners[cell]
            if forking:
                merit = bitsets.count(forking & _THROUGH[cell])
            else:
                merit = bitsets.count((ones | free) & _THROUGH[cell])
                merit += 7 - bitsets.count(ones & _THROUGH[block])
            if moves_left == 3 and forced < 0 and not forking & _THROUGH[cell]:
                continue
            exchange = merit << 12 | cell << 6 | block
            place = end
            while place > first and self._waiting[place - 1] < exchange:
                self._waiting[place] = self._waiting[place - 1]
                place -= 1
            self._waiting[place] = exchange
            end += 1

        for place in range(first, end):
            exchange = self._waiting[place]
            cell = exchange >> 6 & 63
            block = exchange & 63
            neither = _MISSING[cell] & _MISSING[block]
            next_twos = twos & neither | ones & _THROUGH[cell]
            if not next_twos:
                continue
            next_own = own | _BIT[cell]
            next_rival = rival | _BIT[block]
            next_forced = -1
            if counter := rival_twos & _THROUGH[block]:
                if counter & (counter - 1):
                    continue
                pair = _LINE_CELLS[bitsets.length(counter) - 1] & ~next_rival
                next_forced = bitsets.length(pair) - 1
                if not next_twos & _THROUGH[next_forced]:
                    continue

            # Most threats can be played in any order, so most positions have been seen.
            next_mix = mix ^ _THREAT_HASH[cell] ^ _BLOCK_HASH[block]
            slot = (next_mix & (self._slots - 1)) * _SLOT_WORDS
            if (
                self._seen[slot] == self._number
                and self._seen[slot + 1] == next_own
                and self._seen[slot + 2] == next_rival
            ):
                continue
            self._seen[slot] = self._number
            self._seen[slot + 1] = next_own
            self._seen[slot + 2] = next_rival

            won = self._extend(
                next_own,
                next_rival,
                next_mix,
                free & neither,
                ones & neither | free & _THROUGH[cell],
                next_twos,
                rival_ones & neither | free & _THROUGH[block],
                rival_twos & neither | rival_ones & _THROUGH[block],
                next_forced,
                depth + 1,
            )
            if won:
                self._line[self._length] = block
                self._line[self._length + 1] = cell
                self._length += 2
                self._counters |= rival_twos
            if won or self._steps > self._most_steps:
                return won
        return False

    def _finish(self, fork: int, twos: int, empty: int) -> None:
        """Play out a fork, backwards: the winning cell, the futile block and the fork itself."""
        pairs = twos & _THROUGH[fork]
        for place in range(2):
            index = bitsets.length(pairs) - 1
            pairs ^= _LINE_BIT[index]
            self._line[place] = bitsets.length(_LINE_CELLS[index] & empty & ~_BIT[fork]) - 1
        self._line[2], self._length = fork, 3

    def _widen(self) -> None:
        """Let a long search use more slots. Short ones stay within the processor's cache."""
        if self._slots < _MOST_SLOTS:
            self._slots *= 8
            if len(self._seen) < self._slots * _SLOT_WORDS:
                wider = array("Q", bytes(8 * _SLOT_WORDS * self._slots))
                # What was seen is kept, so that no search depends on those before it.
                memoryview(wider)[: len(self._seen)] = self._seen
                self._seen = wider


def _cells_on(line_set: int) -> int:
    """Return the bitboard of all cells on a set of lines."""
    cells = 0
    while line_set:
        index = bitsets.length(line_set) - 1
        line_set ^= _LINE_BIT[index]
        cells |= _LINE_CELLS[index]
    return cells


def has_line(pieces: int) -> bool:
    """Say whether some pieces complete a line."""
    for index in range(76):  # noqa: SIM110 (a generator would not be compiled to a C loop)
        if not _LINE_CELLS[index] & ~pieces:
            return True
    return False


def winning_cells(own: int, rival: int) -> int:
    """Return the bitboard of the cells that complete a line for `own`."""
    cells = 0
    for index in range(76):
        line = _LINE_CELLS[index]
        if not line & rival:
            missing = line & ~own
            if not missing & (missing - 1):
                cells |= missing
    return cells
