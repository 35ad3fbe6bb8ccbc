"""Each command is declared once: its text, keys and handler, and what enables or checks it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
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


class Button(Enum):
    """How a command stands on the toolbar. Those that everyone knows go without their names."""

    NAMED = auto()
    ICON = auto()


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
        button: Button | None = None,
        enabled: Predicate = _always,
        visible: Predicate = _always,
        checked: Predicate | None = None,
    ) -> QAction:
        """Add a command. Its shortcut is the first of `keys` that this platform has."""
        action = self._actions[name] = self._action(name, text() if callable(text) else text)
        self._handlers[name], self._may_run[name] = run, lambda: visible() and enabled()
        action.triggered.connect(lambda: self.run(name))
        action.setCheckable(checked is not None)
        bindings = (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            for key in keys
        )
        action.setShortcuts(next(filter(None, bindings), []))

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
        if button:
            self.menus.add_button(section, action)
        if button is Button.ICON:
            action.setPriority(QAction.Priority.LowPriority)
        return action

    def add_setting(
        self,
        section: Section,
        name: str,
        text: str,
        setting: Setting[bool],
        *keys: str,
        image: str = "",
        button: Button | None = None,
        enabled: Predicate = _always,
    ) -> QAction:
        """Add a command that shows a setting with a check mark, and switches it."""
        return self.add(
            section,
            name,
            text,
            lambda: setting.set(not setting.value),
            *keys,
            image=image,
            button=button,
            enabled=enabled,
            checked=lambda: setting.value,
        )

    def add_choices(
        self,
        section: Section,
        name: str,
        title: str,
        texts: Mapping[T, str],
        choose: Callable[[T], object],
        *,
        chosen: Callable[[], T],
        outside: int = 0,
        enabled: Predicate = _always,
        visible: Predicate = _always,
    ) -> QActionGroup:
        """Add a submenu of values, one of them checked. The first few may stand `outside` it."""
        group = QActionGroup(self)
        group.setObjectName(name)
        actions = {value: group.addAction(self._action("", text)) for value, text in texts.items()}
        for value, action in actions.items():
            action.setCheckable(True)
            action.setData(value)
        for action in group.actions()[:outside]:
            self.menus.add(section, action)
        menu = self.menus.add_submenu(section, title)
        menu.addActions(group.actions()[outside:])

        def update() -> None:
            menu.menuAction().setVisible(bool(visible()))
            menu.setEnabled(bool(enabled()))
            group.setEnabled(menu.isEnabled())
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
        action.setToolTip(f"{plain_name(action)} ({shortcut})")
