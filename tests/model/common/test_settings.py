"""Settings, and the writing of the data folder's files."""

import sys

import pytest

from core.engine import all_games, load_puzzles
from core.model.common.settings import Settings
from core.model.household import Household
from core.storage import atomic
from tests.support.disks import full_disk, posix


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "game.qubic").write_text("111 222")
    return path


@posix
def test_a_failed_write_never_undoes_another_windows_progress_or_settings(start, game):
    first, second, puzzles = start(game), start(game), load_puzzles(game)
    with full_disk():
        first.session.progress.mark_solved(puzzles[0])
        first.session.settings.theme.set("dark")
        first.session.settings.threats.set(True)
    for puzzle in puzzles[1:6]:
        second.session.progress.mark_solved(puzzle)
    second.session.settings.theme.set("contrast")
    first.session.progress.mark_solved(puzzles[6])
    first.session.settings.animations.set(False)
    models = start(game).session
    assert sum(map(models.progress.is_solved, puzzles)) == 7
    assert (models.settings.theme.value, models.settings.threats.value) == ("contrast", True)


@pytest.mark.skipif(sys.platform != "win32", reason="only there does a reader block a rename")
def test_a_write_waits_for_a_brief_reader_but_not_for_ever(path, monkeypatch):
    with path.open() as reader:
        with pytest.raises(PermissionError):
            atomic.write_atomically(path, b"333")
        assert (list(path.parent.iterdir()), path.read_text()) == ([path], "111 222")
        monkeypatch.setattr(atomic.time, "sleep", lambda _: reader.close())
        atomic.write_atomically(path, b"333")
    assert path.read_text() == "333"


def test_a_newer_releases_files_are_left_alone(start, tmp_path):
    (folder := tmp_path / "data").mkdir()
    (path := folder / "settings.json").write_text(text := '{"format": 2}')
    app = start("qubic")
    app.session.settings.threats.set(True)
    assert ("newer version" in app.notices, path.read_text()) == (True, text)


def test_both_games_of_a_window_share_the_settings_that_name_neither(qapp, tmp_path):
    household = Household(tmp_path)
    file = household.settings_file
    qubic, foxgeese = (Settings(file, file, game) for game in all_games())
    qubic.theme.set("dark")
    qubic.threats.set(True)
    assert (foxgeese.theme.value, foxgeese.threats.value) == ("dark", False)
