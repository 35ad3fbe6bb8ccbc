"""The guide, the estimate and the table of openings."""

from random import Random

import numpy as np
import pytest

from core.engine import DRAW, Budget, bits
from core.engine.qubic import QUBIC
from core.engine.qubic.book.book import Book
from core.engine.qubic.book.long_runs import build_table, opening_keys
from core.engine.qubic.book.verify import verify_book
from core.engine.qubic.position import position_of
from core.engine.qubic.search.arrays import SYMMETRIES, canonical
from core.engine.qubic.search.guide import Advice, shipped_guide
from core.engine.qubic.search.openings import known_opening, parse_row
from core.engine.qubic.search.proof_search import ProofTable
from core.engine.qubic.search.replies import keys_after
from core.engine.qubic.search.solver import Solver
from tests.support import after, random_game, rows
from tests.support.qubic import solve

OPENINGS = [(QUBIC.parse_position(text), won) for text, won, *_ in rows("qubic-openings.tsv")]


def image(position, symmetry):
    return QUBIC.arrange({symmetry[cell]: side for cell, side in position.pieces().items()}, "X")


@pytest.mark.parametrize("seed", range(5))
def test_the_guide_treats_symmetric_positions_alike(seed):
    rng = Random(seed)
    position, symmetry = random_game(QUBIC, rng, 3 + 3 * seed).position, rng.choice(SYMMETRIES)
    one, other = (
        shipped_guide().advise(*p.bitboards) for p in (position, image(position, symmetry))
    )
    for mine, theirs in zip(one[:2], other[:2], strict=True):
        assert np.allclose(mine, np.array(theirs)[list(symmetry)], atol=1e-3)
    assert one.price == pytest.approx(other.price, abs=1e-3)
    assert np.std(one.logits) > 0.1


def test_the_searchs_keys_are_the_canonical_ones():
    for seed in range(30):
        own, rival = random_game(QUBIC, Random(seed), seed % 12).position.bitboards
        empty = 2**64 - 1 ^ own ^ rival
        expected = {cell: canonical(rival, own | 1 << cell)[0] for cell in bits(empty)}
        assert keys_after(own, rival, empty) == expected


class Misleading:
    def __init__(self, seed):
        self.rng = Random(seed)

    def advise(self, own, rival):
        logits, prices, price = shipped_guide().advise(own, rival)
        noisy = [logit + self.rng.gauss(0, 3) for logit in logits]
        return Advice(noisy, [-price for price in prices], self.rng.choice([-1e9, 0, price]))


def test_no_proof_depends_on_the_guide():
    proved = 0
    for seed, (text, _) in enumerate(rows("qubic-quiet-wins.tsv")[::6]):
        position = QUBIC.parse_position(text)
        solver = Solver(position, None, ProofTable(Misleading(seed)))
        if winner := solver.run(Budget(steps=150_000)).winner:
            assert winner == position.turn
            assert verify_book(Book(solver.proof), position).forcing_wins > 0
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


def test_the_table_has_every_opening_and_agrees_with_the_reference():
    keys = opening_keys()
    assert [sum(key.bit_count() == plies for key in keys) for plies in range(4)] == [1, 2, 35, 757]
    rng = Random(0)
    for key in keys:
        position = image(position_of(key), rng.choice(SYMMETRIES))
        (winner, _, line), _ = known_opening(position)
        assert winner == "X" or key.bit_count() == 3
        outcome = after(position, line).outcome
        assert (bool(line), outcome.winner if outcome else winner) == (bool(winner), winner)
    pairs = [(known_opening(p), won) for p, won in OPENINGS if len(p.pieces()) == 3 and won != "?"]
    assert len(pairs) > 5
    assert all(known.verdict.winner in (won, None) for known, won in pairs)


def test_the_table_answers_at_once_unless_the_book_is_off():
    position = next(p for p, _ in OPENINGS if (k := known_opening(p)) and k.verdict.winner)
    assert solve(position, Budget(steps=3000)).winner == known_opening(position).verdict.winner
    assert solve(position, Budget(steps=3000), use_book=False).winner is None


@pytest.mark.parametrize("winner", "XO")
def test_master_plays_out_a_dear_win_of_the_table(winner):
    known = ((position, known_opening(position)) for position in map(position_of, opening_keys()))
    start = next(p for p, k in known if k.verdict.winner == winner and k.effort.tries > 15_000)
    position, game = start, QUBIC.with_memory()
    levels = {winner: "master", QUBIC.opponent(winner): "expert"}
    while not position.outcome:
        level = game.strategy(levels[position.turn])
        position = position.play(level.choose(position, Random(0), Budget(steps=500_000)))
        assert solve(position, Budget(steps=3_000_000)).winner == winner


def test_a_table_resumes_from_a_torn_journal_to_the_same_text(tmp_path):
    keys, journal, done = opening_keys()[100:106], tmp_path / "journal", []
    text = build_table(keys, 30_000, journal, 2, done.append)
    journal.write_bytes(journal.read_bytes()[: journal.stat().st_size * 3 // 5])
    assert build_table(keys, 30_000, journal, 1, done.append) == text
    assert done == [1, 2, 3, 4, 5, 6, 4, 5, 6]
    assert [parse_row(row)[0] for row in text.splitlines()[1:]] == list(map(position_of, keys))
