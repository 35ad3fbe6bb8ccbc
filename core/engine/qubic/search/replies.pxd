cimport cython

from core.engine.qubic.search cimport bitsets, chains
from core.engine.qubic.search.bitsets cimport Cells
from core.engine.qubic.search.chains cimport ChainSearch

cdef Cells _ALL_CELLS
cdef Cells[64] _BIT
cdef Cells[64 * 192] _IMAGES

@cython.locals(waiting=Cells, blocks=Cells, holding=Cells, cell=int)
cpdef Cells open_cells(ChainSearch search, Cells own, Cells rival, long long most_steps, budget)

@cython.locals(
    images=Cells[192], best=int[192], pieces=Cells, least=Cells, image=Cells,
    cell=int, symmetry=int, best_count=int, index=int, key_start=object,
)
cpdef dict keys_after(Cells own, Cells rival, Cells cells)

@cython.locals(image=Cells, cell=int)
cdef Cells _image(Cells pieces, int symmetry) noexcept
