import itertools
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from benchmarks.forcing_baselines import remembering
from core.engine import Budget, Move, bits
from core.engine.qubic import QUBIC
from core.engine.qubic.board import Board
from core.engine.qubic.book.verify import wins_by_force
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.guide import shipped_guide
from core.engine.qubic.search.proof_search import ProofTable
from core.engine.qubic.search.solver import Solver
from core.engine.rules import budget
from tests.support import after, plain, random_game, rows
from tests.support.qubic import forcing_win, late_position, solve, verify_proof


def test_every_reference_forcing_win():
    for text, moves, firsts, _ in rows("qubic-forcing.tsv"):
        position = QUBIC.parse_position(text)
        shortest, found = forcing_win(position, shortest=True), forcing_win(position)
        assert (len(shortest.line) + 1) // 2 == int(moves)
        assert found.winner == shortest.winner
        for verdict in (shortest, found) * bool(found.winner):
            assert QUBIC.name_move(verdict.line[0]) in firsts.split(",")
            assert after(position, verdict.line).outcome.winner == position.turn


def test_forcing_lines_hold_in_crowded_positions():
    """Here a pair's two cells can both be forks."""
    wins = 0
    for seed in range(150):
        for position in random_game(QUBIC, Random(seed)).positions[8:-1:2]:
            line = [move.target for move in forcing_win(position).line]
            assert wins_by_force(*position.bitboards, line) == remembering(*position.bitboards)
            wins += bool(line)
    assert wins > 500


def test_zones_skip_no_defence():
    narrowed = 0
    for seed in range(40):
        for position in random_game(QUBIC, Random(seed), 18).positions[6:-1]:
            board = Board.of(*position.bitboards)
            if not board.threes:
                safe = {
                    c for c in bits(board.empty) if not forcing_win(position.play(Move(c))).winner
                }
                assert set(ForcingSearch().defences(board, Budget())) == safe
                narrowed += 0 < len(safe) < 30
    assert narrowed > 50


@pytest.mark.parametrize("part", range(4))
def test_every_reference_quiet_win_is_proved_and_the_proof_verifies(part):
    for text, _ in rows("qubic-quiet-wins.tsv")[part::4]:
        position = QUBIC.parse_position(text)
        solver = Solver(position)
        verdict = solver.run(Budget(steps=1_500_000))
        assert verdict.winner == after(position, verdict.line).outcome.winner == position.turn
        assert verify_proof(solver, position) > 0


def test_late_positions_match_exhaustive_search():
    rng, results = Random(0), Counter()
    for _ in range(150):
        position = late_position(rng)
        verdict = solve(position, Budget())
        assert verdict.winner == plain.qubic_winner(position)
        following = position.play(verdict.line[0])
        assert (following.outcome or solve(following, Budget())).winner == verdict.winner
        results[verdict.winner, position.turn] += 1
    assert len(results) == 6


def test_unknown_is_the_answer_when_the_budget_ends():
    assert solve(QUBIC.start, Budget(steps=5000), use_book=False) == (None, None, ())
    assert solve(QUBIC.start, Budget(steps=5000)).winner == "X"


def test_a_cancelled_search_stops_at_its_next_check():
    checks = []
    solve(
        QUBIC.start, Budget(cancelled=lambda: checks.append(1) or len(checks) > 300), use_book=False
    )
    assert 300 < len(checks) < 305


def test_a_small_table_stays_within_its_bound_and_still_proves():
    position = QUBIC.parse_position(rows("qubic-openings.tsv")[15][0])
    table, sizes = ProofTable(shipped_guide(), most_tasks=600), []
    solver = Solver(position, None, table)
    while not solver.run(Budget(steps=2000)).winner:
        sizes.append(len(table.tasks))
        assert len(sizes) < 1000
    assert 500 < max(sizes) < 600 + 64
    assert sizes != sorted(sizes)
    assert verify_proof(solver, position) > 0


@pytest.mark.parametrize("search", ["solve", "assess", "hint", "verdicts", "master"])
def test_every_search_stops_when_its_time_is_up(search, monkeypatch):
    """The clock moves on only when it is read, so that the machine's speed does not matter."""
    calls = {name: getattr(QUBIC.analyst, name) for name in ("solve", "assess", "hint")}
    calls["verdicts"] = lambda *arguments: list(QUBIC.analyst.evaluate_moves(*arguments))
    calls["master"] = lambda at, budget: QUBIC.strategy("master").choose(at, Random(0), budget)
    for (text,) in rows("qubic-heavy.tsv")[:3]:
        ticks = itertools.count()
        monkeypatch.setattr(budget, "time", SimpleNamespace(perf_counter=ticks.__next__))
        assert calls[search](QUBIC.parse_position(text), Budget(100)) is not None
        assert next(ticks) < 250
