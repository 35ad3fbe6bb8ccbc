cimport cython

from core.engine.qubic.search cimport bitsets
from core.engine.qubic.search.bitsets cimport Cells, Lines

cdef int _STEPS_BETWEEN_CHECKS, _STEPS_TO_START, _FEWEST_SLOTS, _MOST_SLOTS, _SLOT_WORDS
cdef Cells _ALL_CELLS
cdef Lines _ALL_LINES
cdef Cells[64] _BIT
cdef Cells[76] _LINE_CELLS
cdef Lines[76] _LINE_BIT
cdef Lines[64] _THROUGH, _MISSING
cdef int[64] _THREAT_HASH, _BLOCK_HASH


@cython.final
cdef class ChainSearch:
    cdef readonly long long give_ups
    cdef int[66] _line
    cdef int[64] _partners
    cdef int[64 * 33] _waiting
    cdef Cells[::1] _seen
    cdef Cells _number
    cdef Lines _counters
    cdef object _budget
    cdef int _length, _slots, _most_moves, _unpaid
    cdef long long _steps, _most_steps

    @cython.locals(index=int)
    cpdef list line(self)

    cpdef pay(self, budget)

    @cython.locals(
        empty=Cells, pieces=Cells, wins=Cells, blocks=Cells, cell=int, forced=int,
        own1=Lines, own2=Lines, own3=Lines, rival1=Lines, rival2=Lines, rival3=Lines,
        through=Lines, free=Lines, ones=Lines, twos=Lines, rival_ones=Lines, rival_twos=Lines,
    )
    cpdef bint find(self, Cells own, Cells rival, int most_moves, long long most_steps, budget)

    @cython.locals(zone=Cells, index=int)
    cpdef Cells zone_without(self, int reply)

    @cython.locals(
        empty=Cells, cells=Cells, pair=Cells, next_own=Cells, next_rival=Cells,
        pairs=Lines, crossing=Lines, crossed=Lines, crossed_twice=Lines, forking=Lines,
        neither=Lines, next_twos=Lines, counter=Lines,
        index=int, cell=int, block=int, moves_left=int, first=int, end=int, place=int, merit=int,
        exchange=int, next_forced=int, next_mix=int, slot=int,
    )
    cdef bint _extend(
        self, Cells own, Cells rival, int mix, Lines free, Lines ones, Lines twos,
        Lines rival_ones, Lines rival_twos, int forced, int depth,
    )

    @cython.locals(pairs=Lines, place=int, index=int)
    cdef void _finish(self, int fork, Lines twos, Cells empty) noexcept

    cdef _widen(self)


@cython.locals(cells=Cells, index=int)
cdef Cells _cells_on(Lines line_set) noexcept

@cython.locals(index=int)
cpdef bint has_line(Cells pieces) noexcept

@cython.locals(cells=Cells, line=Cells, missing=Cells, index=int)
cpdef Cells winning_cells(Cells own, Cells rival) noexcept
