"""The menu bar and the toolbar, as sections that features add their commands to."""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from core.engine import Phrase, tr
from core.views.common.art import ICON_SIZE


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
_TOOLBAR = Section.FILES, Section.UNDO, Section.ADVICE, Section.TRAINING


class Menus:
    """Each section ends in a separator, and a new command goes just before it."""

    def __init__(self, window: QMainWindow) -> None:
        self._places: dict[Section, tuple[QMenu, QAction]] = {}
        for title, sections in _MENUS:
            menu = QMenu(str(title), window)
            window.menuBar().addMenu(menu)
            self._places |= {section: (menu, menu.addSeparator()) for section in sections}
        self.toolbar = window.addToolBar(tr("Tool&bar"))
        self.toolbar.setObjectName("toolbar")
        self.toolbar.setMovable(False)
        self.toolbar.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._toolbar_ends = {section: self.toolbar.addSeparator() for section in _TOOLBAR}
        self._toolbar_ends[_TOOLBAR[-1]].setVisible(False)

    def menu_of(self, section: Section) -> QMenu:
        """Return the menu that holds a section."""
        return self._places[section][0]

    def actions(self) -> list[QAction]:
        """List the commands in the order of the menus, and then those of their submenus."""
        menus = dict.fromkeys(menu for menu, _ in self._places.values())
        submenus = (submenu for menu in menus for submenu in menu.findChildren(QMenu))
        return [action for menu in (*menus, *submenus) for action in menu.actions()]

    def add(self, section: Section, action: QAction) -> None:
        """Put a command last in a section."""
        menu, end = self._places[section]
        menu.insertAction(end, action)

    def add_submenu(self, section: Section, title: str) -> QMenu:
        """Put an empty menu last in a section."""
        menu, end = self._places[section]
        menu.insertMenu(end, submenu := QMenu(title, menu))
        return submenu

    def add_button(self, section: Section, action: QAction, *, named: bool = True) -> None:
        """Put a command on the toolbar too. Those that everyone knows go without their names."""
        if not named:
            action.setPriority(QAction.Priority.LowPriority)
        self.toolbar.insertAction(self._toolbar_ends[section], action)


def plain_name(action: QAction) -> str:
    """Return a command's name with no mnemonic, ellipsis or description."""
    return action.text().replace("&", "").rstrip("…").partition(" — ")[0]
