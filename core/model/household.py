"""The people at one computer: what they share, and what each of them has."""

from __future__ import annotations

from itertools import chain, product
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from core.engine import all_games, tr
from core.engine.record.tree import GameTree
from core.model.common.data_folder import DataFolder
from core.model.common.notices import Notices
from core.model.common.settings import Settings, SettingsFile
from core.model.library.autosave import has_friend_waiting
from core.model.library.library import Library
from core.storage import profiles
from core.storage.by_message import is_between_people
from core.storage.profile_file import name_key
from core.storage.profiles import Profile

if TYPE_CHECKING:  # It is slow to import, and most windows never need it.
    from core.model.friend.farewells import Farewells


class Household(QObject):
    """The data folder, the settings that hold for everyone, and the profiles."""

    changed = Signal()
    """A profile has been added, renamed, given another picture, removed or brought back."""

    def __init__(self, path: Path | None = None, parent: QObject | None = None) -> None:
        """`path` stands in for the user's data folder."""
        super().__init__(parent)
        self.notices = Notices(self)
        self.folder = _watched_folder(path, self.notices)
        self.settings_file = SettingsFile(self.folder)
        self.profiles = profiles.listed(self.folder.path)
        """Those that were removed too."""
        self._data: dict[Path, UserData] = {}
        self._farewells: Farewells | None = None
        self._farewells_home = self.folder.path / "farewells"

    @property
    def present(self) -> list[Profile]:
        """The profiles that have not been removed."""
        return [profile for profile in self.profiles if not profile.removed]

    def player_in(self, tree: GameTree, side: str) -> Profile | None:
        """Return the profile that has the name of a side's player, or had it on the game's day."""
        name = tree.name(side)
        now = (each for each in self.present if name_key(each.name) == name_key(name))
        then = (each for each in self.present if each.was_called(name, tree.date))
        return next(chain(now, then), None) if name else None

    def data_of(self, profile: Profile) -> UserData:
        """Return a profile's files. They stay open, since a write may still wait for its turn."""
        if profile.folder not in self._data:
            self._data[profile.folder] = UserData(self, profile)
        return self._data[profile.folder]

    def first_to_play(self, name: str | None) -> Profile:
        """Return the profile last used or, given a name, find or make it, or raise `GameError`."""
        if name is None:
            return profiles.last_used(self.folder.path)
        found = profiles.find(self.folder.path, name)
        if found and found.removed:
            return self.change(found, removed=False)
        return found or self.add(name, self.free_picture())

    def free_picture(self) -> str:
        """Suggest the picture that the fewest profiles have."""
        return min(PICTURES, key=[picture_of(profile) for profile in self.present].count)

    def add(self, name: str, picture: str) -> Profile:
        """Make a profile, or raise `GameError`."""
        added = profiles.add(self.folder.path, name, picture, first_name=tr("Player 1"))
        self.refresh()
        return added

    def change(
        self,
        profile: Profile,
        *,
        name: str | None = None,
        picture: str | None = None,
        removed: bool | None = None,
    ) -> Profile:
        """Change a profile, or raise `GameError`."""
        changed = profiles.change(profile, name=name, picture=picture, removed=removed)
        if changed.name != profile.name:
            self._rename_in_settings(profile.name or tr("Player 1"), changed.name)
        self.refresh()
        return changed

    def refresh(self) -> None:
        """Read what every window has written."""
        before, self.profiles = self.profiles, profiles.listed(self.folder.path)
        for profile in self.profiles:
            if profile.folder in self._data:
                self._data[profile.folder].profile = profile
        if self.profiles != before:
            self.changed.emit()

    def take_in_settings(self) -> None:
        """Use the settings that are stored now, as after a restore."""
        for file in {self.settings_file, *(data.settings_file for data in self._data.values())}:
            file.take_in()

    def farewells(self) -> Farewells:
        """Return what tells friends of the games that were left here, whoever played them."""
        from core.model.friend.farewells import Farewells

        if not self._farewells:
            self._farewells = Farewells(self.folder, self._farewells_home, self._has_game_at)
        return self._farewells

    def has_farewells(self) -> bool:
        """Say quickly whether any friend has yet to be told."""
        return any(self._farewells_home.glob("*"))

    def close(self) -> None:
        """Let go of the libraries, and of any friend who has yet to be told."""
        if self._farewells:
            self._farewells.close()
        for data in self._data.values():
            data.library.close()

    def _has_game_at(self, address: str) -> bool:
        """Whether anyone has left a shared game behind that is played at an address."""
        pairs = product(all_games(), self.profiles)
        return any(has_friend_waiting(game, each.folder, f"{address}/") for game, each in pairs)

    def _rename_in_settings(self, old: str, new: str) -> None:
        """Have New offer the new name, wherever it offered the old."""
        for profile, game in product(self.profiles, all_games()):
            names = Settings(self.settings_file, self.data_of(profile).settings_file, game).names
            if old in names.value.values():
                names.set(
                    {side: new if name == old else name for side, name in names.value.items()}
                )


class UserData(QObject):
    """One profile's folder, settings and library, and what its player must be told of them."""

    def __init__(self, household: Household, profile: Profile) -> None:
        super().__init__(household)
        self.household, self.profile = household, profile
        self.notices = Notices(self, shared=household.notices)
        self.folder, self.settings_file = household.folder, household.settings_file
        if profile.folder != household.folder.path:
            self.folder = _watched_folder(profile.folder, self.notices)
            self.settings_file = SettingsFile(self.folder)
        self.library = Library(self.folder)

    def partners_in(self, tree: GameTree) -> list[Library]:
        """List the libraries of the other profiles that play in a game between two people."""
        sides = tree.game.sides if is_between_people(tree) else ()
        players = {self.household.player_in(tree, side) for side in sides}
        everyone = map(self.household.data_of, filter(None, players))
        return [data.library for data in everyone if data is not self]

    def names(self) -> list[str]:
        """List the names of all profiles, with this one's first, even if that is empty."""
        others = (each for each in self.household.present if each.folder != self.profile.folder)
        return [self.profile.name, *(other.name for other in others)]

    def is_own(self, tree: GameTree, side: str) -> bool:
        """Whether the one person in a game is this profile, and not someone whose file it is."""
        if not (tree.name(side) and self.profile.name):
            return True
        player = self.household.player_in(tree, side)
        return player is not None and player.folder == self.profile.folder


PICTURES = "cat", "owl", "frog", "bear", "rabbit", "panda", "penguin", "lion"


def picture_of(profile: Profile) -> str:
    """Name a profile's picture, whatever its file says."""
    return profile.picture if profile.picture in PICTURES else PICTURES[0]


def _watched_folder(path: Path | None, notices: Notices) -> DataFolder:
    folder = DataFolder(path, notices)
    folder.noticed.connect(notices.post)
    folder.resolved.connect(notices.withdraw)
    return folder
