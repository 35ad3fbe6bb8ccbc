"""Other windows, full disks, vanished folders, odd locks and odd names."""

import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMenu

from core.engine import load_puzzles, read_game
from core.model.common import data_folder
from core.storage.schema import SCHEMA_VERSION
from tests.support import TESTS
from tests.support.driver import wait

WON = "111 211 112 212 113 213 114"
posix = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's files and limits")


@contextmanager
def full_disk():
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def accept(dialog):
    dialog.accept()


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "game.qubic").write_text("111 222")
    return path


@pytest.fixture
def autosave(tmp_path):
    (path := tmp_path / "data" / "autosave" / "game-1.qubic").parent.mkdir(parents=True)
    path.write_text("111 222 141")
    return path


@pytest.mark.parametrize("crash", [False, True])
def test_save_asks_before_replacing_another_windows_moves(launch, path, crash):
    first, second = launch("qubic", path=path), launch("qubic", path=path)
    first.click("141")
    first.command(first.do.save, accept)
    second.click("444")
    if crash:
        second.dispose()
        second = launch("qubic")
    second.command(second.do.save, accept, "Cancel", "Cancel")
    assert "has been changed since" in second.messages[-1]
    assert read_game(path).record == first.record
    second.command(second.do.save, accept, "Replace")
    second.command(second.do.save, accept)
    assert read_game(path).record == second.record


@pytest.mark.parametrize("fate", [Path.unlink, lambda path: path.write_text("444")])
def test_closing_asks_when_the_file_no_longer_holds_the_game(launch, path, fate):
    app = launch("qubic", path=path)
    fate(path)
    app.command(app.do.quit, "Cancel")
    assert "changed or deleted" in app.messages[-1]


@posix
def test_what_a_full_disk_refused_is_written_at_the_end(launch):
    app = launch("qubic", '[O "novice"] ' + WON[:-4])
    with full_disk():
        app.click("114")
    assert ("cannot be kept" in app.notices, app.library, app.match.modified) == (True, [], True)
    app.dispose()
    app = launch("qubic")
    assert (len(app.moves), len(app.library)) == (7, 1)
    assert app.models.progress.tally("novice", "X", assisted=False) == (1, 0, 0)


@posix
def test_a_finished_game_that_could_not_be_kept_is_asked_about(launch):
    app = launch("qubic", WON[:-4])
    with full_disk():
        app.click("114")
        app.command(app.do.new, "Put Aside", "OK")
    assert (len(app.moves), "could not be put" in app.messages[-1]) == (7, True)


@posix
@pytest.mark.parametrize("moves_first", ["live", "new"])
def test_a_vanished_folder_does_not_give_one_game_to_two_windows(launch, tmp_path, moves_first):
    live = launch("qubic", "111 222")
    shutil.rmtree(tmp_path / "data")
    if moves_first == "live":
        live.click("141")
    new = launch("qubic")
    assert new.moves == []
    new.load("444")
    if moves_first == "new":
        live.click("141")
    assert launch("qubic").moves == []
    for app in live, new:
        app.dispose()
    assert sorted(launch("qubic").moves for _ in range(2)) == [["111", "222", "141"], ["444"]]


@posix
def test_a_vanished_folder_is_filled_again_at_the_end(launch, tmp_path):
    app = launch("qubic", WON[:-4])
    app.click("114")
    shutil.rmtree(tmp_path / "data")
    app.command(app.do.quit, "Cancel")
    assert "no longer has it" in app.messages[-1]
    app.dispose()
    app = launch("qubic")
    assert (len(app.moves), len(app.library)) == (7, 1)


@pytest.mark.parametrize(
    "lock", ["", "junk", "1\nqubic\nelsewhere\n0123\n4567\n", "1\nqubic\nelsewhere\n"]
)
def test_a_lock_that_no_window_holds_hides_nothing(launch, autosave, lock):
    Path(f"{autosave}.lock").write_text(lock)
    app = launch("qubic")
    assert (len(app.moves), "computer, elsewhere" in app.notices) == (3, "elsewhere" in lock)
    assert launch("qubic").moves == []


