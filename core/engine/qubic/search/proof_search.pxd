cimport cython
from libc cimport math

from core.engine.qubic.search cimport bitsets, chains, replies
from core.engine.qubic.search.bitsets cimport Cells
from core.engine.qubic.search.chains cimport ChainSearch
from core.engine.qubic.search.guide cimport Guide

cdef double _NEVER, _DOUBT_A_LOGIT, _DOUBT_A_RANK, _BURDEN_A_TRY, _HIGHEST_PRICE
cdef int _DOUBTS_A_LOGIT, _WIDENING
cdef bytes _NO_DOUBTS
cdef Cells _ALL_CELLS
cdef Cells[64] _BIT


@cython.final
@cython.no_gc
cdef class Task:
    cdef readonly object key
    cdef readonly double cost, spared
    cdef readonly long long work
    cdef readonly tuple tries
    cdef bytes doubts
    cdef Cells untried
    cdef double first_cost, next_cost
    cdef int rank, next_cell


@cython.final
@cython.no_gc
cdef class Try:
    cdef readonly int cell
    cdef readonly tuple tasks
    cdef object lost
    cdef readonly double cost
    cdef readonly long long work


@cython.locals(total=double, task=Task)
cpdef double total_cost(tuple tasks)

@cython.locals(found=Task, task=Task)
cpdef Task dearest(tuple tasks)

@cython.locals(lost=set, borrowed=set, waiting=list, task=Task, winner=Try)
cpdef tuple proof_of(goals)

@cython.locals(own=Cells, rival=Cells)
cdef _prove(Task task, Try winner)

@cython.locals(costs=dict, untried=Cells, rank=int, cell=int, attempt=Try)
cpdef dict move_costs(Task task)

@cython.locals(best=int, cell=int)
cdef int _least_doubted(bytes doubts, Cells cells) noexcept

@cython.locals(doubt=double)
cdef double _untried_cost(Task task, int cell, int rank) noexcept

cdef void _line_up(Task task) noexcept

cdef double _cost_of(double price) noexcept


@cython.final
cdef class ProofTable:
    cdef readonly Guide guide
    cdef readonly dict tasks
    cdef dict _goals
    cdef object _known
    cdef double _worth_looking_up
    cdef int _most_tasks, _advices
    cdef ChainSearch _search

    @cython.locals(cells=list)
    cpdef look_up(self, Task task)

    cpdef step(self, Task task, budget)

    @cython.locals(task=Task)
    cdef Task _task(self, key)

    @cython.locals(task=Task, found=dict, is_judged=bint, cell=int, key=object)
    cdef tuple _tasks_of(self, Cells own, Cells rival, dict keys)

    cdef _judge(self, Cells own, Cells rival)

    @cython.locals(own=Cells, rival=Cells, blocks=Cells)
    cdef _open(self, Task task, bint priced)

    @cython.locals(best=double, cell=int, doubts=bytearray)
    cdef bytes _doubts(self, Cells cells)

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
