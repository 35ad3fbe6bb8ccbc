"""Another program has the library open, and the data folder is the player's own."""

import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest
from PySide6.QtCore import QTimer

from core.engine import load_puzzles, parse_game
from tests.controllers.library.test_my_games import in_my_games, rows
from tests.controllers.play.test_finished_games import NEARLY_WON
from tests.support import TESTS
from tests.support.disks import full_disk, posix
from tests.support.driver import press, wait
from tests.support.puzzles import SAMPLE


@contextmanager
def locked(app, how="BEGIN"):
    """By default, hold a read open."""
    with closing(sqlite3.connect(app.data.library.path, isolation_level=None)) as connection:
        connection.execute(how)
        connection.execute("SELECT count(*) FROM games").fetchall()
        yield connection


@pytest.fixture
def app(launch):
    app = launch("qubic", NEARLY_WON)
    app.session.progress.mark_finished("any")
    return app


def results(app):
    return [parse_game(text).record.result for text in app.library or []]


@pytest.mark.parametrize("how", ["BEGIN", "BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"])
def test_the_window_plays_on_says_why_and_catches_up(app, how):
    assert app.data.library.read(lambda db: db.execute("PRAGMA busy_timeout").fetchone()) == (0,)
    puzzle = load_puzzles(app.game)[0]
    with locked(app, how):
        app.click("114")
        app.command(app.do.undo)
        app.command(app.do.resign, "Resign")
        app.session.progress.mark_solved(puzzle)
        wait(lambda: "Another program is using it" in app.notices)
        assert app.session.progress.is_solved(puzzle)
    wait(lambda: not app.notices)
    assert (sorted(results(app)), app.match.modified) == (["O", "X"], False)
    assert [rated.score for rated in app.session.ratings.history("X")] == [1]
    assert app.session.progress.is_solved(puzzle)


def test_the_card_gives_the_rating_once_the_library_has_it(app):
    with locked(app):
        app.click("114")
        app.match.set_comment(app.match.current, "meanwhile")
        assert "rat" not in app.card
    wait(lambda: "Your first rating" in app.card)
    assert (app.library, app.notices) == ([app.match.text], "")


@pytest.mark.parametrize("keep_game", [False, True])
def test_a_game_that_ends_meanwhile_outlasts_its_window(launch, app, keep_game):
    with locked(app):
        app.click("114")
        assert keep_game or app.window.close()
        app.dispose(keep_game)
    app = launch("qubic")
    assert (results(app), len(app.session.ratings.history("X"))) == (["X"], 1)
    assert list(app.data.folder.path.glob("waiting/*")) == []


def test_undo_redo_and_restarts_meanwhile_leave_one_rated_game(launch, app):
    with locked(app):
        app.click("114")
        app.command(app.do.undo)
        app.command(app.do.redo)
        app.match.set_comment(app.match.current, "one")
        app.dispose()
        app = launch("qubic")
        app.match.set_comment(app.match.current, "one, two")
    wait(lambda: not app.session.persister.is_behind)
    assert (results(app), len(app.session.ratings.history("X"))) == (["X"], 1)
    assert ("{one, two}" in app.library[0], "Your first rating" in app.card) == (True, True)


def test_a_hint_meanwhile_counts_against_a_game_that_was_left_in_my_games(app):
    with locked(app):
        app.session.persister.keep_for_later()
        app.full_hint()
        app.command(app.do.new, "Play")
    wait(lambda: not app.session.persister.is_behind)
    in_my_games(app, lambda dialog: press(dialog, "Open"))
    assert (len(app.moves), app.match.state.assisted) == (6, True)


@posix
def test_one_cause_does_not_silence_another_or_its_own_return(app):
    with locked(app):
        app.click("114")
        wait(lambda: "Another program" in app.notices)
        for words in "first", "second":
            with full_disk():
                app.match.set_comment(app.match.current, words)
            assert app.notices.count("File too large") == 1
            app.match.set_comment(app.match.current, "saved")
            assert "File too large" not in app.notices


def test_my_games_says_why_it_is_empty_and_fills_itself(app):
    app.click("114")

    def watch(dialog):
        said = dialog._empty.text()
        connection.rollback()
        wait(lambda: rows(dialog))
        return said

    with locked(app, "BEGIN EXCLUSIVE") as connection:
        assert "Another program" in in_my_games(app, watch)
    with locked(app):
        in_my_games(app, lambda dialog: press(dialog, "Delete"), "OK")
    assert ("cannot be used just now" in app.messages[-1], results(app)) == (True, ["X"])


def test_an_import_goes_on_when_the_library_is_free(app, tmp_path):
    (path := tmp_path / "games.qubic").write_text("[X human] 111\n[X human] 222")
    with locked(app) as connection:
        app.data.library.retry_due.connect(
            lambda: QTimer.singleShot(0, app.window, connection.rollback)
        )
        in_my_games(app, lambda dialog: press(dialog, "Import…"), path, "OK")
    assert (app.messages[-1], len(app.library)) == ("2 games imported.", 2)


@pytest.mark.skipif(sys.platform == "win32", reason="there, each user's folders are their own")
@pytest.mark.parametrize("existed", [False, True])
def test_the_data_folder_is_private(launch, tmp_path, existed):
    folder = tmp_path / "data"
    if existed:
        folder.mkdir()
        folder.chmod(0o755)
    app = launch("qubic")
    for _ in range(2):
        assert not folder.exists() or folder.stat().st_mode & 0o777 == 0o700
        app.load("111 222")
        assert folder.stat().st_mode & 0o777 == 0o700
        shutil.rmtree(folder)


def test_a_library_of_version_3_opens_whole(launch, tmp_path):
    shutil.copytree(TESTS / "samples" / "library-3", tmp_path / "data")
    app = launch("qubic")
    assert (results(app), len(app.session.ratings.history("X"))) == (["X", "O", "*", "X"], 2)
    assert app.session.progress.is_hinted(SAMPLE)
    app.session.games.show(app.session.games.filter._replace(result="*"))
    assert app.session.games.is_unaided(app.session.games.entries[0].key)
