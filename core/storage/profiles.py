"""The people who play at this computer, each with a folder of their own.

The first profile's folder is the data folder itself, and the others are in `profiles/`. Each folder
describes itself, so windows have no shared list to race on. A name is never part of a path.
"""

from __future__ import annotations

import os
import time
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from core.engine import GameError, tr
from core.engine.errors import system_reason
from core.engine.source import read_bytes
from core.storage.atomic import write_atomically
from core.storage.folder import make_folder
from core.storage.profile_file import (
    FILE_NAME,
    FORMAT,
    ID_LENGTH,
    LONGEST_NAME,
    ProfileFile,
    clean_name,
    free_name,
    is_id,
    json_values,
    name_key,
)

OTHERS = "profiles"
"""The folder of every profile but the first."""


class Profile(NamedTuple):
    """One person. It is the `folder` that tells whether two of these are the same."""

    folder: Path
    name: str
    """Empty only for a first profile that is alone."""
    picture: str
    """A short key; empty for the default."""
    removed: bool
    is_first: bool = True
    former: tuple[tuple[str, str], ...] = ()

    def was_called(self, name: str, day: str) -> bool:
        """Whether it had a name on or after a day, such as 2026.12.25, and has it no longer."""
        return any(name_key(name) == name_key(old) and day <= until for old, until in self.former)

    @property
    def root(self) -> Path:
        """The data folder."""
        return self.folder if self.is_first else self.folder.parent.parent


class Stored(NamedTuple):
    """A profile's file, with whatever it lacks filled in."""

    folder: Path
    file: ProfileFile
    is_first: bool = False
    is_damaged: bool = False
    untouchable: str = ""
    """Why a file that may be sound must not be replaced."""

    @property
    def profile(self) -> Profile:
        """What a window needs of it."""
        file = self.file
        return Profile(
            self.folder, file.name, file.picture, file.removed, self.is_first, file.former
        )

    def with_values(self, **values: object) -> Stored:
        """Change some of the file's keys, in memory."""
        return self._replace(file=ProfileFile.of(self.file._asdict() | values))


def listed(root: Path) -> list[Profile]:
    """List every profile, oldest first. At least one is not removed, and no two share a name."""
    return [stored.profile for stored in read_all(root)]


def last_used(root: Path) -> Profile:
    """Return the profile that a window opens with."""
    present = [stored for stored in read_all(root) if not stored.file.removed]
    return max(present, key=lambda stored: stored.file.used).profile


def find(root: Path, name: str) -> Profile | None:
    """Return the profile of a name, removed or not."""
    key = name_key(name)
    return next((profile for profile in listed(root) if name_key(profile.name) == key), None)


def add(root: Path, name: str, picture: str = "", *, first_name: str = "Player 1") -> Profile:
    """Make a profile, or raise `GameError`. A nameless first one becomes `first_name`."""
    everyone = read_all(root)
    name, first = _checked(name, everyone), everyone[0]
    if not first.file.name:
        first = first.with_values(name=free_name(clean_name(first_name), [name]))
    if first != everyone[0] or not first.file.id:
        with suppress(GameError):  # `listed` gives it a name all the same.
            write(first)
    created = _after([stored.file.created for stored in everyone])
    file = ProfileFile(new_id(), name, picture, created=created)
    return write(Stored(root / OTHERS / file.id, file)).profile


def change(
    profile: Profile,
    *,
    name: str | None = None,
    picture: str | None = None,
    removed: bool | None = None,
) -> Profile:
    """Rename, remove or bring back a profile, or raise `GameError`. Nothing is ever deleted."""
    before, others = _among_others(profile)
    stored = before
    if name is not None:
        stored = stored.with_values(name=_checked(name, others))
    if before.file.name and name_key(before.file.name) != name_key(stored.file.name):
        until = time.strftime("%Y.%m.%d")
        stored = stored.with_values(former=(*before.file.former, (before.file.name, until)))
    if picture is not None:
        stored = stored.with_values(picture=picture)
    if removed and all(other.file.removed for other in others):
        raise GameError(tr("The only profile cannot be removed."))
    if removed is not None:
        stored = stored.with_values(removed=removed)
    if before.file.removed and not stored.file.removed:
        _keep_first_present(others)
    return before.profile if stored == before else write(stored).profile


def mark_used(profile: Profile) -> None:
    """Make a profile the one that the next window opens with, if that can be written."""
    with suppress(GameError):
        stored, others = _among_others(profile)
        if others:
            write(stored.with_values(used=_after([other.file.used for other in others])))


