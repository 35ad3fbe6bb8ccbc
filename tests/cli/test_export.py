"""`export`, in a process that has no display."""

import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from core.storage.folder import data_folder
from tests.support import TESTS
from tests.support.sharing import FAULTS, GAMES, NAME, pdf_pages, pdf_size


def export(key, *arguments, status=0):
    script = f"import sys; from core.cli import {key}_main as main; sys.exit(main())"
    screens = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    environment = {name: value for name, value in os.environ.items() if name not in screens}
    done = subprocess.run(
        [sys.executable, "-c", script, "export", *map(str, arguments)],
        capture_output=True,
        cwd=TESTS.parent,
        env=environment,
    )
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False), done.stderr
    return done.stderr.decode()


@pytest.fixture
def saved(game, tmp_path):
    (path := tmp_path / f"game.{game.key}").write_text(GAMES[game.key], encoding="utf-8")
    return path


def test_each_ending_gives_its_kind(game, saved, tmp_path):
    export(game.key, saved, tmp_path / "a.html")
    assert f"{FAULTS[game.key]}: Blunder" in (tmp_path / "a.html").read_text(encoding="utf-8")
    export(game.key, saved, tmp_path / "a.PDF", "--paper", "letter", "--no-coach")
    (text,) = pdf_pages(tmp_path / "a.PDF")
    assert (NAME in text, "Blunder" in text) == (True, False)
    assert pdf_size(tmp_path / "a.PDF") == (612, 792)
    assert export(game.key, saved, tmp_path / "a.png") == ""  # Nothing is reviewed.
    assert QImage(tmp_path / "a.png").width() == 1100


def test_what_cannot_be_done_is_refused_and_changes_nothing(tmp_path):
    (saved := tmp_path / "game.html").write_text("111 222")
    (bad := tmp_path / "bad.qubic").write_text("111 111")
    (old := tmp_path / "old.png").write_text("old")
    for arguments, cause in (
        ((saved, tmp_path / "a.jpg"), "must end in .html, .pdf or .png"),
        ((saved, saved), "would replace the game itself"),
        ((bad, old), "Cell 111 is taken"),
        ((saved, tmp_path / "no" / "a.png"), "a.png: "),
    ):
        assert cause in export("qubic", *arguments, status=1)
    assert (saved.read_text(), old.read_text()) == ("111 222", "old")
    assert {path.name for path in tmp_path.iterdir()} == {"game.html", "bad.qubic", "old.png"}


def test_a_file_is_in_the_players_language_and_an_error_in_english(tmp_path):
    data_folder().mkdir(parents=True)
    (data_folder() / "settings.json").write_text('{"format": 1, "language": "de"}')
    (saved := tmp_path / "game.qubic").write_text("111 222 112")
    assert export("qubic", saved, tmp_path / "a.html") == ""
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert ('<html lang="de' in page, "Previous move" in page) == (True, False)
    assert "Its folder does not exist" in export("qubic", saved, tmp_path / "no/a.png", status=1)
