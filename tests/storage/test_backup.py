"""What a backup holds, and what restoring it does to a data folder."""

import os
import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from itertools import count

import pytest

from core.engine import GameError, parse_game
from core.engine.record.notation.writer import format_tree
from core.storage import database, games, importing, profiles, progress
from core.storage.backup import back_up, merging, restore
from core.storage.schema import DERIVED_TABLES, folded, tables
from tests.storage.homes import (
    LOSS,
    WIN,
    autosave,
    history,
    household,
    library,
    on_disk,
    open_games,
    play,
    random_tree,
    rows,
    seen,
    settings,
    texts,
    tree_of,
    unzipped,
)
from tests.support import TESTS
from tests.support.disks import full_disk, posix
from tests.support.libraries import SAMPLES, fill


@pytest.fixture
def old(tmp_path):
    return tmp_path / "old"


@pytest.fixture
def new(tmp_path):
    return tmp_path / "new"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.zip"


def assert_changes_nothing(root, file):
    before = on_disk(root)
    assert restore(root, file) == (0, 0, (), 0, False)
    assert on_disk(root) == before


def carry(source, root, file):
    """Back up one folder and restore it into another, twice."""
    back_up(source, file)
    summary = restore(root, file)
    assert_changes_nothing(root, file)
    return summary


def counts(folder):
    return {name: own + migrated for _, name, own, migrated in rows(folder)["counts"]}


def test_everything_comes_back_into_an_empty_folder(old, new, file):
    before = on_disk(household(old))
    assert back_up(old, file) == restore(new, file) == (3, 5, (), 3, True)
    assert seen(new) == seen(old)
    assert on_disk(old) == before
    assert_changes_nothing(new, file)
    assert_changes_nothing(old, file)


def test_every_table_comes_back(old, new, file):
    with library(old) as db:
        fill(db, 3)
        db.execute("UPDATE unaided SET key = replace(key, 'unaided', 'games')")
    carry(old, new, file)
    assert rows(new) == rows(old)
    assert set(rows(new)) == set(tables()) - set(DERIVED_TABLES)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.parent.name)
def test_an_earlier_data_folder_is_the_first_profile_whole(old, new, file, sample):
    shutil.copytree(sample.parent, old)
    before, expected = on_disk(old), rows(old)
    back_up(old, file)
    assert_changes_nothing(old, file)
    profiles.mark_used(profiles.add(old, "Ben"))
    first = profiles.listed(old)[0]
    assert (first.folder, first.name) == (old, settings(old).get("name", "Player 1"))
    assert before.items() <= on_disk(old).items()
    assert_changes_nothing(old, file)

    carry(old, new, file)
    expected["games"] = [(*row[:-2], folded(row[-2]), row[-1]) for row in expected["games"]]
    restored = rows(new)
    if "schedules" not in expected:  # test_schedules.py says what the mistakes put there.
        restored.pop("schedules", None)
    assert (restored, profiles.listed(new)[0].name) == (expected, first.name)
    for home in "autosave", "waiting":
        expected = [format_tree(parse_game(text).tree) for text in open_games(old, home)]
        assert open_games(new, home) == expected


def test_release_1_0_has_no_library_and_comes_back_whole(old, new, file):
    shutil.copytree(TESTS / "samples" / "format-1", old)
    assert carry(old, new, file).unfinished == 2
    assert_changes_nothing(old, file)
    assert counts(new) == {"novice O unaided losses": 1, "novice O unaided wins": 3}
    assert len(rows(new)["solved"]) == 1
    assert set(settings(old)) - set(settings(new)) == {
        *("foxgeese.layout", "qubic.layout", "qubic.recent")
    }
    (text,) = open_games(new)
    assert ("AutosaveOtherLine" in text, "AutosavePath" in text) == (True, False)


def test_the_sample_backup_and_profile_open(old, new):
    sample = TESTS / "samples" / "backup-1"
    assert restore(new, sample / "backup.zip") == (3, 5, (), 3, True)
    assert [who[1:4] for who in profiles.listed(new)] == [
        *(("Ann", "fox", False), ("Ben/../🦊", "goose", False), ("Cleo", "", True))
    ]
    shutil.copytree(sample, old)
    assert profiles.listed(old)[0][1:4] == ("Ann", "fox", False)


def test_a_backup_has_no_invitation_lock_address_or_deleted_game(old, new, file):
    play(old, tree_of(f"{WIN} {{regretted}}", "a"))
    with closing(sqlite3.connect(old / database.FILE_NAME)) as db, db:
        db.execute("DELETE FROM games")
    settings(old, {"address": "127.0.0.1:5"})
    (old / "autosave").mkdir()
    shutil.copy(TESTS / "samples/format-2/friend/autosave.qubic", old / "autosave")
    (old / "autosave" / "autosave.qubic.lock").write_text("127.0.0.1")
    carry(old, new, file)
    everything = b"".join(unzipped(file).values())
    assert not [word for word in (b"MMHK", b"127.0.0.1", b"regretted") if word in everything]
    assert len(parse_game(*open_games(new)).record.moves) == 2
    assert_changes_nothing(old, file)


def test_a_game_whose_file_stays_behind_counts_as_unsaved(old, new, file):
    tags = '[AutosaveState "saved assisted"]\n[AutosavePath "/a.qubic"]\n[AutosaveFile "0f"]'
    autosave(old, "game-1", tree_of("111", tags=tags))
    carry(old, new, file)
    assert open_games(new) == [format_tree(tree_of("111", tags='[AutosaveState "assisted"]'))]


def test_profiles_match_by_name_and_then_through_renaming(old, new, file):
    household(old)
    profiles.change(profiles.listed(new)[0], name="Dora")
    ann = profiles.add(new, "ANN")
    play(ann.folder, random_tree(9))
    profiles.mark_used(ann)
    assert carry(old, new, file)[:2] == (2, 5)
    assert {who.name for who in profiles.listed(new)} == {"Dora", "ANN", "Ben/../🦊", "Cleo"}
    assert (len(texts(ann.folder)), texts(new)) == (4, [])
    assert profiles.last_used(new) == ann._replace(picture="fox")
    assert (settings(new)["theme"], settings(ann.folder)["qubic.level"]) == ("dark", "expert")
    assert "qubic.level" not in settings(new)
    for number, who in enumerate(profiles.listed(new)):
        profiles.change(who, name=f"Someone {number}", picture="", removed=False)
    assert_changes_nothing(new, file)


def test_a_name_from_the_settings_is_known_after_renaming(old, new, file):
    settings(old, {"name": "Zoë"})
    play(old, random_tree(0))
    carry(old, new, file)
    for root in old, new:
        assert profiles.change(profiles.find(root, "zoë"), name="Zo").is_first
        assert_changes_nothing(root, file)


@pytest.mark.parametrize("named", ["here", "in the backup"])
def test_a_nameless_player_is_not_taken_for_a_named_one(old, new, file, named):
    play(old, random_tree(0))
    play(new, random_tree(1))
    profiles.change(profiles.listed(new if named == "here" else old)[0], name="Dad")
    before = texts(new), history(new)
    carry(old, new, file)
    assert (texts(new), history(new)) == before
    assert texts(profiles.listed(new)[1].folder) == texts(old)
    assert_changes_nothing(new, file)


def test_a_backup_from_before_a_profile_had_a_name_is_known_by_its_games(old, file):
    play(old, random_tree(0))
    back_up(old, file)
    profiles.change(profiles.listed(old)[0], name="Dad")
    profiles.add(old, "Mia")
    assert_changes_nothing(old, file)


def test_a_removed_first_profile_comes_back_removed(old, new, file):
    profiles.change(profiles.listed(household(old))[0], removed=True)
    carry(old, new, file)
    assert seen(new) == seen(old)


def test_a_restore_mends_damaged_profile_files(old, file):
    expected = seen(household(old))
    back_up(old, file)
    for who in profiles.listed(old)[:2]:
        (who.folder / "profile.json").write_text("{")
    assert restore(old, file)[:2] == (0, 0)
    assert seen(old) == expected


