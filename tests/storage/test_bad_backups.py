"""An archive that is not a sound backup is refused with the cause, and changes nothing."""

import json
import stat
import struct
import zipfile
from random import Random

import pytest

from core.engine import GameError
from core.storage.backup import archive, back_up, restore, zipped
from tests.storage.homes import household, on_disk, seen, unzipped, zip_up
from tests.support import TESTS
from tests.support.libraries import opened

SAMPLE = TESTS / "samples" / "backup-1" / "backup.zip"
LIBRARY = "profiles/3/library.sqlite3"
FLAGS, SIZE = 8, 24  # In an entry of a zip's directory.


@pytest.fixture
def files():
    return unzipped(SAMPLE)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "backup.zip"


def assert_refused(path, cause):
    before = on_disk(path.parent)
    with pytest.raises(GameError, match=f"Nothing was restored.*{cause}"):
        restore(path.parent / "data", path)
    assert on_disk(path.parent) == before


def patch_directory(path, name, offset, value):
    data = bytearray(path.read_bytes())
    at = data.rindex(name.encode()) - 46 + offset
    data[at : at + len(value)] = value
    path.write_bytes(data)


def test_a_file_that_is_no_backup(path):
    assert_refused(path, "No such file|cannot find")
    for data, cause in (b"", "empty"), (b"1. 111", "not a zip"), (SAMPLE.read_bytes()[:-30], "cut"):
        path.write_bytes(data)
        assert_refused(path, cause)
    for files in {}, {"photo.jpg": "…"}, {"backup.json": '{"format": 1}'}:
        assert_refused(zip_up(path, files), "not a backup")


@pytest.mark.parametrize("name", ["../x", "profiles/../../x", "/tmp/x", "C:\\x", "..\\x", "../"])
def test_a_name_that_leads_outside(path, files, name):
    assert_refused(zip_up(path, files | {name: ""}), "leads out")


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_a_link_and_a_repeated_name(path, files):
    link = zipfile.ZipInfo("link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert_refused(zip_up(path, files | {link: "elsewhere"}), "a link")
    assert_refused(zip_up(path, files | {zipfile.ZipInfo(LIBRARY): ""}), "twice")


def test_encryption_and_unusual_compression(path, files):
    assert_refused(zip_up(path, files, zipfile.ZIP_BZIP2), "unusual way")
    patch_directory(zip_up(path, files), LIBRARY, FLAGS, b"\1")
    assert_refused(path, "encrypted")


@pytest.mark.parametrize(
    ("size", "cause"), [(5000, "damaged"), (400_000_000, "damaged"), (4_000_000_000, "500 MB")]
)
def test_a_size_that_lies(path, files, size, cause):
    patch_directory(zip_up(path, files), LIBRARY, SIZE, struct.pack("<I", size))
    assert_refused(path, cause)


def test_a_library_that_is_padded_out(path, files):
    assert_refused(zip_up(path, files | {LIBRARY: files[LIBRARY] + bytes(2**20)}), "damaged")


def test_too_much(path, files):
    assert_refused(zip_up(path, files | {"backup.json": bytes(21_000_000)}), "20 MB")
    for number, length in (2001, 1), (7000, 1), (40, 60_000):
        names = (f"{n}".ljust(length, "x") for n in range(number))
        assert_refused(zip_up(path, dict.fromkeys(names, ""), zipfile.ZIP_STORED), "too many")


@pytest.mark.parametrize(
    ("module", "limit"),
    [(zipped, "MOST_BYTES"), (zipped, "MOST_ENTRIES"), (archive, "MOST_PROFILES")],
)
def test_no_backup_is_made_that_would_be_refused(tmp_path, path, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(GameError, match=r"No backup.*over"):
        back_up(household(tmp_path / "data"), path)
    assert not path.exists()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("backup.json", '{"app": "qubic-foxgeese", "format": 2}', "newer"),
        ("backup.json", '{"app": "qubic-foxgeese", "format": 1, "files": [[]]}', "list of files"),
        ("profiles/3/profile.json", '{"format": 2}', "newer"),
        ("profiles/3/profile.json", "[", "damaged"),
        (
            "profiles/3/settings.json",
            '{"format": 1, "a": ' + "[" * 900 + "]" * 900 + "}",
            "damaged",
        ),
        ("profiles/2/autosave/game-1.qubic", "1. 111 111", "game-1.qubic"),
        (LIBRARY, "", "not a library"),
        (LIBRARY, b"SQLite format 3\0" + bytes(5000), "damaged"),
        (LIBRARY, None, "missing"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_inside(path, files, name, data, cause):
    files[name] = data
    assert_refused(zip_up(path, {n: d for n, d in files.items() if d is not None}), cause)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA user_version = 99", "newer"),
        ("CREATE TRIGGER t AFTER INSERT ON games BEGIN DELETE FROM games; END", "defines"),
        ("DROP TABLE solved; CREATE VIEW solved AS SELECT 'a' game, 'b' position", "defines"),
        ("ALTER TABLE counts ADD COLUMN more TEXT", "defines"),
        ("DROP TABLE games", "not a library"),
        ("UPDATE games SET plies = 'many'", "impossible value"),
        ("UPDATE games SET key = NULL", "impossible value"),
        ("UPDATE games SET text = CAST(x'ff' AS TEXT)", "damaged"),
        ("UPDATE counts SET own = -1", "impossible value"),
        ("UPDATE ratings SET rating = 1e999", "impossible value"),
    ],
)
def test_a_library_that_the_app_did_not_write(path, files, script, cause):
    with opened(files[LIBRARY]) as connection:
        connection.executescript(script)
        files[LIBRARY] = connection.serialize()
    assert_refused(zip_up(path, files), cause)


def test_garbled_bytes_are_refused_or_make_no_difference(tmp_path, path):
    restore(root := tmp_path / "data", SAMPLE)
    rng, before = Random(0), on_disk(root)
    for _ in range(120):
        data = bytearray(SAMPLE.read_bytes())
        data[rng.randrange(-rng.choice([1200, len(data)]), 0)] = rng.randrange(256)
        path.write_bytes(data)
        try:
            restore(root, path)
        except GameError as error:
            assert "Nothing was restored" in str(error)  # noqa: PT017
    assert on_disk(root) == before


@pytest.mark.parametrize("top", ["", "My backup/", "Sicherung\\ä\\"])
def test_a_backup_that_a_file_manager_has_zipped_again(tmp_path, path, files, top):
    again = {top + name: data for name, data in reversed(files.items())}
    again |= {f"__MACOSX/{top}._backup.json": "x", f"{top}profiles/": ""}
    again |= {f"{top}.DS_Store": "x", f"{top}profiles/1/Thumbs.db": "x"}
    assert restore(tmp_path / "a", zip_up(path, again)) == restore(tmp_path / "b", SAMPLE)
    assert seen(tmp_path / "a") == seen(tmp_path / "b")


def test_nothing_in_an_archive_chooses_a_path(tmp_path, path, files):
    files["profiles/2/profile.json"] = json.dumps({"format": 1, "id": "../../x", "name": "../y"})
    files["profiles/2/notes.txt"] = "Not listed."
    (notice,) = restore(tmp_path / "data", zip_up(path, files)).notices
    assert "notes.txt" in notice
    assert {child.name for child in tmp_path.iterdir()} == {"data", path.name}
    assert not list(tmp_path.rglob("notes.txt"))
