"""The guide and the estimate."""

from random import Random

import numpy as np
import pytest

from core.engine import DRAW, Budget, bits
from core.engine.qubic import QUBIC
from core.engine.qubic.search.arrays import SYMMETRIES, canonical
from core.engine.qubic.search.guide import Guide, shipped_guide
from core.engine.qubic.search.proof_search import ProofTable
from core.engine.qubic.search.replies import keys_after
from core.engine.qubic.search.solver import Solver
from tests.support import random_game, rows
from tests.support.qubic import image, verify_proof

OPENINGS = [(QUBIC.parse_position(text), won) for text, won, *_ in rows("qubic-openings.tsv")]


@pytest.mark.parametrize("seed", range(5))
def test_the_guide_treats_symmetric_positions_alike(seed):
    rng = Random(seed)
    position, symmetry = random_game(QUBIC, rng, 3 + 3 * seed).position, rng.choice(SYMMETRIES)
    one, other = shipped_guide(), shipped_guide()
    one.judge(*position.bitboards)
    other.judge(*image(position, symmetry).bitboards)
    assert list(one.logits) == [other.logits[cell] for cell in symmetry]
    assert list(one.prices) == [other.prices[cell] for cell in symmetry]
    assert one.price == other.price
    assert np.std(one.logits) > 0.1


def test_the_searchs_keys_are_the_canonical_ones():
    for seed in range(30):
        own, rival = random_game(QUBIC, Random(seed), seed % 12).position.bitboards
        empty = 2**64 - 1 ^ own ^ rival
        expected = {cell: canonical(rival, own | 1 << cell)[0] for cell in bits(empty)}
        assert keys_after(own, rival, empty) == expected


class Misleading(Guide):
    def __init__(self, seed):
        super().__init__()
        self.rng, self.honest = Random(seed), shipped_guide()

    def judge(self, own, rival):
        self.honest.judge(own, rival)
        self.logits = [logit + self.rng.gauss(0, 3) for logit in self.honest.logits]
        self.prices = [-price for price in self.honest.prices]
        self.price = self.rng.choice([-1e9, 0, self.honest.price])


def test_no_proof_depends_on_the_guide():
    proved = 0
    for seed, (text, _) in enumerate(rows("qubic-quiet-wins.tsv")[::6]):
        position = QUBIC.parse_position(text)
        solver = Solver(position, None, ProofTable(Misleading(seed)))
        if winner := solver.run(Budget(steps=150_000)).winner:
            assert winner == position.turn
            assert verify_proof(solver, position) > 0
            proved += 1
    assert proved >= 5


def test_a_short_search_favours_the_true_winner_and_proves_nothing_false():
    right = known = 0
    for position, winner in OPENINGS:
        if winner != "?":
            solver = Solver(position)
            proved, estimate = solver.run(Budget(steps=40_000)).winner, solver.estimate
            assert (proved, estimate) == (winner, None) or (
                not proved and min(estimate.values()) > 0
            )
            assert proved or estimate["X"] + estimate["O"] + estimate[DRAW] == pytest.approx(1)
            right += (proved or max("XO", key=estimate.get)) == winner
            known += 1
    assert right >= 0.95 * known