def read_all(root: Path) -> list[Stored]:
    """Read every profile's file, in the order of `listed`."""
    first = _read(root)._replace(is_first=True)
    if not first.file.name:
        first = first.with_values(name=name_in_settings(root))
    others = [_read(folder) for folder in _other_folders(root)]
    others.sort(key=lambda stored: (not stored.file.created, stored.file.created))
    if all(stored.file.removed for stored in (first, *others)):
        first = first.with_values(removed=False)
    return _named_apart([first, *others]) if others else [first]


def write(stored: Stored) -> Stored:
    """Store a profile's file, which gets an id if it has none, or raise `GameError`."""
    path = stored.folder / FILE_NAME
    if stored.untouchable:
        raise GameError(
            tr("{path} is left as it is. {reason}", path=path, reason=stored.untouchable)
        )
    stored = stored.with_values(id=stored.file.id or new_id())
    try:
        make_folder(stored.profile.root)
        make_folder(stored.folder)
        if stored.is_damaged:
            names = (path.with_name(f"{FILE_NAME}.damaged-{number}") for number in count(1))
            write_atomically(next(name for name in names if not name.exists()), read_bytes(path))
        write_atomically(path, stored.file.to_bytes())
    except OSError as error:
        text = tr(
            "The profile cannot be kept in {folder}: {reason}.",
            folder=stored.profile.root,
            reason=system_reason(error),
        )
        raise GameError(text) from error
    return stored._replace(is_damaged=False)


def new_id() -> str:
    """Make an id that no other profile has, on any computer."""
    return os.urandom(ID_LENGTH // 2).hex()


def name_in_settings(root: Path) -> str:
    """Return the name that the first profile has until its own file gives one."""
    with suppress(GameError):
        return ProfileFile.of(json_values(read_bytes(root / "settings.json")) or {}).name
    return ""


def _read(folder: Path) -> Stored:
    path = folder / FILE_NAME
    blank = Stored(folder, ProfileFile())
    if not os.path.lexists(path):
        return blank
    try:
        values = json_values(read_bytes(path))
    except GameError as error:
        return blank._replace(untouchable=str(error))
    if values is None:
        return blank._replace(is_damaged=True)
    stored = Stored(folder, ProfileFile.of(values))
    if values["format"] > FORMAT:  # It is shown, since it could never be brought back.
        reason = tr("It is from a newer version of the app.")
        return stored.with_values(removed=False)._replace(untouchable=reason)
    return stored


def _other_folders(root: Path) -> list[Path]:
    try:
        return [folder for folder in sorted((root / OTHERS).iterdir()) if _is_profile(folder)]
    except (OSError, ValueError):
        return []


def _is_profile(folder: Path) -> bool:
    """An empty folder is one that is being made, or whose making failed."""
    try:
        return any(not path.name.startswith(".") for path in folder.iterdir())
    except PermissionError:
        return is_id(folder.name)
    except OSError:
        return False


def _named_apart(everyone: list[Stored]) -> list[Stored]:
    """Name the nameless, and number those whom two windows gave one name at once."""
    given = [stored.file.name for stored in everyone]
    named: list[Stored] = []
    for number, stored in enumerate(everyone, 1):
        name, earlier = stored.file.name, [other.file.name for other in named]
        if not name or name_key(name) in map(name_key, earlier):
            name = free_name(name or tr("Player {number}", number=number), given + earlier)
        named.append(stored.with_values(name=name))
    return named


def _among_others(profile: Profile) -> tuple[Stored, list[Stored]]:
    """Read a profile afresh, since another window may have changed it."""
    everyone = read_all(profile.root)
    for stored in everyone:
        if stored.folder == profile.folder:
            return stored, [other for other in everyone if other is not stored]
    raise GameError(tr("The folder of this profile, {folder}, is gone.", folder=profile.folder))


def _keep_first_present(others: list[Stored]) -> None:
    """A first profile that is shown only because all are removed must not vanish again."""
    first = others[0]
    if first.is_first and not first.file.removed and _read(first.folder).file.removed:
        with suppress(GameError):
            write(first)


def _checked(text: str, others: list[Stored]) -> str:
    name = clean_name(text)
    if not name:
        raise GameError(tr("A profile needs a name."))
    if len(unicodedata.normalize("NFC", name)) > LONGEST_NAME:
        raise GameError(tr("A name can have at most %n characters.", None, LONGEST_NAME))
    for other in others:
        if name_key(other.file.name) != name_key(name):
            continue
        if other.file.removed:
            text = tr(
                "A removed profile is called {name}. Bring it back, or choose another name.",
                name=other.file.name,
            )
            raise GameError(text)
        raise GameError(tr("There is already a profile called {name}.", name=other.file.name))
    return name


def _after(times: list[float]) -> float:
    """Return the time, or a later one than all of these if the clock has been set back."""
    return max(time.time(), max(times) + 0.001)
