"""Autosaves, with full disks, vanished folders and odd locks."""

import shutil
from pathlib import Path

import pytest

from tests.support.disks import full_disk, posix

WON = "111 211 112 212 113 213 114"


@pytest.fixture
def autosave(tmp_path):
    (path := tmp_path / "data" / "autosave" / "game-1.qubic").parent.mkdir(parents=True)
    path.write_text("111 222 141")
    return path


@posix
def test_what_a_full_disk_refused_is_written_at_the_end(start):
    app = start("qubic", '[O "novice"] ' + WON[:-4])
    with full_disk():
        app.play("114")
    assert ("cannot be kept" in app.notices, app.library, app.match.modified) == (True, [], True)
    app.dispose()
    app = start("qubic")
    assert (len(app.moves), len(app.library)) == (7, 1)
    assert app.session.progress.tally("novice", "X", assisted=False) == (1, 0, 0)


@posix
@pytest.mark.parametrize("moves_first", ["live", "new"])
def test_a_vanished_folder_does_not_give_one_game_to_two_windows(start, tmp_path, moves_first):
    live = start("qubic", "111 222")
    shutil.rmtree(tmp_path / "data")
    if moves_first == "live":
        live.play("141")
    new = start("qubic")
    assert new.moves == []
    new.load("444")
    if moves_first == "new":
        live.play("141")
    assert start("qubic").moves == []
    for app in live, new:
        app.dispose()
    assert sorted(start("qubic").moves for _ in range(2)) == [["111", "222", "141"], ["444"]]


@pytest.mark.parametrize(
    "lock", ["", "junk", "1\nqubic\nelsewhere\n0123\n4567\n", "1\nqubic\nelsewhere\n"]
)
def test_a_lock_that_no_window_holds_hides_nothing(start, autosave, lock):
    Path(f"{autosave}.lock").write_text(lock)
    app = start("qubic")
    assert (len(app.moves), "computer, elsewhere" in app.notices) == (3, "elsewhere" in lock)
    assert start("qubic").moves == []


@pytest.mark.parametrize("name", ["settings.json", "progress.json", "autosave/game-1.qubic"])
def test_a_file_that_cannot_be_read_is_left_alone(start, autosave, tmp_path, monkeypatch, name):
    path, open_file = tmp_path / "data" / name, Path.open
    path.write_text(text := '{"format": 1}' if "json" in name else "111")

    def refuse(self, *arguments, **options):
        if self == path:
            raise PermissionError(13, "Permission denied")
        return open_file(self, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        app = start("qubic")
        app.play("444")
        app.session.settings.threats.set(True)
        app.dispose()
    assert ("left as it is" in app.notices, "damaged" in app.notices) == (True, False)
    assert path.read_text() == text


@pytest.mark.parametrize("name", ["settings.json", "progress.json", "autosave/game-1.qubic"])
@pytest.mark.parametrize("content", [b"", b"\0" * 99, b"[1, 2", b"[" * 99999])
def test_a_damaged_file_is_set_aside(start, tmp_path, name, content):
    (path := tmp_path / "data" / name).parent.mkdir(parents=True)
    path.write_bytes(content)
    app = start("qubic")
    assert "set aside" in app.notices
    assert path.with_name(path.name + ".damaged-1").read_bytes() == content
    app.play("111")
    assert app.moves[0] == "111"
