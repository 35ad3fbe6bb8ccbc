"""The Help menu."""

from __future__ import annotations

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from core.controllers.commands import Commands, StandardKey
from core.engine import tr
from core.views.dialogs import help_pages
from core.views.dialogs.key import show_key
from core.views.game_app import GameApp
from core.views.menus import Section


def add_help(commands: Commands, app: GameApp, window: QWidget) -> None:
    """Add the Help menu's commands."""

    def shortcuts() -> None:
        help_pages.shortcuts(window, app, commands.menus.actions())

    rules = partial(help_pages.rules, window, app)
    commands.add(Section.HELP, "rules", tr("&Rules"), rules, StandardKey.HelpContents)
    commands.add(Section.HELP, "key", tr("Key to the &Marks"), partial(show_key, window, app))
    commands.add(Section.HELP, "shortcuts", tr("&Keyboard Shortcuts"), shortcuts, "Ctrl+/")
    text = tr("&About {game}", game=app.game.title)
    about = commands.add(Section.ABOUT, "about", text, partial(help_pages.about, window, app))
    about.setMenuRole(QAction.MenuRole.AboutRole)
