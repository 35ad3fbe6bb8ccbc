"""Each command is declared once: its text, keys and handler, and what enables or checks it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from itertools import chain
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence

from core.model.common.settings import Setting
from core.views.common.art import icon
from core.views.common.menus import Menus, Section, plain_name

T = TypeVar("T")
StandardKey = QKeySequence.StandardKey
Predicate = Callable[[], object]
"""Asks the models a question, and is taken as true or false."""


def _always() -> bool:
    return True


class Actions(QObject):
    """Makes a game's QActions, and keeps them equal to their predicates. They hold no state."""

    def __init__(self, menus: Menus, parent: QObject) -> None:
        super().__init__(parent)
        self.menus = menus
        self._actions: dict[str, QAction] = {}
        self._may_run: dict[str, Predicate] = {}
        self._handlers: dict[str, Callable[[], object]] = {}
        self._updates: list[Callable[[], None]] = []
        self._icons: dict[QAction, str] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._actions

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def add(
        self,
        section: Section,
        name: str,
        text: str | Callable[[], str],
        run: Callable[[], object],
        *keys: StandardKey | str,
        image: str = "",
        enabled: Predicate = _always,
        visible: Predicate = _always,
        checked: Predicate | None = None,
    ) -> QAction:
        """Add a command. One that has a button needs an `image`."""
        action = self._actions[name] = self._action(name, text() if callable(text) else text)
        self._handlers[name], self._may_run[name] = run, lambda: visible() and enabled()
        action.triggered.connect(lambda: self.run(name))
        action.setCheckable(checked is not None)
        bindings = (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            for key in keys
        )
        action.setShortcuts(list(dict.fromkeys(chain.from_iterable(bindings))))

        def update() -> None:
            action.setVisible(bool(visible()))
            action.setEnabled(bool(enabled()))
            if checked:
                action.setChecked(bool(checked()))
            if callable(text):
                action.setText(text())

        self._updates.append(update)
        self.menus.add(section, action)
        if image:
            self._illustrate(action, image)
        return action

    def add_setting(
        self,
        section: Section,
        name: str,
        text: str,
        setting: Setting[bool],
        *keys: str,
        enabled: Predicate = _always,
    ) -> QAction:
        """Add a command that shows a setting with a check mark, and switches it."""
        return self.add(
            section,
            name,
            text,
            lambda: setting.set(not setting.value),
            *keys,
            enabled=enabled,
            checked=lambda: setting.value,
        )

    def add_choices(
        self,
        section: Section,
        name: str,
        texts: Mapping[T, str],
        choose: Callable[[T], object],
        *,
        chosen: Callable[[], T],
        submenu: str = "",
        enabled: Predicate = _always,
        visible: Predicate = _always,
    ) -> QActionGroup:
        """Add a command for each of some values. The one that is `chosen` is checked."""
        group = QActionGroup(self)
        group.setObjectName(name)
        menu = self.menus.add_submenu(section, submenu) if submenu else None
        actions = {value: group.addAction(self._action("", text)) for value, text in texts.items()}
        for value, action in actions.items():
            action.setCheckable(True)
            action.setData(value)
            if menu:
                menu.addAction(action)
            else:
                self.menus.add(section, action)

        def update() -> None:
            group.setEnabled(bool(enabled()))
            if menu:
                menu.menuAction().setVisible(bool(visible()))
                menu.setEnabled(group.isEnabled())
            actions.get(chosen(), group.actions()[0]).setChecked(True)

        group.triggered.connect(lambda action: choose(action.data()))
        self._updates.append(update)
        return group

    def run(self, name: str) -> None:
        """Do what a command does, if it is enabled."""
        if self._may_run[name]():
            self._handlers[name]()
        if self[name].isCheckable():  # Qt has switched its mark, whether or not a model changed.
            self.refresh()

    def for_button(self, name: str) -> Callable[[], None] | None:
        """Return the `act` of a card's button that stands for a command, and is enabled with it."""
        return partial(self.run, name) if self._may_run[name]() else None

    def refresh(self) -> None:
        """Ask every predicate again."""
        for update in self._updates:
            update()

    def on_refresh(self, update: Callable[[], None]) -> None:
        """Have something else about a command kept up to date."""
        self._updates.append(update)

    def reload_icons(self) -> None:
        """Give the actions icons in the current theme."""
        for action, name in self._icons.items():
            action.setIcon(icon(name))

    def _action(self, name: str, text: str) -> QAction:
        action = QAction(text, self)
        action.setObjectName(name)
        action.setMenuRole(QAction.MenuRole.NoRole)  # Or macOS takes "Set Up" for preferences.
        return action

    def _illustrate(self, action: QAction, image: str) -> None:
        self._icons[action] = image
        action.setIcon(icon(image))
        # It would hide a check mark, and be lost against the highlight.
        action.setIconVisibleInMenu(False)
        action.setIconText(plain_name(action))  # Qt 6.8 would keep the ellipsis.
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{plain_name(action)} ({shortcut})" if shortcut else plain_name(action))
