"""What each release has stored opens whole."""

import shutil
from pathlib import Path

import pytest

from core.model.training.mistakes import Mistakes
from tests.support import TESTS
from tests.support.driver import wait
from tests.support.puzzles import SAMPLE

WON = "111 211 112 212 113 213 114"


def test_progress_is_migrated_once_and_its_file_stays(start, tmp_path):
    sample = TESTS / "samples" / "format-1" / "progress.json"
    (tmp_path / "data").mkdir()
    kept = Path(shutil.copy(sample, tmp_path / "data"))
    app = start("qubic", '[X "novice"] 111 211 112 212 113 213 444')
    app.play("214")
    assert start("qubic").session.progress.tally("novice", "O", assisted=False) == (4, 1, 0)
    assert kept.read_bytes() == sample.read_bytes()


def test_format_2_data_opens_whole(start, tmp_path):
    shutil.copytree(TESTS / "samples" / "format-2" / "data", tmp_path / "data")
    app = start("qubic")
    assert (app.written, app.match.state.retry_seats) == (
        "1. 111 211 2. 112 212 3. 113 {[%current]} 213 4. 114 {Won!}",
        {"X": "novice", "O": "human"},
    )
    assert (app.library, app.match.modified) == ([app.match.text], False)
    assert app.session.progress.tally("novice", "X", assisted=False) == (1, 0, 0)
    assert app.session.progress.is_solved(SAMPLE)
    assert app.session.defaults.tree().name("X") == "Zoë"


def test_a_library_of_version_1_takes_ratings_and_keeps_the_rest(start, tmp_path):
    shutil.copytree(TESTS / "samples" / "format-2" / "data", tmp_path / "data")
    app = start("qubic")
    (kept,) = app.library
    app.load('[O "expert"] ' + WON[:-4])
    app.play("114")
    later = start("qubic")
    assert (later.library[0], len(later.session.ratings.history("X"))) == (kept, 1)
    assert later.session.progress.tally("novice", "X", assisted=False) == (1, 0, 0)


@pytest.mark.parametrize("header", [b"", b"damaged header!!"])
def test_a_library_of_version_2_opens_whole_or_is_rescued_whole(start, tmp_path, header):
    data = (TESTS / "samples" / "library-2" / "library.sqlite3").read_bytes()
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "library.sqlite3").write_bytes(header + data[len(header) :])
    app = start("qubic")
    wait(lambda: app.library)
    ratings, mistakes = (
        app.session.ratings,
        Mistakes(app.game, app.data.library, app.session.engine),
    )
    mistakes.study()
    assert ("set aside" in app.notices, len(app.library)) == (bool(header), 1)
    assert [len(ratings.history(track)) for track in ("X", "O", "puzzles")] == [1, 0, 1]
    assert (mistakes.studying, [each.played for each in mistakes.puzzles]) == (False, ["132"])
    assert app.session.progress.has_finished("first-steps")


def test_the_results_of_release_1_0_set_the_first_rating(start, tmp_path):
    new = start("qubic")
    before = {side: new.session.ratings.on_side(side) for side in "XO"}
    (tmp_path / "data").mkdir(exist_ok=True)
    shutil.copy(TESTS / "samples" / "format-1" / "progress.json", tmp_path / "data")
    ratings = start("qubic").session.ratings
    assert ratings.on_side("O").value > before["O"].value + 200
    assert ratings.on_side("X") == before["X"]
