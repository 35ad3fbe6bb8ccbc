"""Where the commands stand in the menu bar and on the toolbar."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar

from core.engine import tr
from core.shell._actions import Actions
from core.shell._art import ICON_SIZE

_Item = QAction | QMenu | None


def add_menus(window: QMainWindow, do: Actions, recent: QMenu) -> None:
    """Fill the menu bar. `None` in a list stands for a separator."""

    def menu(title: str, *items: _Item) -> QMenu:
        made = QMenu(title, window)
        for item in items:
            if isinstance(item, QMenu):
                made.addMenu(item)
            elif item:
                made.addAction(item)
            else:
                made.addSeparator()
        return made

    files = do.new, do.open, recent, do.save, do.export
    clipboard = do.copy_game, do.copy_position, do.paste
    browsing = do.first, do.back, do.forward, do.last, do.leave
    analysis = do.hint, do.threats, do.verdicts, do.show_win, do.review
    speed = menu(tr("&Speed"), *do.pace.actions())
    theme = menu(tr("&Theme"), *do.themes.actions())
    for each in (
        menu(tr("&File"), *files, None, *do.other_games.values(), None, do.quit),
        menu(tr("&Edit"), do.undo, do.redo, do.other_line, None, *clipboard, None, do.set_up),
        menu(tr("&Game"), *browsing, None, do.pause, do.step, speed),
        menu(tr("&Level"), *do.levels.actions(), None, do.announce_proofs),
        menu(tr("&Coach"), *analysis, None, do.learn, do.puzzles, do.daily, None, do.record),
        menu(tr("&View"), *do.panels.values(), None, do.reset_angle, theme, do.animations),
        menu(tr("&Help"), do.rules, do.shortcuts, None, do.about),
    ):
        window.menuBar().addMenu(each)


def add_toolbar(window: QMainWindow, do: Actions) -> QToolBar:
    """Add the toolbar. The commands that everyone knows go without their names."""
    bar = window.addToolBar(tr("Toolbar"))
    bar.setMovable(False)
    bar.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
    bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    bar.toggleViewAction().setVisible(False)
    for action in do.open, do.save, do.undo, do.redo:
        action.setPriority(QAction.Priority.LowPriority)
    bar.addActions([do.new, do.open, do.save])
    for group in (
        [do.undo, do.redo],
        [do.hint, do.threats, do.verdicts, do.review],
        [do.learn, do.puzzles],
    ):
        bar.addSeparator()
        bar.addActions(group)
    return bar
