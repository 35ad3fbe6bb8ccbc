"""A proved win is never let slip."""

from random import Random

import pytest

from core.engine import Budget, GameFileError, Move, Record, play_game
from core.engine.qubic import QUBIC, long_runs, proofs
from core.engine.qubic.arrays import canonical
from core.engine.qubic.book import Book, whole_book
from core.engine.qubic.levels import master
from core.engine.qubic.packing import unpack
from core.engine.qubic.position import position_of
from core.engine.qubic.search import solve
from core.engine.qubic.verify import ProofError, verify_book, verify_opening
from core.storage.folder import data_folder
from resources import resource_path
from tests.support import forms, rows

EXPERT = QUBIC.level("expert")
QUIET_WINS = [QUBIC.parse_position(text) for text, _ in rows("qubic-quiet-wins.tsv")]


@pytest.fixture(autouse=True)
def relaunch(monkeypatch, tmp_path):
    def forget(folder=tmp_path / "proofs"):
        monkeypatch.setattr(proofs, "MASTER", proofs.Proofs())
        monkeypatch.setattr(proofs, "COACH", proofs.Proofs())
        master.keep_proofs_in(folder)

    forget()
    return forget


def finish(position, side, before_each_move=bool):
    """Let master, with no time at all, play one side against expert."""
    rng = Random(0)
    while not position.outcome:
        if position.turn == side:
            before_each_move()
            position = position.play(master.choose(position, rng, Budget(0)))
            assert master.is_sure_to_win(position, Budget())
        else:
            position = position.play(EXPERT.choose(position, rng))
    return position.outcome.winner


def test_a_win_outlasts_a_relaunch_before_every_move(relaunch):
    for start in QUIET_WINS[:12]:
        position = start.play(master.choose(start, Random(0), Budget(60)))
        assert finish(position, start.turn, relaunch) == start.turn


def test_master_takes_up_the_coachs_proof_only_where_it_has_none(relaunch):
    for start in QUIET_WINS[20:24]:
        unhelped = master.choose(start, Random(0), Budget(60))
        relaunch(None)
        assert QUBIC.analyst.hint(start, Budget(60)).proved
        assert master.choose(start, Random(0), Budget(60)) == unhelped
        proofs.MASTER = proofs.Proofs()
        assert finish(start, start.turn) == start.turn


def test_master_can_play_out_a_win_that_live_verdicts_showed():
    start = QUBIC.parse_position(rows("qubic-openings.tsv")[1][0])
    for move_evaluations in QUBIC.analyst.evaluate(start, Budget(steps=2_000_000)):
        if move_evaluations.position.verdict.winner:
            break
    assert any(
        evaluation.verdict.winner == start.turn for evaluation in move_evaluations.moves.values()
    )
    assert finish(start, start.turn) == start.turn


def test_two_processes_keep_each_others_proofs(relaunch):
    one = proofs.MASTER
    relaunch()
    played = []
    for process, start in zip((one, proofs.MASTER), QUIET_WINS, strict=False):
        proofs.MASTER = process
        played.append(start.play(master.choose(start, Random(0), Budget(60))))
    relaunch()
    assert all(proofs.MASTER.cells(*start.bitboards) for start in QUIET_WINS[:2])
    assert all(master.is_sure_to_win(position, Budget()) for position in played)


def test_master_is_not_sure_of_a_move_that_it_did_not_prove():
    hinted = QUIET_WINS[2].play(QUBIC.analyst.hint(QUIET_WINS[2], Budget(60)).move)
    assert not master.is_sure_to_win(hinted, Budget())


def test_a_fresh_master_finds_a_deep_win():
    text = "X..O....X...O.........O...X..........X..O.OX....O...........X..."
    position = QUBIC.parse_position(text)
    position = position.play(QUBIC.parse_move("323"))
    assert (
        finish(position.play(master.choose(position, Random(0), Budget(steps=1_800_000))), "O")
        == "O"
    )


