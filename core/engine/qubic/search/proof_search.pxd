cimport cython
from libc cimport math

from core.engine.qubic.search cimport chains, replies
from core.engine.qubic.search.bitsets cimport Cells
from core.engine.qubic.search.chains cimport ChainSearch

cdef double _NEVER, _DOUBT_A_LOGIT, _DOUBT_A_RANK, _BURDEN_A_TRY, _HIGHEST_PRICE
cdef Cells _ALL_CELLS
cdef Cells[64] _BIT


@cython.final
cdef class Task:
    cdef readonly object key
    cdef readonly double cost
    cdef readonly long long work
    cdef readonly list tries
    cdef bint opened
    cdef bytes cells
    cdef object untried_costs


@cython.final
cdef class Try:
    cdef readonly int cell
    cdef readonly list tasks
    cdef readonly long long work


@cython.locals(total=double, task=Task)
cpdef double total_cost(list tasks)

@cython.locals(found=Task, task=Task)
cpdef Task dearest(list tasks)

@cython.locals(task=Task, winner=Try)
cpdef dict strategy(goals)

@cython.locals(attempt=Try)
cpdef dict move_costs(Task task)

cdef double _cost_of(double price) noexcept


@cython.final
cdef class ProofTable:
    cdef readonly object guide
    cdef readonly dict tasks
    cdef dict _goals
    cdef int _most_tasks, _advices
    cdef ChainSearch _search

    cpdef step(self, Task task, budget)

    @cython.locals(task=Task)
    cdef Task _task(self, key)

    @cython.locals(task=Task, found=dict, prices=list)
    cdef list _tasks_of(self, Cells own, Cells rival, dict keys)

    @cython.locals(
        own=Cells, rival=Cells, blocks=Cells, allowed=Cells, cell=int, rank=int,
        logits=list, cells=list, doubt=double,
    )
    cdef _open(self, Task task, bint priced)

    @cython.locals(chosen=Try)
    cdef _grow(self, Task task, budget)

    @cython.locals(
        least=double, lightest=double, burden=double, cost=double, chosen=Try, attempt=Try
    )
    cdef Try _choose(self, Task task)

    @cython.locals(
        cell=int, attacker=Cells, defender=Cells, cells=Cells, search=ChainSearch, full=bint
    )
    cdef _try_next(self, Task task, budget)

    @cython.locals(task=Task, attempt=Try, least_work=cython.longlong, most_work=cython.longlong)
    cdef _make_room(self, budget)
