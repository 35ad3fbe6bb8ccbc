"""A game's menus and toolbar, as sections that features add their commands to."""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QToolBar, QWidget

from core.engine import Phrase


class Section(Enum):
    """A run of commands between two separators."""

    FILES = auto()
    LIBRARY = auto()
    OTHER_GAMES = auto()
    EXIT = auto()
    UNDO = auto()
    CLIPBOARD = auto()
    SET_UP = auto()
    STEPS = auto()
    PLAY = auto()
    ENDING = auto()
    WATCHING = auto()
    NOTES = auto()
    LINES = auto()
    TAKEN_BACK = auto()
    LEVELS = auto()
    PROOFS = auto()
    FRIEND = auto()
    MESSAGES = auto()
    ADVICE = auto()
    TRAINING = auto()
    RESULTS = auto()
    PANELS = auto()
    LOOK = auto()
    HELP = auto()
    ABOUT = auto()


_MENUS = (
    (Phrase("&File"), [Section.FILES, Section.LIBRARY, Section.OTHER_GAMES, Section.EXIT]),
    (Phrase("&Edit"), [Section.UNDO, Section.CLIPBOARD, Section.SET_UP]),
    (Phrase("&Game"), [Section.STEPS, Section.PLAY, Section.ENDING, Section.WATCHING]),
    (Phrase("&Move"), [Section.NOTES, Section.LINES, Section.TAKEN_BACK]),
    (Phrase("&Level"), [Section.LEVELS, Section.PROOFS]),
    (Phrase("F&riend"), [Section.FRIEND, Section.MESSAGES]),
    (Phrase("&Coach"), [Section.ADVICE, Section.TRAINING, Section.RESULTS]),
    (Phrase("&View"), [Section.PANELS, Section.LOOK]),
    (Phrase("&Help"), [Section.HELP, Section.ABOUT]),
)
_TOOLBAR = (
    [Section.FILES, Section.LIBRARY],
    [Section.UNDO],
    [Section.ADVICE],
    [Section.TRAINING],
)


class Menus:
    """Each section ends in a separator, and a new command goes just before it."""

    def __init__(self, window: QWidget) -> None:
        self._menus = [QMenu(str(title), window) for title, _ in _MENUS]
        self._places: dict[Section, tuple[QMenu, QAction]] = {}
        for menu, (_, sections) in zip(self._menus, _MENUS, strict=True):
            self._places |= {section: (menu, menu.addSeparator()) for section in sections}
        self._buttons: dict[Section, list[QAction]] = {s: [] for run in _TOOLBAR for s in run}

    def fill(self, bar: QMenuBar, toolbar: QToolBar) -> None:
        """Take the place of another game's menus and buttons, and so of its shortcuts too."""
        for action in bar.actions():
            bar.removeAction(action)
        for menu in self._menus:
            bar.addMenu(menu)
        for separator in filter(QAction.isSeparator, toolbar.actions()):
            separator.deleteLater()
        toolbar.clear()
        for sections in _TOOLBAR:
            if toolbar.actions():
                toolbar.addSeparator()
            toolbar.addActions([action for each in sections for action in self._buttons[each]])

    def menu_of(self, section: Section) -> QMenu:
        """Return the menu that holds a section."""
        return self._places[section][0]

    def actions(self) -> list[QAction]:
        """List the commands in the order of the menus, and then those of their submenus."""
        submenus = (submenu for menu in self._menus for submenu in menu.findChildren(QMenu))
        return [action for menu in (*self._menus, *submenus) for action in menu.actions()]

    def add(self, section: Section, action: QAction) -> None:
        """Put a command last in a section."""
        menu, end = self._places[section]
        menu.insertAction(end, action)

    def add_submenu(self, section: Section, title: str) -> QMenu:
        """Put an empty menu last in a section."""
        menu, end = self._places[section]
        menu.insertMenu(end, submenu := QMenu(title, menu))
        return submenu

    def add_button(self, section: Section, action: QAction) -> None:
        """Put a command on the toolbar too."""
        self._buttons[section].append(action)


def plain_name(action: QAction) -> str:
    """Return a command's name with no mnemonic, ellipsis or description."""
    return action.text().replace("&", "").rstrip("…").partition(" — ")[0]
