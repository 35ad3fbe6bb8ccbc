"""Other windows, full disks, vanished folders, odd locks and odd names."""

import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMenu

from core.engine import read_game
from core.storage.schema import SCHEMA_VERSION
from tests.support.disks import full_disk, posix

WON = "111 211 112 212 113 213 114"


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
def test_a_finished_game_that_could_not_be_kept_is_asked_about(launch):
    app = launch("qubic", WON[:-4])
    with full_disk():
        app.click("114")
        app.command(app.do.new, "Cancel")
    assert (len(app.moves), "could not be put" in app.messages[-1]) == (7, True)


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


def test_choosing_the_same_theme_again_overrules_another_window(launch):
    first, second = launch("qubic"), launch("foxgeese")
    for app, theme in (first, "dark"), (second, "light"), (first, "dark"):
        app.session.settings.theme.set(theme)
    assert launch("qubic").session.settings.theme.value == "dark"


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
    assert (len(read_game(path).record.moves), app.session.recent.paths) == (2, [path])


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


@posix
def test_saving_keeps_a_link_and_the_files_permissions(launch, path):
    path.chmod(0o640)
    (link := path.with_name("link.qubic")).symlink_to(path)
    app = launch("qubic", path=link)
    app.click("141")
    app.command(app.do.save, link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o640)
    assert read_game(path).record == app.record
