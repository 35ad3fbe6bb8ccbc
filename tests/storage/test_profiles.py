"""Profiles: their names, their files, and what damage does to them."""

import subprocess
import sys

import pytest

from core.engine import GameError, Record, find_game, parse_game
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import GameTree
from core.storage import profiles
from tests.support.disks import full_disk, posix


@pytest.fixture
def root(tmp_path):
    return tmp_path / "data"


def names(root):
    return [profile.name for profile in profiles.listed(root)]


def test_someone_who_plays_alone_has_a_profile_and_no_file(root):
    (only,) = profiles.listed(root)
    profiles.mark_used(only)
    assert only[:4] == (root, "", "", False)
    assert profiles.last_used(root) == only
    assert not root.exists()


def test_the_first_profile_has_the_name_in_the_settings_or_gets_one(root, tmp_path):
    profiles.add(root, "Ben", first_name="Spieler 1")
    assert names(root) == ["Spieler 1", "Ben"]
    (tmp_path / "settings.json").write_text('{"format": 1, "name": " Ann "}')
    profiles.add(tmp_path, "Ben")
    (tmp_path / "settings.json").unlink()
    assert names(tmp_path) == ["Ann", "Ben"]


def test_a_new_profile_may_take_the_name_meant_for_the_first(root):
    profiles.add(root, "player 1")
    assert names(root) == ["Player 1 (2)", "player 1"]


@pytest.mark.parametrize(
    "text",
    [
        *("../..", "a/b\\", "CON", "a\0b", "🦊", "<b>", "\ud800", "a\r\n\u2028b", '"] [X "', "{x}"),
        *("“Zoë”", "\ufeffa", "a\x7f\x85\x9f", "%n", "human", "111 222", "e\u0308" * 60, "&#125;"),
    ],
    ids=ascii,
)
def test_any_text_is_a_name_that_a_game_keeps(root, text):
    added = profiles.add(root, text)
    assert added.folder.parent == root / "profiles"
    assert profiles.find(root, text) == added == profiles.listed(root)[1]
    tree = GameTree(Record.new(find_game("qubic")))
    tree.set_name("X", added.name)
    assert parse_game(format_tree(tree).encode()).tree.name("X") == added.name


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" \n\0", "needs a name"), ("x" * 61, "60"), (" ZOE\u0308 ", "already"), ("ben", "it back")],
)
def test_a_name_is_refused_with_the_cause(root, text, cause):
    profiles.add(root, "Zoë")
    profiles.change(profiles.add(root, "Ben"), removed=True)
    with pytest.raises(GameError, match=cause):
        profiles.add(root, text)
    with pytest.raises(GameError, match=cause):
        profiles.change(profiles.listed(root)[0], name=text)
    assert names(root) == ["Player 1", "Zoë", "Ben"]


def test_removing_can_be_undone_and_leaves_someone(root):
    ben = profiles.add(root, "Ben", "fox")
    profiles.mark_used(ben)
    assert profiles.last_used(root) == ben
    assert profiles.change(ben, removed=True) == profiles.find(root, "ben")
    first = profiles.last_used(root)
    assert first.folder == root
    with pytest.raises(GameError, match="only profile"):
        profiles.change(first, removed=True)
    assert profiles.change(ben, removed=False) == ben == profiles.last_used(root)


def test_a_change_keeps_what_another_window_has_changed(root):
    ben = profiles.add(root, "Ben")
    profiles.change(ben, name="BEN")
    profiles.mark_used(ben)
    assert profiles.change(ben, picture="goose")[1:3] == ("BEN", "goose")


def test_order_and_last_use_outlast_a_clock_that_is_set_back(root, monkeypatch):
    profiles.mark_used(profiles.add(root, "Ben"))
    monkeypatch.setattr(profiles.time, "time", lambda: 5.0)
    profiles.mark_used(cleo := profiles.add(root, "Cleo"))
    assert (names(root), profiles.last_used(root)) == (["Player 1", "Ben", "Cleo"], cleo)


def test_the_first_is_present_if_the_files_say_that_all_are_removed(root):
    ben = profiles.change(profiles.add(root, "Ben"), removed=True)
    (root / "profile.json").write_text('{"format": 1, "name": "Ben", "removed": true}')
    assert [profile[1:4:2] for profile in profiles.listed(root)] == [
        ("Ben", False),
        ("Ben (2)", True),
    ]
    profiles.change(ben, removed=False)
    assert not any(profile.removed for profile in profiles.listed(root))


@pytest.mark.parametrize(
    "text", ["", "[" * 100_000, '{"format": 1, "name": 5, "used": NaN, "created": "x"}'], ids=len
)
def test_a_damaged_file_hides_nobody(root, text):
    ben = profiles.add(root, "Ben")
    profiles.add(root, "Player 3")
    (ben.folder / "profile.json").write_text(text)
    (root / "profiles" / "empty").mkdir()
    (root / "profiles" / ".DS_Store").touch()
    assert names(root) == ["Player 1", "Player 3", "Player 3 (2)"]
    assert profiles.change(profiles.listed(root)[2], name="Ben")._replace(former=()) == ben


def test_a_newer_file_is_listed_and_never_replaced(root):
    ben = profiles.add(root, "Ben")
    (path := ben.folder / "profile.json").write_text(text := '{"format": 2, "name": "Ben"}')
    profiles.mark_used(ben)
    with pytest.raises(GameError, match="newer version"):
        profiles.change(ben, name="Benny")
    assert (profiles.find(root, "Ben"), path.read_text()) == (ben, text)


@posix
def test_a_full_disk_is_named_and_adds_nobody(root):
    with full_disk(), pytest.raises(GameError, match=r"cannot be kept in .*: \w+"):
        profiles.add(root, "Ben")
    assert names(root) == [""]


def test_listing_profiles_imports_nothing_slow():
    code = "import sys; old = set(sys.modules); import core.storage.profiles;"
    code += "print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"zipfile", "tempfile", "sqlite3", "PySide6"} & set(loaded)
