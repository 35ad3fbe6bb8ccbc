"""The View and Help menus."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from core.controllers.actions import Actions, StandardKey
from core.engine import tr
from core.model.common.settings import Settings
from core.views import help_pages
from core.views.board.board_area import BoardArea
from core.views.board.legend import show_key
from core.views.common.menus import Section
from core.views.common.theme import SYSTEM
from core.views.game_ui import GameUi


class ViewController(QObject):
    """Which panels are on show, which way the board faces, the theme, animations and sounds."""

    def __init__(
        self,
        actions: Actions,
        ui: GameUi,
        settings: Settings,
        board: BoardArea,
        side_toggle: QAction,
    ) -> None:
        super().__init__(actions)
        self._board, self._hidden = board, settings.hidden_panels
        self._views = {
            spec.name: actions.add_toggle(
                Section.PANELS, spec.name, str(spec.title), partial(self._show_view, spec.name)
            )
            for spec in ui.views
            if len(ui.views) > 1
        }
        side_toggle.setShortcut("F9")
        actions.adopt(Section.PANELS, "side", side_toggle)
        actions.adopt(Section.PANELS, "toolbar", actions.menus.toolbar.toggleViewAction())
        if any(view.turnable for view in board.views.values()):
            text = tr("&Reset Angle")
            actions.add(
                Section.LOOK, "reset_angle", text, self._reset_angle, "Ctrl+0", image="reset"
            )
        if any(view.flippable for view in board.views.values()):
            text = tr("Turn the Board &Round")
            actions.add_setting(Section.LOOK, "flip", text, settings.flipped, "Ctrl+F")
        themes = {
            SYSTEM: tr("Follow the &System"),
            "light": tr("&Light"),
            "dark": tr("&Dark"),
            "contrast": tr("&High Contrast"),
        }
        menu = actions.menus.add_submenu(Section.LOOK, tr("&Theme"))
        actions.add_setting_choices(menu, "themes", themes, settings.theme)
        actions.add_setting(Section.LOOK, "animations", tr("&Animations"), settings.animations)
        actions.add_setting(Section.LOOK, "sounds", tr("&Sounds"), settings.sounds)
        self._hidden.changed.connect(self._follow)
        self._follow()

    def _reset_angle(self) -> None:
        for view in self._board.views.values():
            view.reset_angle()

    def _show_view(self, name: str, shown: bool) -> None:
        others = [
            other for other in self._views if other != name and other not in self._board.shown
        ]
        self._hidden.set(others if shown else [*others, name])

    def _follow(self) -> None:
        for name, action in self._views.items():
            action.setChecked(name in self._board.shown)
            action.setEnabled(self._board.shown != [name])


def add_help(actions: Actions, ui: GameUi, window: QWidget) -> None:
    """Add the Help menu's commands."""

    def shortcuts() -> None:
        help_pages.shortcuts(window, ui, actions.menus.actions())

    rules = partial(help_pages.rules, window, ui)
    actions.add(Section.HELP, "rules", tr("&Rules"), rules, StandardKey.HelpContents)
    actions.add(Section.HELP, "key", tr("Key to the &Marks"), partial(show_key, window, ui))
    actions.add(Section.HELP, "shortcuts", tr("&Keyboard Shortcuts"), shortcuts, "Ctrl+/")
    text = tr("&About {game}", game=ui.game.title)
    about = actions.add(Section.ABOUT, "about", text, partial(help_pages.about, window, ui))
    about.setMenuRole(QAction.MenuRole.AboutRole)