def test_settings_are_only_added_and_a_newer_file_is_left(old, new, file):
    settings(old, {"theme": "dark", "sounds": False})
    settings(new, {"theme": "light"})
    carry(old, new, file)
    assert settings(new) == {"format": 1, "theme": "light", "sounds": False}
    (new / "settings.json").write_text('{"format": 2}')
    assert "newer version" in restore(new, file).notices[0]
    assert settings(new) == {"format": 2}


def test_playing_on_is_not_undone_by_a_second_restore(old, new, file):
    play(old, tree_of("111 211", "a"), "aside")
    play(old, tree_of("444", "b"), "further")
    autosave(old, "game-1", tree_of("444 211 112"))
    autosave(old, "game-2", tree_of("222"), 1e9 + 60)
    with library(old) as db:
        progress.set_hinted(db, "qubic", "puzzle", True)
    carry(old, new, file)
    play(new, tree_of(WIN, "a"), "aside")
    play(new, tree_of("444 111 222", "b"), "further", assisted=True)
    play(new, tree_of(LOSS, "c"))
    shutil.rmtree(new / "autosave")
    autosave(new, "game-1", tree_of("222 333"))
    with library(new) as db:
        progress.set_hinted(db, "qubic", "puzzle", False)
        progress.add_solved(db, "qubic", ["puzzle"])
    assert_changes_nothing(new, file)


def test_a_waiting_game_is_not_added_again_once_delivered(old, new, file):
    shutil.copytree(TESTS / "samples" / "library-3", old)
    carry(old, new, file)
    tree = parse_game(*open_games(new, "waiting")).tree
    tree.tags = {tag: text for tag, text in tree.tags.items() if "Autosave" not in tag}
    play(new, tree)
    shutil.rmtree(new / "waiting")
    assert_changes_nothing(new, file)


def test_a_deleted_game_comes_back_and_is_not_counted_again(old, file):
    play(old, tree := tree_of(WIN, "a"))
    before = rows(old)
    back_up(old, file)
    with library(old) as db:
        games.remove(db, [games.ending_key(tree)])
    assert (restore(old, file).games, rows(old)) == (1, before)


def test_two_versions_of_a_game_are_both_kept_and_never_multiply(old, new, file):
    for root, note, reply in (old, "first", "222"), (new, "second", "333"):
        play(root, tree_of(f"{WIN} {{{note}}}", "a"))
        play(root, tree_of(f"111 {reply}", "b"), "aside")
    assert (carry(old, new, file).games, carry(new, old, file).games) == (1, 1)
    assert carry(old, new, file).games == 0
    for root in old, new:
        everything = "".join(texts(root))
        assert [everything.count(word) for word in ("first", "second", " 222", " 333")] == [1] * 4
        assert (len(history(root)), counts(root)) == (1, {"novice X unaided wins": 1})


def test_a_game_beside_its_own_ending_comes_back(old, new, file):
    play(old, tree_of(WIN, "a"))
    play(old, tree_of("111 211", "a"), "tried again")
    autosave(old, "game-1", tree_of("111 211 112"))
    carry(old, new, file)
    assert seen(new) == seen(old)


def test_games_imported_on_both_computers_stay_as_many_as_they_were(old, new, file):
    for root, number in (old, 3), (new, 2):
        with library(root) as db:
            importing.add(db, [tree_of(WIN) for _ in range(number)], set())
    assert carry(old, new, file).games == 1


def test_two_computers_results_add_up_and_the_surer_rating_leads(old, new, file):
    play(old, tree_of(WIN, "shared"))
    carry(old, new, file)
    for number in range(30):
        play(old, tree_of(WIN if number % 2 else LOSS, f"old {number}", "expert"))
    play(new, tree_of(LOSS, "new"))
    play(new, tree_of(WIN, "newer", "expert"))
    settled, rough = history(old)[-1].rating, history(new)[-1].rating
    carry(old, new, file)
    assert abs(history(new)[-1].rating - settled) < abs(rough - settled) / 4
    carry(new, old, file)
    assert history(old) == history(new)
    assert counts(old) == counts(new)
    assert (len(history(new)), sum(counts(new).values())) == (33, 33)


