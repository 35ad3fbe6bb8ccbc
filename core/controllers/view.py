"""The View menu."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from core.controllers.commands import Commands
from core.engine import tr
from core.model.settings import Settings
from core.views.board_area import BoardArea
from core.views.game_app import GameApp
from core.views.menus import Section
from core.views.theme import SYSTEM


class ViewController(QObject):
    """Which panels are on show, which way the board faces, the theme, animations and sounds."""

    def __init__(
        self,
        commands: Commands,
        app: GameApp,
        settings: Settings,
        board: BoardArea,
        side_toggle: QAction,
    ) -> None:
        super().__init__(commands)
        self._board, self._hidden = board, settings.hidden_panels
        self._views = {
            spec.name: commands.add_toggle(
                Section.PANELS, spec.name, str(spec.title), partial(self._show_view, spec.name)
            )
            for spec in app.views
            if len(app.views) > 1
        }
        side_toggle.setShortcut("F9")
        commands.adopt(Section.PANELS, "side", side_toggle)
        commands.adopt(Section.PANELS, "toolbar", commands.menus.toolbar.toggleViewAction())
        if any(view.turnable for view in board.views.values()):
            text = tr("&Reset Angle")
            commands.add(
                Section.LOOK, "reset_angle", text, self._reset_angle, "Ctrl+0", image="reset"
            )
        if any(view.flippable for view in board.views.values()):
            text = tr("Turn the Board &Round")
            commands.add_setting(Section.LOOK, "flip", text, settings.flipped, "Ctrl+F")
        themes = {
            SYSTEM: tr("Follow the &System"),
            "light": tr("&Light"),
            "dark": tr("&Dark"),
            "contrast": tr("&High Contrast"),
        }
        menu = commands.menus.add_submenu(Section.LOOK, tr("&Theme"))
        commands.add_setting_choices(menu, "themes", themes, settings.theme)
        commands.add_setting(Section.LOOK, "animations", tr("&Animations"), settings.animations)
        commands.add_setting(Section.LOOK, "sounds", tr("&Sounds"), settings.sounds)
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