def test_the_move_command_keeps_its_proofs_for_the_next_process():
    start = QUIET_WINS[2]
    forms.run(forms.ROOT, forms.CLI, "move", "--level=master", "--time=60", given=str(start))
    assert not proofs.MASTER.cells(*start.bitboards)
    master.keep_proofs_in(data_folder() / "proofs")
    assert proofs.MASTER.cells(*start.bitboards)


@pytest.mark.parametrize("damage", [b"", b"PK\x03\x04 torn", None])
def test_damaged_or_unwritable_proofs_do_not_stop_play(relaunch, tmp_path, damage):
    start = QUIET_WINS[2]
    master.choose(start, Random(0), Budget(60))
    files = list((tmp_path / "proofs").iterdir())
    for path in files:
        data = path.read_bytes()
        path.write_bytes(
            data[:90] + bytes([data[90] ^ 1]) + data[91:] if damage is None else damage
        )
    relaunch()
    assert (len(files), proofs.MASTER.cells(*start.bitboards)) == (2, [])
    relaunch(files[0] / "not a folder")
    assert finish(start.play(master.choose(start, Random(0), Budget(60))), start.turn) == start.turn


def test_only_the_latest_proofs_are_kept(monkeypatch, tmp_path):
    monkeypatch.setattr(proofs, "_MOST_PROOFS", 3)
    for start in QUIET_WINS[:5]:
        master.choose(start, Random(0), Budget(60))
    assert len(list((tmp_path / "proofs").glob("proof-*"))) == 3
    kept = [bool(proofs.MASTER.cells(*start.bitboards)) for start in QUIET_WINS[:5]]
    assert kept == [False, False, True, True, True]


def test_pondering_proves_what_a_hurried_move_could_not(relaunch):
    start = QUIET_WINS[2]
    before = start.play(QUBIC.analyst.hint(start, Budget(60)).move)
    relaunch()
    reply = EXPERT.choose(before, Random(0))
    position = before.play(reply)
    assert not master.is_sure_to_win(
        position.play(master.choose(position, Random(0), Budget(0))), Budget()
    )
    master.ponder(before, Budget())
    assert finish(position, start.turn) == start.turn


def test_master_opens_anywhere_and_wins_after_any_first_move():
    assert len({master.choose(QUBIC.start, Random(seed), Budget(0)) for seed in range(500)}) == 64
    for cell in range(64):
        record = Record.new(QUBIC, {"X": "master", "O": "expert"}).play(Move(cell))
        assert solve(record.position, Budget(steps=5000)).winner == "X"
        record = record.play(Random(cell).choice(record.position.moves()))
        assert finish(record.position, "X") == "X"
        assert play_game(record.truncated(1), Random(cell), 1e-9).result == "X"


def test_a_sample_of_the_four_line_book_verifies():
    """The whole of it takes minutes: `proof verify --opening 112`."""
    keys = [key for key in unpack(resource_path("book", "four-line.npz")) if key.bit_count() >= 12]
    for key in Random(0).sample(keys, 60):
        assert verify_book(whole_book(), position_of(key)).entries > 0


def test_all_that_is_shipped_is_small():
    assert 0 < sum(path.stat().st_size for path in resource_path("book").iterdir()) < 3_000_000


def test_an_opening_is_verified_against_every_reply():
    with pytest.raises(ProofError, match="no move"):
        verify_opening(Book(), 1, bool)


def test_an_opening_is_built_for_each_different_reply(monkeypatch, tmp_path):
    assert [len(long_runs.replies_to(cell)) for cell in (0, 1)] == [12, 23]
    starts = QUIET_WINS[:3]
    keys = [canonical(*start.bitboards)[0] for start in starts]
    monkeypatch.setattr(long_runs, "replies_to", lambda cell: keys)
    long_runs.build_opening(1, tmp_path / "journal", 2, bool).write(tmp_path / "book.npz")
    book = Book.read(tmp_path / "book.npz")
    assert sum(verify_book(book, start).entries for start in starts) == len(book)
    (tmp_path / "book.npz").write_text("111")
    with pytest.raises(GameFileError, match="not a packed book"):
        Book.read(tmp_path / "book.npz")
