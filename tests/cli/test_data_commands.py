"""`backup`, `restore` and `games --profile`."""

import shutil

from core.storage.folder import data_folder
from tests.cli.test_commands import run
from tests.storage.homes import household, on_disk, seen


def test_either_command_backs_up_and_restores_everything(tmp_path):
    expected, file = seen(household(data_folder())), tmp_path / "all.zip"
    assert run("qubic", "backup", file) == (["Saved 3 profiles, 5 games and 3 open games."], "")
    shutil.rmtree(data_folder())
    assert run("foxgeese", "restore", file)[0] == ["Added 3 profiles, 5 games and 3 open games."]
    assert seen(data_folder()) == expected
    assert "Nothing was added" in run("qubic", "restore", file)[0][0]
    assert "not a zip" in run("qubic", "restore", __file__, status=1)[1]


def test_games_are_those_of_the_last_profile_or_a_named_one():
    before = on_disk(household(data_folder()))
    assert len(run("qubic", "games")[0]) == 1
    assert len(run("qubic", "games", "--profile", " ann")[0]) == 3
    _, error = run("qubic", "games", "--profile", "Dora", status=1)
    assert ('"Ann"' in error, '"Cleo" (removed)' in error) == (True, True)
    assert on_disk(data_folder()) == before
