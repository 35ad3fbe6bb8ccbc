"""Decides which profile of a data folder each profile of a backup is."""

from __future__ import annotations

import os
import time
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from core.engine import tr
from core.engine.source import fingerprint
from core.storage import profiles
from core.storage.backup import current
from core.storage.backup.contents import Saved
from core.storage.profile_file import ID_LENGTH, ProfileFile, free_name, name_key
from core.storage.profiles import Stored


class Target(NamedTuple):
    """Where a profile of a backup goes, with the file that it is to have there."""

    stored: Stored
    needs_writing: bool = False
    is_new: bool = False
    """Whether it is a person that the folder did not know by name."""


def targets(root: Path, saved: list[Saved], *, is_unused: bool) -> list[Target]:
    """Place each profile, and write nothing. A folder with no games takes on the backup's state."""
    everyone = profiles.read_all(root)
    earlier_name = profiles.name_in_settings(root)
    matches = _matches(everyone, saved, earlier_name)
    names = [stored.file.name for stored in everyone]
    folders = {stored.folder for stored in everyone}
    placed = {}
    for number in sorted(range(len(saved)), key=lambda number: number not in matches):
        file = saved[number].file
        if number in matches:
            target = _joined(matches[number], file, earlier_name, is_unused=is_unused)
        else:
            name = free_name(file.name or tr("Player {number}", number=len(names) + 1), names)
            stored = Stored(_free_folder(root, file.id, folders), file).with_values(
                id=file.id or profiles.new_id(),
                aliases=file.aliases if file.id else _ids(file),
                name=name,
                created=file.created or time.time(),
                used=file.used if is_unused else 0,
            )
            target = Target(stored, needs_writing=True, is_new=True)
        names.append(target.stored.file.name)
        folders.add(target.stored.folder)
        placed[number] = target
    return [placed[number] for number in range(len(saved))]


def _matches(everyone: list[Stored], saved: list[Saved], earlier_name: str) -> dict[int, Stored]:
    """Pair profiles by the surest sign first, so that none takes the place of a better match."""
    signs = []
    for number, backed_up in enumerate(saved):
        for place, stored in enumerate(everyone):
            file, here = backed_up.file, stored.file
            are_first = number == 0 and stored.is_first
            evidence = (
                bool(file.id) and file.id in (here.id, stored.folder.name),
                not {here.id, *here.aliases}.isdisjoint(_ids(file)),
                bool(file.name) and name_key(file.name) == name_key(here.name),
                are_first and _is_named_as_before(file, earlier_name),
                are_first and (not (file.name or here.name) or stored.is_damaged),
                bool(file.name) != bool(here.name) and _fits_by_play(stored, backed_up, are_first),
            )
            if any(evidence):
                signs.append(([not holds for holds in evidence], number, place))
    places: dict[int, int] = {}
    for _, number, place in sorted(signs):
        if number not in places and place not in places.values():
            places[number] = place
    return {number: everyone[place] for number, place in places.items()}


def _is_named_as_before(file: ProfileFile, earlier_name: str) -> bool:
    return bool(file.name) and not file.id and name_key(file.name) == name_key(earlier_name)


def _fits_by_play(stored: Stored, saved: Saved, are_first: bool) -> bool:
    """Where one has no name, two are one person if they share a game, or one has yet to play."""
    with closing(current.library_of(stored.folder, [])) as library:
        here, there = _traces(library), _traces(saved.library)
    return not here.isdisjoint(there) or (are_first and not (here and there))


def _traces(library: Connection) -> set[object]:
    """Gather what no two people have in common by chance."""
    query = "SELECT key FROM games UNION ALL SELECT time FROM ratings"
    return {trace for (trace,) in library.execute(query)}


def _joined(stored: Stored, file: ProfileFile, earlier_name: str, *, is_unused: bool) -> Target:
    """Fill in what a profile lacks, but only at the first meeting: later it is by choice."""
    here = stored.file
    if stored.is_damaged and file.id and file.name != here.name:
        return Target(stored._replace(file=file._replace(removed=False)), needs_writing=True)
    known = {stored.folder.name, *_ids(here)}
    if stored.is_first:
        known.update(_ids(ProfileFile(name=earlier_name)))
    if stored.untouchable or not _ids(file) or _ids(file)[0] in known:
        return Target(stored)
    is_new = bool(file.name) and not here.name
    joined = stored.with_values(
        id=here.id or file.id or profiles.new_id(),
        name=here.name or file.name,
        picture=here.picture or file.picture,
    )
    aliases = {*here.aliases, *_ids(file)} - {joined.file.id}
    joined = joined.with_values(aliases=sorted(aliases))
    if is_unused and not here.id:
        joined = joined.with_values(removed=file.removed, used=file.used)
    return Target(joined, needs_writing=True, is_new=is_new)


def _ids(file: ProfileFile) -> list[str]:
    """List a profile's ids. One that never had a file gets an id that follows from its name."""
    if file.id:
        return [file.id, *file.aliases]
    return [fingerprint(name_key(file.name))[:ID_LENGTH]] if file.name else []


def _free_folder(root: Path, wanted: str, taken: set[Path]) -> Path:
    folder = root / profiles.OTHERS / wanted
    if wanted and folder not in taken and not os.path.lexists(folder):
        return folder
    return root / profiles.OTHERS / profiles.new_id()