@posix
def test_a_failed_write_never_undoes_another_windows_progress_or_settings(launch, game):
    first, second, puzzles = launch(game), launch(game), load_puzzles(game)
    with full_disk():
        first.models.progress.mark_solved(puzzles[0])
        first.models.settings.theme.set("dark")
        first.command(first.do.threats)
    for puzzle in puzzles[1:6]:
        second.models.progress.mark_solved(puzzle)
    second.models.settings.theme.set("contrast")
    first.models.progress.mark_solved(puzzles[6])
    first.command(first.do.animations)
    models = launch(game).models
    assert sum(map(models.progress.is_solved, puzzles)) == 7
    assert (models.settings.theme.value, models.settings.threats.value) == ("contrast", True)


def test_choosing_the_same_theme_again_overrules_another_window(launch):
    first, second = launch("qubic"), launch("foxgeese")
    for app, number in (first, 2), (second, 1), (first, 2):
        app.do.themes.actions()[number].trigger()
    assert launch("qubic").models.settings.theme.value == "dark"


@pytest.mark.parametrize("name", ["settings.json", "progress.json", "autosave/game-1.qubic"])
def test_a_file_that_cannot_be_read_is_left_alone(launch, autosave, tmp_path, monkeypatch, name):
    path, open_file = tmp_path / "data" / name, Path.open
    path.write_text(text := '{"format": 1}' if "json" in name else "111")

    def refuse(self, *arguments, **options):
        if self == path:
            raise PermissionError(13, "Permission denied")
        return open_file(self, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        app = launch("qubic")
        app.click("444")
        app.command(app.do.threats)
        app.dispose()
    assert ("left as it is" in app.notices, "damaged" in app.notices) == (True, False)
    assert path.read_text() == text


def test_a_newer_autosave_and_library_are_left_alone(launch, autosave, tmp_path):
    autosave.write_text(text := '[Format "3"] new ] syntax')
    with closing(sqlite3.connect(library := tmp_path / "data" / "library.sqlite3")) as connection:
        connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = library.read_bytes()
    app = launch("qubic", WON[:-4])
    app.click("114")
    app.command(app.do.new, "Play")
    assert len(list(tmp_path.glob("data/waiting/*.qubic"))) == 1
    assert (app.notices.count("newer version"), "damaged" in app.notices) == (2, False)
    assert (autosave.read_text(), library.read_bytes()) == (text, before)


def test_a_logout_asks_nothing_and_keeps_the_game(launch, qapp):
    app = launch("qubic", '[X "human"]')
    app.click("111")
    qapp.commitDataRequest.emit(None)
    assert app.window.close()
    assert launch("qubic").moves == ["111"]


def test_closing_asks_again_after_a_logout_is_called_off(launch, qapp):
    app = launch("qubic", '[X "human"]')
    app.click("111")
    qapp.commitDataRequest.emit(None)
    qapp.applicationStateChanged.emit(qapp.applicationState().ApplicationActive)
    app.command(app.do.quit, "Cancel")
    assert app.window.isVisible()


@posix
@pytest.mark.parametrize("name", [b"caf\xe9.qubic", b"caf\xe9/game.qubic"])
def test_a_name_that_is_not_utf_8_is_saved_as_itself(launch, tmp_path, name):
    (path := tmp_path / "games" / os.fsdecode(name)).parent.mkdir(parents=True)
    path.write_text("111")
    app = launch("qubic", path=path)
    app.click("222")
    app.dispose()
    app = launch("qubic")
    app.command(app.do.save, accept)
    assert [file for file in (tmp_path / "games").rglob("*") if file.is_file()] == [path]
    assert (len(read_game(path).record.moves), app.models.recent.paths) == (2, [path])


@pytest.mark.parametrize("name", ["/a\0b.qubic", "/a\ud800b.qubic"])
def test_an_impossible_stored_name_is_passed_over(launch, autosave, tmp_path, name):
    if sys.platform == "win32" and "\0" not in name:
        pytest.skip("half a surrogate pair is possible in a name there")
    settings = {"format": 1, "qubic.recent": [name]}
    (tmp_path / "data" / "settings.json").write_text(json.dumps(settings))
    autosave.write_text('[AutosavePath "/a%00b.qubic"] 111')
    app = launch("qubic")
    recent = app.window.findChild(QMenu, "recent")
    recent.aboutToShow.emit()
    recent.actions()[0].trigger()
    app.command(app.do.save, "Cancel")
    assert (app.moves, app.match.state.path) == (["111"], None)


@pytest.mark.skipif(sys.platform != "win32", reason="only there does a reader block a rename")
def test_a_write_waits_for_a_brief_reader_but_not_for_ever(path, monkeypatch):
    with path.open() as reader:
        with pytest.raises(PermissionError):
            data_folder.write_atomically(path, b"333")
        assert (list(path.parent.iterdir()), path.read_text()) == ([path], "111 222")
        monkeypatch.setattr(data_folder.time, "sleep", lambda _: reader.close())
        data_folder.write_atomically(path, b"333")
    assert path.read_text() == "333"


@posix
def test_saving_keeps_a_link_and_the_files_permissions(launch, path):
    path.chmod(0o640)
    (link := path.with_name("link.qubic")).symlink_to(path)
    app = launch("qubic", path=link)
    app.click("141")
    app.command(app.do.save, link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o640)
    assert read_game(path).record == app.record


def test_progress_is_migrated_once_and_its_file_stays(launch, tmp_path):
    sample = TESTS / "samples" / "format-1" / "progress.json"
    (tmp_path / "data").mkdir()
    kept = Path(shutil.copy(sample, tmp_path / "data"))
    app = launch("qubic", '[X "novice"] 111 211 112 212 113 213 444')
    app.click("214")
    assert launch("qubic").models.progress.tally("novice", "O", assisted=False) == (4, 1, 0)
    assert kept.read_bytes() == sample.read_bytes()


def test_format_2_data_opens_whole(launch, tmp_path):
    shutil.copytree(TESTS / "samples" / "format-2" / "data", tmp_path / "data")
    app = launch("qubic")
    assert (app.written, app.match.state.retry_seats) == (
        "1. 111 211 2. 112 212 3. 113 {[%current]} 213 4. 114 {Won!}",
        {"X": "novice", "O": "human"},
    )
    assert (app.library, app.match.modified) == ([app.match.text], False)
    assert app.models.progress.tally("novice", "X", assisted=False) == (1, 0, 0)
    assert app.models.progress.is_solved(load_puzzles(app.game)[0])
    assert app.models.defaults.tree().name("X") == "Zoë"


def test_a_library_of_version_1_takes_ratings_and_keeps_the_rest(launch, tmp_path):
    shutil.copytree(TESTS / "samples" / "format-2" / "data", tmp_path / "data")
    app = launch("qubic")
    (kept,) = app.library
    app.load('[O "expert"] ' + WON[:-4])
    app.click("114")
    later = launch("qubic")
    assert (later.library[0], len(later.models.ratings.history("X"))) == (kept, 1)
    assert later.models.progress.tally("novice", "X", assisted=False) == (1, 0, 0)


@pytest.mark.parametrize("header", [b"", b"damaged header!!"])
def test_a_library_of_version_2_opens_whole_or_is_rescued_whole(launch, tmp_path, header):
    data = (TESTS / "samples" / "library-2" / "library.sqlite3").read_bytes()
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "library.sqlite3").write_bytes(header + data[len(header) :])
    app = launch("qubic")
    wait(lambda: app.library)
    ratings, mistakes = app.models.ratings, app.models.trainer.mistakes
    mistakes.study()
    assert ("set aside" in app.notices, len(app.library)) == (bool(header), 1)
    assert [len(ratings.history(track)) for track in ("X", "O", "puzzles")] == [1, 0, 1]
    assert (mistakes.studying, mistakes.waiting[0].played) == (False, "132")
    assert app.models.progress.has_finished("first-steps")
