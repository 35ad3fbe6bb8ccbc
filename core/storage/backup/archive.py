"""The format of a backup: `backup.json`, which lists the files, and a folder for each profile."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

from core import __version__
from core.engine import GameError, find_game, tr
from core.engine.record.notation.writer import format_tree
from core.engine.text import excerpt
from core.storage import database, profile_file
from core.storage.backup import settings, snapshots, unfinished, zipped
from core.storage.backup.contents import Saved
from core.storage.profile_file import ProfileFile, json_bytes, json_values

MOST_PROFILES = 200
MOST_TEXT_BYTES = 20_000_000
"""Of all the files that are not libraries."""

_MANIFEST = "backup.json"
_APP, _FORMAT = "qubic-foxgeese", 1
_LONGEST_NAME = 4 * profile_file.LONGEST_NAME  # A name from the settings has no limit of its own.
_ENTRY = re.compile(
    r"""profiles/[0-9]{1,6}/
    (profile\.json | settings\.json | library\.sqlite3 | (autosave|waiting)/game-[0-9]{1,6}\.[a-z]+)
    """,
    re.VERBOSE,
)


def packed(everyone: list[Saved]) -> bytes:
    """Make a backup, or raise `GameError` if it would be too large to restore."""
    files = {}
    for number, saved in enumerate(everyone, 1):
        folder = f"profiles/{number}"
        files[f"{folder}/{profile_file.FILE_NAME}"] = saved.file.to_bytes()
        files[f"{folder}/{settings.FILE_NAME}"] = settings.to_bytes(saved.settings)
        files[f"{folder}/{database.FILE_NAME}"] = saved.library.serialize()
        for home, trees in saved.unfinished.items():
            for place, tree in enumerate(trees, 1):
                files[f"{folder}/{home}/game-{place}.{tree.game.key}"] = format_tree(tree).encode()
    manifest = {"app": _APP, "format": _FORMAT, "version": __version__, "files": list(files)}
    files = {_MANIFEST: json_bytes(manifest)} | files
    _require_within_limits({name: len(data) for name, data in files.items()})
    return zipped.packed(files)


def read(path: Path, stack: ExitStack, notices: list[str]) -> list[Saved]:
    """Read and check a whole backup, or raise `GameError`. The stack closes its libraries."""
    with zipped.opened(path) as entries:
        top = _top_folder(entries)
        _require_within_limits(entries.sizes)
        names = _listed_files(entries, top)
        if others := sorted(set(entries.sizes) - {top + name for name in (_MANIFEST, *names)}):
            text = tr(
                '%n file that is no part of the backup was passed over: "{name}".',
                '%n files that are no part of the backup were passed over, such as "{name}".',
                len(others),
                name=excerpt(others[0]),
            )
            notices.append(text)
        folders: dict[str, list[str]] = {}
        for name in names:
            _, number, rest = name.split("/", 2)
            folders.setdefault(f"{top}profiles/{number}/", []).append(rest)
        return [_read_profile(entries, folder, folders[folder], stack) for folder in folders]


def _require_within_limits(sizes: Mapping[str, int]) -> None:
    zipped.require_within_limits(sizes)
    texts = [size for name, size in sizes.items() if not name.endswith(database.FILE_NAME)]
    if sum(texts) > MOST_TEXT_BYTES:
        size = MOST_TEXT_BYTES // 1_000_000
        raise GameError(tr("Beside its libraries it holds over {size} MB, too much.", size=size))
    if len(sizes) - len(texts) > MOST_PROFILES:
        raise GameError(tr("It holds over %n profiles, too many.", None, MOST_PROFILES))


def _top_folder(entries: zipped.Entries) -> str:
    """Find the backup, which is in a folder if it was unzipped and zipped again."""
    found = [name for name in entries.sizes if name.rpartition("/")[2] == _MANIFEST]
    if not found:
        raise GameError(tr("It is not a backup made by this app."))
    if len(found) > 1:
        raise GameError(tr("It holds several backups. Zip each of them alone."))
    return found[0].removesuffix(_MANIFEST)


def _listed_files(entries: zipped.Entries, top: str) -> list[str]:
    """Read the manifest. Profiles are in the order of its list, and so are their games."""
    manifest = json_values(bytes(entries.read(top + _MANIFEST)))
    if not manifest or manifest.get("app") != _APP:
        raise GameError(tr("It is not a backup made by this app."))
    if manifest["format"] > _FORMAT:
        raise GameError(tr("It is from a newer version of the app."))
    names = manifest.get("files")
    if not (names and isinstance(names, list) and all(map(_is_entry, names))):
        raise GameError(tr("Its list of files is damaged."))
    for name in names:
        if top + name not in entries.sizes:
            raise GameError(tr('"{name}" is missing from it.', name=name))
    return list(dict.fromkeys(names))


def _is_entry(name: object) -> bool:
    return isinstance(name, str) and _ENTRY.fullmatch(name) is not None


def _read_profile(
    entries: zipped.Entries, folder: str, names: list[str], stack: ExitStack
) -> Saved:
    if not {profile_file.FILE_NAME, settings.FILE_NAME, database.FILE_NAME}.issubset(names):
        raise GameError(tr("Its list of files is damaged."))
    file = ProfileFile.of(_json(entries, folder + profile_file.FILE_NAME, profile_file.FORMAT))
    values = settings.portable(_json(entries, folder + settings.FILE_NAME, settings.FORMAT))
    with _naming(name := folder + database.FILE_NAME):
        snapshots.require_header(entries.start_of(name, snapshots.HEADER_SIZE), entries.sizes[name])
        library = stack.enter_context(closing(snapshots.of_bytes(entries.read(name))))
    file = file._replace(name=file.name[:_LONGEST_NAME].rstrip())
    saved = Saved(file, library, values, {home: [] for home in unfinished.HOMES})
    for path in map(PurePosixPath, names):
        if path.parent.name in saved.unfinished:
            with _naming(name := f"{folder}{path}"):
                tree = unfinished.parse(bytes(entries.read(name)), find_game(path.suffix[1:]))
            saved.unfinished[path.parent.name].append(tree)
    return saved


def _json(entries: zipped.Entries, name: str, newest_format: int) -> dict[str, Any]:
    with _naming(name):
        return settings.values_of(bytes(entries.read(name)), newest_format)


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except GameError as error:
        text = tr('"{name}" in it cannot be used. {reason}', name=excerpt(name, 80), reason=error)
        raise GameError(text) from error
