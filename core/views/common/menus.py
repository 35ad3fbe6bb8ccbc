"""A game's menus, as sections that features add their commands to."""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from core.engine import Phrase
from core.views.common.labels import without_key


class Section(Enum):
    """A run of commands between two separators."""

    FILES = auto()
    EXCHANGE = auto()
    SETTINGS = auto()
    EXIT = auto()
    GAMES = auto()
    UNDO = auto()
    ENDING = auto()
    WATCHING = auto()
    STARTS = auto()
    FRIEND = auto()
    MESSAGES = auto()
    LEVELS = auto()
    ADVICE = auto()
    STUDY = auto()
    BOARD = auto()
    PANEL = auto()
    SIZE = auto()
    HELP = auto()
    ABOUT = auto()
    NOTES = auto()
    VARIATIONS = auto()
    TAKEN_BACK = auto()
    BUTTONS = auto()
    """In no menu. Each has a button somewhere, and its keys work everywhere."""


_MENUS = (
    (Phrase("&File"), [Section.FILES, Section.EXCHANGE, Section.SETTINGS, Section.EXIT]),
    (
        Phrase("&Game"),
        [Section.GAMES, Section.UNDO, Section.ENDING, Section.WATCHING, Section.STARTS],
    ),
    (Phrase("&Level", "the computer's strength"), [Section.LEVELS]),
    (Phrase("&Coach", "noun: a menu"), [Section.ADVICE, Section.STUDY]),
    (Phrase("&View", "noun: a menu"), [Section.BOARD, Section.PANEL, Section.SIZE]),
    (Phrase("&Help"), [Section.HELP, Section.ABOUT]),
)
# Each stands last in a section.
_SUBMENUS = ((Section.STARTS, Phrase("Play a &Friend"), [Section.FRIEND, Section.MESSAGES]),)
_UNDER_THE_MOVES = [Section.NOTES, Section.VARIATIONS, Section.TAKEN_BACK]


class Menus:
    """Each section ends in a separator or a submenu, and a new command goes just before that."""

    def __init__(self, page: QWidget) -> None:
        """The commands that are not in the menu bar have their keys while `page` is on show."""
        self._page = page
        self._places: dict[Section, tuple[QMenu, QAction]] = {}
        self._menus = [self._divided(QMenu(str(title), page), parts) for title, parts in _MENUS]
        for section, title, parts in _SUBMENUS:
            submenu = self._divided(self.add_submenu(section, str(title)), parts)
            self._places[section] = self.menu_of(section), submenu.menuAction()
        page.addAction(self._divided(QMenu(page), _UNDER_THE_MOVES).menuAction())

    def fill(self, bar: QMenuBar) -> None:
        """Take the place of another game's menus, and so of its shortcuts too."""
        for action in bar.actions():
            bar.removeAction(action)
        for menu in self._menus:
            bar.addMenu(menu)

    def menu_of(self, section: Section) -> QMenu:
        """Return the menu that holds a section."""
        return self._places[section][0]

    def actions(self) -> list[QAction]:
        """List the commands in the order of the menus, and then those that are in none."""
        menus = self._page.findChildren(QMenu)
        return [action for holder in (*menus, self._page) for action in holder.actions()]

    def add(self, section: Section, action: QAction) -> None:
        """Put a command last in a section."""
        if section is Section.BUTTONS:
            self._page.addAction(action)
        else:
            menu, end = self._places[section]
            menu.insertAction(end, action)

    def add_submenu(self, section: Section, title: str) -> QMenu:
        """Put an empty menu last in a section."""
        menu, end = self._places[section]
        menu.insertMenu(end, submenu := QMenu(title, menu))
        return submenu

    def _divided(self, menu: QMenu, sections: list[Section]) -> QMenu:
        self._places |= {section: (menu, menu.addSeparator()) for section in sections}
        return menu


def plain_name(action: QAction) -> str:
    """Return a command's name with no mnemonic, ellipsis or description."""
    return without_key(action.text()).rstrip("…").partition(" — ")[0]


def pop_up(menu: QMenu, button: QWidget) -> None:
    """Open a menu under whatever has asked for it, and within the window's right edge."""
    corner, window = button.mapToGlobal(button.rect().bottomLeft()), button.window()
    edge = window.mapToGlobal(window.rect().topRight()).x()
    menu.popup(QPoint(min(corner.x(), edge - menu.sizeHint().width()), corner.y()))


def passing_menu(parent: QWidget) -> QMenu:
    """Make a menu that is shown once."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu
