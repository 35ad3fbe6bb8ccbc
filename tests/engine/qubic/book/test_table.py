"""The table of openings, and the proofs that are shipped with it."""

from functools import partial
from random import Random

import pytest

from core.engine import Budget, load_puzzles
from core.engine.qubic import QUBIC
from core.engine.qubic.book import table
from core.engine.qubic.book.verify import ProofError, verify_lost
from core.engine.qubic.position import position_of
from core.engine.qubic.search.arrays import SYMMETRIES, canonical
from core.engine.qubic.search.keys import as_keys, as_numbers, packed, unpacked
from core.engine.qubic.search.proofs import Proofs, shipped_keys
from core.engine.qubic.search.solver import Solver
from resources import resource_path
from tests.support import after, forms, rows
from tests.support.qubic import finish, image, solve

TEXT = resource_path("book", "openings.tsv").read_text("ascii")
TABLE = [
    (QUBIC.parse_position(where), winner.strip("?") or None, line.strip("-").split())
    for where, winner, *_, line in (row.split("\t") for row in TEXT.splitlines()[1:])
]


def glance(position):
    """Return the winner that the shipped proofs give with no search."""
    return solve(position, Budget(steps=-1)).winner


@pytest.fixture(scope="module")
def small_proof():
    position = QUBIC.parse_position(rows("qubic-openings.tsv")[1][0])
    solver = Solver(position)
    assert solver.run(Budget(steps=10_000_000)).winner
    return sorted(solver.proof)


def verify(keys):
    return verify_lost(keys, Proofs(shipped=as_keys(sorted(keys))))


def test_the_table_has_every_opening_and_says_just_what_its_proofs_do():
    keys, rng = table.opening_keys(), Random(0)
    assert [sum(key.bit_count() == plies for key in keys) for plies in range(4)] == [1, 2, 35, 757]
    assert [position for position, *_ in TABLE] == list(map(position_of, keys))
    for position, winner, line in TABLE:
        assert glance(image(position, rng.choice(SYMMETRIES))) == winner
        assert winner == "X" or len(position.pieces()) == 3
        outcome = after(position, map(QUBIC.parse_move, line)).outcome
        assert (outcome and outcome.winner) == winner


def test_the_table_agrees_with_the_reference():
    known = [(QUBIC.parse_position(text), won) for text, won, *_ in rows("qubic-openings.tsv")]
    pairs = [(glance(position), won) for position, won in known if won != "?"]
    assert sum(found is not None for found, _ in pairs) > 5
    assert all(found in (won, None) for found, won in pairs)


def test_no_unknown_opening_has_a_move_that_is_known_to_win():
    unknown = [position for position, winner, _ in TABLE if not winner]
    for position in Random(0).sample(unknown, 12):
        assert {glance(position.play(move)) for move in position.moves()} - {"X"} == {None}


def test_every_win_that_the_course_states_is_shipped():
    positions = list(map(position_of, table.course_keys(load_puzzles(QUBIC))))
    assert len(positions) >= 24 + 40
    assert [glance(position) for position in positions[:24]] == ["X"] * 24
    assert all(glance(position) == position.turn for position in positions[24:])


def test_the_table_is_not_used_when_the_book_is_off():
    assert solve(QUBIC.start, Budget(steps=3000), use_book=False).winner is None


@pytest.mark.parametrize("winner", "XO")
def test_master_plays_out_the_tables_wins_with_no_time(winner):
    starts = [position for position, won, _ in TABLE[38:] if won == winner]
    for start in Random(0).sample(starts, 25):
        assert finish(start, winner, QUBIC.strategy("master")) == winner


def test_a_sample_of_the_shipped_proofs_verifies():
    """`proof verify --table` checks them all."""
    assert verify_lost(as_numbers(shipped_keys()[::200].copy()), Proofs()).entries > 3000


def test_a_proof_with_a_needed_position_missing_is_rejected(small_proof):
    assert verify(small_proof).entries == len(small_proof) > 20
    shallow = sorted(small_proof, key=int.bit_count)[1:11]
    failures = 0
    for key in shallow:
        try:
            verify([other for other in small_proof if other != key])
        except ProofError:
            failures += 1
    assert failures >= 8  # A reply can have a second answer.


@pytest.mark.parametrize(
    ("marks", "reason"),
    [
        ("X", "No win is known"),
        ("OOO.X.X..X.X", "wins at once"),
        ("OOOOX.X..X.XX", "board is wrong"),
    ],
)
def test_a_position_that_is_not_lost_is_rejected(marks, reason):
    x, o = (sum(1 << at for at, mark in enumerate(marks) if mark == side) for side in "XO")
    with pytest.raises(ProofError, match=reason):
        verify([canonical(o, x)[0]])


def test_the_command_verifies_a_file_and_names_what_is_wrong(small_proof, tmp_path):
    path = tmp_path / "small.proofs"
    verify_file = partial(forms.run, forms.ROOT, forms.CLI, "proof", "verify", "--table", path)
    path.write_bytes(data := packed(as_keys(small_proof)))
    assert as_numbers(unpacked(data)) == small_proof
    assert f"Verified: {len(small_proof)} positions" in verify_file()[0]
    for spoilt, reason in (data[:-9], "damaged"), (packed(as_keys([1])), "No win is known"):
        path.write_bytes(spoilt)
        with pytest.raises(AssertionError, match=reason):
            verify_file()


def test_a_table_resumes_from_a_torn_journal_to_the_same_verified_result(tmp_path):
    quiet = [QUBIC.parse_position(text) for text, _ in rows("qubic-quiet-wins.tsv")[:5]]
    keys = [canonical(*position.bitboards)[0] for position in quiet]
    journal, first, second = tmp_path / "journal", [], []
    text, lost = table.build_table(keys, keys[:1], as_keys(()), journal, 2, first.append, (1, 1e6))
    journal.write_bytes(journal.read_bytes()[: journal.stat().st_size * 3 // 5])
    again = table.build_table(keys, keys[:1], as_keys(()), journal, 1, second.append, (1, 1e6))
    assert (again.text, as_numbers(again.lost)) == (text, as_numbers(lost))
    assert 0 < len(second) < len(first)
    assert [row.split("\t")[1] for row in text.splitlines()[1:]] == [p.turn for p in quiet]
    assert table.verify_table(lost, 1, bool).entries == len(lost) > 5
