cimport cython

from core.engine.qubic.search cimport bitsets, layers
from core.engine.qubic.search.bitsets cimport Cells

cdef int _ONE, _NO_CELL, _NO_LINE
cdef Cells[64] _BIT
cdef Cells[76] _LINE_CELLS
cdef short[76 * 4] _CELLS_OF
cdef short[64 * 7] _LINES_AT


cdef class Guide:
    cdef public double[64] logits, prices
    cdef public double price

    cpdef judge(self, Cells own, Cells rival)


cdef class Network(Guide):
    cdef short[:, :, ::1] _by_state, _to_lines, _to_cells, _overall
    cdef short[:, ::1] _start, _hidden, _out
    cdef short[:, ::1] _lines, _cells, _said, _heard, _mean, _mood, _nothing
    cdef short[:, ::1] _alike, _states, _line_members, _cell_members
    cdef short[64] _row_of

    @cython.locals(empties=int, number=int, cell=int, row=int, shares=double)
    cpdef judge(self, Cells own, Cells rival)

    @cython.locals(empties=int, cell=int, place=int, line=int, held=int, rival_held=int)
    cdef int _link(self, Cells own, Cells rival) noexcept


cpdef int state_of(int held, int rival_held)
