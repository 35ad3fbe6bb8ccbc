"""Data folders to back up and restore, filled as a window would fill them."""

import json
import os
import zipfile
from contextlib import contextmanager
from random import Random

from core.engine import Record, find_game, parse_game
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import KEY_TAG, GameTree
from core.engine.source import fingerprint
from core.storage import database, games, profiles, ratings
from core.storage.keeping import LibraryEntry, keep
from tests.support.libraries import contents

QUBIC = find_game("qubic")
WIN, LOSS = "111 211 112 212 113 213 114", "444 211 112 212 113 213 331 214"


def tree_of(moves, key="", level="novice", tags=""):
    tree = parse_game(f'[O "{level}"]\n[Date "2026.12.25"]\n{tags}\n{moves}', QUBIC).tree
    tree.tags |= {KEY_TAG: key} if key else {}
    return tree


def random_tree(seed):
    rng, record = Random(seed), Record.new(QUBIC, {"O": "novice"})
    while moves := record.position.moves():
        record = record.play(rng.choice(moves))
    tree = GameTree(record)
    tree.tags[KEY_TAG] = f"{seed:032x}"
    return tree


@contextmanager
def library(folder):
    if not (path := folder / database.FILE_NAME).exists():
        folder.mkdir(parents=True, exist_ok=True)
        with database.in_memory() as connection:
            path.write_bytes(connection.serialize())
    with database.transaction(path, writing=True, wait=5) as connection:
        yield connection


def play(folder, tree, row="", *, assisted=False):
    """Finish a game or put it aside, in place of what a row has."""
    with library(folder) as db:
        key = row or games.ending_key(tree)
        entry = LibraryEntry(key, fingerprint(games.text_of(db, key) or ""))
        keep(db, tree, format_tree(tree), entry, assisted=assisted, uncounted=tree.finished)


def autosave(folder, name, tree, modified=1e9):
    (path := folder / "autosave" / f"{name}.qubic").parent.mkdir(parents=True, exist_ok=True)
    path.write_text(format_tree(tree), encoding="utf-8")
    os.utime(path, (modified, modified))


def open_games(folder, home="autosave"):
    """Newest first."""
    paths = sorted(folder.glob(f"{home}/*.qubic"), key=lambda path: -path.stat().st_mtime)
    return [path.read_text(encoding="utf-8") for path in paths]


def rows(folder):
    with database.transaction(folder / database.FILE_NAME, writing=False) as db:
        return {table: found for table, found in contents(db).items() if table != "lines"}


def texts(folder):
    return sorted(row[-1] for row in rows(folder).get("games", []))


def history(folder):
    with database.transaction(folder / database.FILE_NAME, writing=False) as db:
        return ratings.history(db, "qubic")


def settings(folder, values=None):
    path = folder / "settings.json"
    if values:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values | {"format": 1}))
    return json.loads(path.read_text()) if path.exists() else {}


def seen(root):
    """All that a player could notice."""
    return profiles.last_used(root).name, [
        (*who[1:], rows(who.folder), open_games(who.folder), settings(who.folder))
        for who in profiles.listed(root)
    ]


def on_disk(root):
    return {
        path: path.is_file() and (path.read_bytes(), path.stat().st_mtime_ns)
        for path in root.rglob("*")
    }


def household(root):
    """Ann, the first profile; Ben, who was used last; and Cleo, who is removed."""
    settings(root, {"theme": "dark", "qubic.level": "expert"})
    profiles.change(profiles.listed(root)[0], name="Ann", picture="fox")
    ben, cleo = profiles.add(root, "Ben/../🦊", "goose"), profiles.add(root, "Cleo")
    profiles.mark_used(ben)
    profiles.change(cleo, removed=True)
    settings(ben.folder, {"qubic.level": "novice"})
    for seed, folder in enumerate([root, root, ben.folder, cleo.folder]):
        play(folder, random_tree(seed))
    play(root, tree_of("111 222 333", "aside"), "row")
    autosave(root, "game-1", tree_of("111 222"), 1e9 + 60)
    autosave(root, "game-2", tree_of("111 222 333 444"))
    autosave(ben.folder, "game-1", tree_of("141"))
    return root


def unzipped(path):
    with zipfile.ZipFile(path) as file:
        return {name: file.read(name) for name in file.namelist()}


def zip_up(path, files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", compression) as file:
        for name, data in files.items():
            file.writestr(name, data)
    return path
