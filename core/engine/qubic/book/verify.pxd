cimport cython

from core.engine.qubic.search cimport bitsets
from core.engine.qubic.search.bitsets cimport Cells

cdef Cells _ALL_CELLS
cdef Cells[64] _BIT
cdef Cells[76] _LINE_CELLS

@cython.locals(loser=Cells, winner=Cells, rival=Cells, reply=int, line=list)
cpdef verify_lost(keys, proofs)

@cython.locals(cell=int)
cdef bint _has_known_win(Cells own, Cells rival, proofs)

@cython.locals(own=Cells, rival=Cells, played=Cells, cell=int, reply=int)
cdef _verify(book, list waiting, progress, search)

@cython.locals(index=int, cell=int, block=int)
cpdef bint wins_by_force(Cells own, Cells rival, list line)

@cython.locals(index=int)
cdef bint _has_line(Cells pieces) noexcept

@cython.locals(cells=Cells, line=Cells, index=int)
cdef Cells _winning_cells(Cells own, Cells rival) noexcept

cdef _require(bint holds, str failure, Cells own, Cells rival)
