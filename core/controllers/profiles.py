"""Who is playing: the menu under the picture in the top bar."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.controllers.controller import GameSwitch
from core.engine import GameError, tr
from core.engine.text import excerpt
from core.model.common.status import Choice
from core.model.household import Household, UserData, picture_of
from core.storage.profiles import Profile
from core.views.common import messages
from core.views.common.art import portrait
from core.views.common.labels import literal
from core.views.common.menus import passing_menu, pop_up
from core.views.common.words import profile_title

_LONGEST_NAME = 40


class ProfileController(QObject):
    """Belongs to the window, since it outlives the games of any one profile."""

    def __init__(self, household: Household, window: QWidget, switch: GameSwitch) -> None:
        super().__init__(window)
        self._household, self._window, self._switch = household, window, switch

    def show_menu(self, data: UserData, button: QWidget) -> None:
        """List the profiles, and what can be done with the one in use."""
        household, menu = self._household, passing_menu(self._window)
        household.refresh()
        others = [each for each in household.present if each.folder != data.profile.folder]
        for profile in others:
            text = tr("Play as {name}", name=_listed(profile))
            menu.addAction(
                portrait(picture_of(profile)), text, partial(self._switch.use_profile, profile)
            )
        menu.addAction(tr("&Add a Profile…"), self._add)
        menu.addSeparator()
        menu.addAction(tr("Change My &Name or Picture…"), partial(self._edit, data.profile))
        if others:
            text = tr("&Remove {name}", name=_listed(data.profile))
            menu.addAction(text, partial(self._remove, data.profile, others[0]))
        if removed := [profile for profile in household.profiles if profile.removed]:
            submenu = menu.addMenu(tr("&Bring Back"))
            for profile in removed:
                submenu.addAction(_listed(profile), partial(self._bring_back, profile))
        pop_up(menu, button)

    def _add(self) -> None:
        from core.views.profile_dialog import ask_for_profile

        household, added = self._household, list[Profile]()
        was_nameless = not household.profiles[0].name
        ask_for_profile(
            self._window,
            tr("Add a Profile"),
            "",
            household.free_picture(),
            lambda name, picture: added.append(household.add(name, picture)),
        )
        if added and self._switch.use_profile(added[0]) and was_nameless:
            first = household.profiles[0]
            text = tr("The games from before belong to {name}.", name=first.name)
            rename = Choice(tr("Change that name"), partial(self._edit, first))
            household.data_of(added[0]).notices.post(text, rename)

    def _edit(self, profile: Profile) -> None:
        from core.views.profile_dialog import ask_for_profile

        def keep(name: str, picture: str) -> None:
            is_same = name == profile.name  # Someone who plays alone may stay nameless.
            self._household.change(profile, name=None if is_same else name, picture=picture)

        ask_for_profile(
            self._window, tr("Name and Picture"), profile.name, picture_of(profile), keep
        )

    def _remove(self, profile: Profile, successor: Profile) -> None:
        if self._switch.use_profile(successor) and self._change(profile, removed=True):
            text = tr("{name} is removed, and can be brought back.", name=profile_title(profile))
            undo = Choice(
                tr("Undo", "button: bring a profile back"), partial(self._bring_back, profile)
            )
            self._household.notices.post(text, undo, topic=str(profile.folder))

    def _bring_back(self, profile: Profile) -> None:
        self._household.notices.withdraw(str(profile.folder))
        if back := self._change(profile, removed=False):
            self._switch.use_profile(back)

    def _change(self, profile: Profile, *, removed: bool) -> Profile | None:
        try:
            return self._household.change(profile, removed=removed)
        except GameError as error:
            messages.warn(self._window, tr("The profile could not be changed."), str(error))
            return None


def _listed(profile: Profile) -> str:
    return literal(excerpt(profile_title(profile), _LONGEST_NAME))
