"""Makes QActions and puts them in the menus. An action shows a model's state, and holds none."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from core.model.common.settings import Setting
from core.views.common.art import icon
from core.views.common.menus import Menus, Section, plain_name

T = TypeVar("T")
StandardKey = QKeySequence.StandardKey


class Actions(QObject):
    """Owns every action of a window. Each has a name, by which `findChild` finds it."""

    def __init__(self, menus: Menus, parent: QObject) -> None:
        super().__init__(parent)
        self.menus = menus
        self._icons: dict[QAction, str] = {}

    def add(
        self,
        section: Section,
        name: str,
        text: str,
        run: Callable[[], object],
        *keys: StandardKey | str,
        image: str = "",
    ) -> QAction:
        """Add a command. Its shortcut is the first of `keys` that this platform has."""
        action = self._action(name, text)
        action.triggered.connect(lambda: run())
        bindings = (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            for key in keys
        )
        action.setShortcuts(next(filter(None, bindings), []))
        if image:
            self._icons[action] = image
            action.setIcon(icon(image))
            # It would hide a check mark, and be lost against the highlight.
            action.setIconVisibleInMenu(False)
            action.setIconText(plain_name(action))  # Qt 6.8 would keep the ellipsis.
            shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{plain_name(action)} ({shortcut})")
        self.menus.add(section, action)
        return action

    def add_toggle(
        self,
        section: Section,
        name: str,
        text: str,
        switch: Callable[[bool], object],
        *keys: str,
        image: str = "",
    ) -> QAction:
        """Add a command with a check mark."""
        action = self.add(
            section, name, text, lambda: switch(action.isChecked()), *keys, image=image
        )
        action.setCheckable(True)
        return action

    def add_setting(
        self,
        section: Section,
        name: str,
        text: str,
        setting: Setting[bool],
        *keys: str,
        image: str = "",
    ) -> QAction:
        """Add a toggle that shows and changes a setting."""
        action = self.add_toggle(section, name, text, setting.set, *keys, image=image)
        setting.changed.connect(lambda: action.setChecked(setting.value))
        action.setChecked(setting.value)
        return action

    def add_choices(
        self,
        place: Section | QMenu,
        name: str,
        texts: Mapping[T, str],
        choose: Callable[[T], object],
    ) -> QActionGroup:
        """Add commands of which one is checked, each standing for a value."""
        group = QActionGroup(self)
        group.setObjectName(name)
        group.triggered.connect(lambda action: choose(action.data()))
        self.extend_choices(group, place, texts)
        return group

    def extend_choices(
        self, group: QActionGroup, place: Section | QMenu, texts: Mapping[T, str]
    ) -> None:
        """Add more to some choices, perhaps in another place."""
        for value, text in texts.items():
            action = group.addAction(self._action("", text))
            action.setCheckable(True)
            action.setData(value)
            if isinstance(place, QMenu):
                place.addAction(action)
            else:
                self.menus.add(place, action)

    def add_setting_choices(
        self, menu: QMenu, name: str, texts: Mapping[T, str], setting: Setting[T]
    ) -> None:
        """Add choices that show and change a setting."""
        group = self.add_choices(menu, name, texts, setting.set)
        setting.changed.connect(lambda: check(group, setting.value))
        check(group, setting.value)

    def adopt(self, section: Section, name: str, action: QAction) -> None:
        """Add an action that Qt has made."""
        action.setObjectName(name)
        self.menus.add(section, action)

    def reload_icons(self) -> None:
        """Give the actions icons in the current theme."""
        for action, name in self._icons.items():
            action.setIcon(icon(name))

    def _action(self, name: str, text: str) -> QAction:
        action = QAction(text, self)
        action.setObjectName(name)
        action.setMenuRole(QAction.MenuRole.NoRole)  # Or macOS takes "Set Up" for preferences.
        return action


def check(group: QActionGroup, value: object) -> None:
    """Check the action of a group that stands for a value or, if none does, the first."""
    actions = group.actions()
    next((action for action in actions if action.data() == value), actions[0]).setChecked(True)
