"""Qubic's searches, each as one call that remembers nothing."""

from core.engine import Verdict
from core.engine.qubic.book.book import whole_book
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.solver import Solver


def solve(position, budget, *, use_book=True):
    if position.outcome:
        return Verdict(position.outcome.winner, 0)
    return Solver(position, whole_book() if use_book else None).run(budget)


def forcing_win(position, *, shortest=False):
    return ForcingSearch().verdict(position, shortest=shortest)
