"""Qubic's searches, each as one call that remembers nothing."""

from random import Random

from core.engine import Budget, Verdict
from core.engine.qubic import QUBIC
from core.engine.qubic.book.verify import verify_lost
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.keys import as_keys
from core.engine.qubic.search.proofs import Proofs
from core.engine.qubic.search.solver import Solver
from tests.support import DRAWN, plain


def solve(position, budget, *, use_book=True):
    if position.outcome:
        return Verdict(position.outcome.winner, 0)
    return Solver(position, Proofs() if use_book else None).run(budget)


def forcing_win(position, *, shortest=False):
    return ForcingSearch().verdict(position, shortest=shortest)


def verify_proof(solver, position):
    """Check a solver's own proof, and that it proves the verdict. Return the lines replayed."""
    proofs = Proofs(shipped=as_keys(sorted(solver.proof)))
    settles = proofs.wins if solver.verdict.winner == position.turn else proofs.is_lost
    assert settles(*position.bitboards)
    return verify_lost(solver.proof, proofs).forcing_wins


def image(position, symmetry):
    return QUBIC.arrange({symmetry[cell]: side for cell, side in position.pieces().items()}, "X")


def finish(position, side, master):
    """Let master, with no time at all, play one side against expert, and return the winner.

    `master` may be a function that makes a new one for each move, as after a relaunch.
    """
    rng, expert = Random(0), QUBIC.strategy("expert")
    while not position.outcome:
        if position.turn == side:
            player = master() if callable(master) else master
            position = position.play(player.choose(position, rng, Budget(0)))
            assert player.is_sure_to_win(position)
        else:
            position = position.play(expert.choose(position, rng))
    return position.outcome.winner


def late_position(rng):
    """Take pieces off the drawn board and shuffle a few, so that every result turns up."""
    while True:
        marks = list(DRAWN)
        for _ in range(rng.randrange(3)):
            a, b = rng.sample(range(64), 2)
            marks[a], marks[b] = marks[b], marks[a]
        pairs = rng.randint(1, 5)
        for side, count in ("X", pairs), ("O", pairs + rng.randrange(2)):
            for cell in rng.sample([cell for cell in range(64) if marks[cell] == side], count):
                marks[cell] = "."
        held = [{cell for cell in range(64) if marks[cell] == side} for side in "XO"]
        if not any(line <= cells for line in plain.LINES for cells in held):
            return QUBIC.parse_position("".join(marks))
