"""A proved win is never let slip."""

from random import Random

import pytest

from core.engine import Budget, Move, Record, play_game
from core.engine.qubic import QUBIC
from core.engine.qubic.search.proofs import Proofs
from core.engine.qubic.search.shelf import Shelves
from core.storage.folder import data_folder
from tests.support import forms, rows
from tests.support.qubic import finish, solve

QUIET_WINS = [QUBIC.parse_position(text) for text, _ in rows("qubic-quiet-wins.tsv")]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


def new_master(folder=None):
    engine = QUBIC.engine
    if folder:
        engine.keep_proofs_in(folder)
    return engine.strategies["master"]


def kept_in(folder):
    shelves = Shelves()
    shelves.store_in(folder)
    return Proofs(shelves.master)


def after_thinking(master, position):
    return position.play(master.choose(position, Random(0), Budget(60)))


def test_a_win_outlasts_a_relaunch_before_every_move(folder):
    for start in QUIET_WINS[:12]:
        position = after_thinking(new_master(folder), start)
        assert finish(position, start.turn, lambda: new_master(folder)) == start.turn


def test_master_takes_up_the_coachs_proof_only_where_it_has_none():
    def hinted_master(start):
        game = QUBIC.with_memory()
        assert game.analyst.hint(start, Budget(60)).proved
        return game.strategy("master")

    for start in QUIET_WINS[20:24]:
        assert after_thinking(hinted_master(start), start) == after_thinking(new_master(), start)
        assert finish(start, start.turn, hinted_master(start)) == start.turn


def test_master_can_play_out_a_win_that_live_verdicts_showed():
    game, start = QUBIC.with_memory(), QUBIC.parse_position(rows("qubic-openings.tsv")[1][0])
    for found in game.analyst.evaluate_moves(start, Budget(steps=2_000_000)):
        if found.position.verdict.winner:
            break
    assert any(evaluation.verdict.winner == start.turn for evaluation in found.moves.values())
    assert finish(start, start.turn, game.strategy("master")) == start.turn


def test_two_processes_keep_each_others_proofs(folder):
    masters = new_master(folder), new_master(folder)
    played = list(map(after_thinking, masters, QUIET_WINS))
    assert all(kept_in(folder).wins(*start.bitboards) for start in QUIET_WINS[:2])
    assert all(new_master(folder).is_sure_to_win(position) for position in played)


def test_master_is_not_sure_of_a_move_that_it_did_not_prove():
    game = QUBIC.with_memory()
    hinted = QUIET_WINS[2].play(game.analyst.hint(QUIET_WINS[2], Budget(60)).move)
    assert not game.strategy("master").is_sure_to_win(hinted)


def test_a_fresh_master_finds_a_deep_win():
    text = "X..O....X...O.........O...X..........X..O.OX....O...........X..."
    master, position = new_master(), QUBIC.parse_position(text).play(QUBIC.parse_move("323"))
    position = position.play(master.choose(position, Random(0), Budget(steps=1_800_000)))
    assert finish(position, "O", master) == "O"


def test_the_move_command_keeps_its_proofs_for_the_next_process():
    start = QUIET_WINS[2]
    forms.run(forms.ROOT, forms.CLI, "move", "--level=master", "--time=60", given=str(start))
    assert not Proofs().wins(*start.bitboards)
    assert kept_in(data_folder()).wins(*start.bitboards)


@pytest.mark.parametrize("damage", [b"", b"PK\x03\x04 torn", None])
def test_damaged_or_unwritable_proofs_do_not_stop_play(folder, damage):
    start = QUIET_WINS[2]
    after_thinking(new_master(folder), start)
    files = list((folder / "proofs").iterdir())
    for path in files:
        data = path.read_bytes()
        path.write_bytes(data[:9] + bytes([data[9] ^ 1]) + data[10:] if damage is None else damage)
    assert (bool(files), kept_in(folder).wins(*start.bitboards)) == (True, [])
    assert not any(path.exists() for path in files)
    files[0].touch()
    master = new_master(files[0] / "not a folder")
    assert finish(after_thinking(master, start), start.turn, master) == start.turn


def test_pondering_proves_what_a_hurried_move_could_not():
    master, start = new_master(), QUIET_WINS[2]
    before = start.play(QUBIC.analyst.hint(start, Budget(60)).move)
    position = before.play(QUBIC.strategy("expert").choose(before, Random(0)))
    assert not master.is_sure_to_win(position.play(master.choose(position, Random(0), Budget(0))))
    master.ponder(before, Budget())
    assert finish(position, start.turn, master) == start.turn


def test_master_opens_anywhere_and_wins_after_any_first_move():
    game = QUBIC.with_memory()
    master = game.strategy("master")
    assert len({master.choose(game.start, Random(seed), Budget(0)) for seed in range(500)}) == 64
    for cell in range(64):
        record = Record.new(game, {"X": "master", "O": "expert"}).play(Move(cell))
        assert solve(record.position, Budget(steps=5000)).winner == "X"
        record = record.play(Random(cell).choice(record.position.moves()))
        assert finish(record.position, "X", master) == "X"
        assert play_game(record.truncated(1), Random(cell), 1e-9).result == "X"