def test_the_present_game_stays_in_front(old, new, file):
    autosave(old, "game-1", tree_of("111"), 2e9)
    autosave(new, "game-1", present := tree_of("222"))
    carry(old, new, file)
    assert open_games(new) == [format_tree(present), *open_games(old)]


def test_a_session_plays_on_with_a_restored_game_and_then_gets_no_second(
    start, old, tmp_path, file
):
    root = tmp_path / "data"
    first = start("qubic", '[O "human"]\n[Date "2026.12.25"]\n111 211 112 212 113')
    first.play("213")
    assert back_up(root, file).unfinished == 1
    assert_changes_nothing(root, file)
    first.dispose()
    root.rename(old)
    restore(root, file)
    second = start("qubic")
    second.play("114")
    second.load("222")
    assert len(second.library) == 1
    assert_changes_nothing(root, file)


class Killed(BaseException):
    pass


def test_a_restore_that_is_cut_short_anywhere_is_finished_by_the_next(old, file, monkeypatch):
    expected, merge = seen(household(old)), merging.merge
    back_up(old, file)
    for last in count():
        steps, root = count(), old.with_name(f"cut-{last}")

        def step(*_, steps=steps, last=last):
            if next(steps) == last:
                raise Killed

        with monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(os, "fsync", step)
            patch.setattr(merging, "merge", lambda *both, step=step: (merge(*both), step())[0])
            restore(root, file)
            break
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", lambda _: None)
            restore(root, file)
        assert seen(root) == expected
    assert last > 15


def test_a_backup_is_of_one_moment_while_a_window_writes(old, file):
    play(old, random_tree(0))
    writer = threading.Thread(target=lambda: [play(old, random_tree(n)) for n in range(1, 25)])
    writer.start()
    for number in range(6):
        back_up(old, file)
        restore(root := old.with_name(str(number)), file)
        assert len(texts(root)) == len(history(root)) == sum(counts(root).values())
    writer.join()


@pytest.mark.parametrize(("at", "cause"), [(0, "damaged"), (4096, "damaged"), (60, "newer")])
def test_an_unusable_library_stops_a_backup_and_a_restore(old, new, file, at, cause):
    back_up(household(old), file)
    play(new, random_tree(9))
    with (new / database.FILE_NAME).open("r+b") as damaged:
        damaged.seek(at)
        damaged.write(b"\1\1\1\1")
    before = on_disk(new.parent)
    for work in back_up, restore:
        with pytest.raises(GameError, match=f"library.sqlite3.*{cause}"):
            work(new, file)
    assert on_disk(new.parent) == before


def test_any_other_damaged_file_is_named(old, new, file):
    household(old)
    names = ["autosave/game-1.qubic", "progress.json", "settings.json", "profile.json"]
    for name in names:
        (old / name).write_text("{")
    notices = back_up(old, file).notices
    assert [notice.partition(" was left out")[0] for notice in notices] == [
        str(old / name) for name in names
    ]
    assert restore(new, file).games == 5


@posix
def test_a_backup_is_private_whole_and_never_over_the_apps_own_files(old, file):
    household(old)
    file.write_text("earlier")
    with full_disk(), pytest.raises(GameError, match="No backup"):
        back_up(old, file)
    assert file.read_text() == "earlier"
    back_up(old, file)
    assert file.stat().st_mode & 0o777 == 0o600
    (link := file.with_name("link.zip")).symlink_to(old / database.FILE_NAME)
    before = on_disk(old.parent)
    for output in link, old / "progress.json", old / "autosave" / "game-9.qubic", old, old / "\0":
        with pytest.raises(GameError, match="No backup"):
            back_up(old, output)
    assert on_disk(old.parent) == before


@posix
def test_a_full_disk_is_named_and_the_next_restore_finishes(old, new, file):
    back_up(household(old), file)
    with full_disk(), pytest.raises(GameError, match="restoring again"):
        restore(new, file)
    restore(new, file)
    assert seen(new) == seen(old)
