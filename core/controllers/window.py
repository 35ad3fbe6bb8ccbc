"""The View and Help menus, and where the keyboard and the pointer go."""

from __future__ import annotations

import sys
from functools import partial

from PySide6.QtGui import QAction

from core.controllers.actions import StandardKey
from core.controllers.controller import Context, Controller
from core.engine import all_games, tr
from core.model.play.match_state import MatchChange
from core.views import help_pages
from core.views.board.board_area import ViewSpec
from core.views.board.legend import show_key
from core.views.common.menus import Section
from core.views.common.theme import SYSTEM

# On macOS, Qt's Ctrl is the Command key, whose Tab is the system's, and its Meta is Control.
_SWITCH_KEY = "Meta+Tab" if sys.platform == "darwin" else "Ctrl+Tab"


class ViewController(Controller):
    """Which game and which panels are on show, how they look, and which has the keyboard."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        for game in all_games():
            if game is not self.game:
                text = tr("Play {game}", game=game.title)
                show = partial(self.switch.show_game, game)
                self.actions.add(Section.OTHER_GAMES, game.key, text, show, _SWITCH_KEY)
        if len(self.views.ui.views) > 1:
            for spec in self.views.ui.views:
                self._add_view(spec)
        for panel in self.window.side, self.window.toolbar:
            self.actions.menus.add(Section.PANELS, panel.toggleViewAction())
        self._add_looks()
        self._lead_back_to_the_board()
        self._pass_on_pointing()
        self.views.notices.dismissed.connect(self.session.notices.withdraw)
        self.modes.switched.connect(self._show_the_card)
        self.session.came_to_front.connect(self._show_the_card)

    def _add_view(self, spec: ViewSpec) -> None:
        board = self.views.board

        def switch() -> None:
            hidden = set(board.views).difference(board.shown) ^ {spec.name}
            self.session.settings.hidden_panels.set(sorted(hidden))

        self.actions.add(
            Section.PANELS,
            spec.name,
            str(spec.title),
            switch,
            enabled=lambda: board.shown != [spec.name],
            checked=lambda: spec.name in board.shown,
        )

    def _add_looks(self) -> None:
        actions, settings, section = self.actions, self.session.settings, Section.LOOK
        views = self.views.board.views.values()
        if any(view.turnable for view in views):
            text = tr("&Reset Angle")
            actions.add(section, "reset_angle", text, self._reset_angle, "Ctrl+0", image="reset")
        if any(view.flippable for view in views):
            text = tr("Turn the Board &Round")
            actions.add_setting(section, "flip", text, settings.flipped, "Ctrl+F")
        themes = {
            SYSTEM: tr("Follow the &System"),
            "light": tr("&Light"),
            "dark": tr("&Dark"),
            "contrast": tr("&High Contrast"),
        }
        theme = settings.theme
        actions.add_choices(
            section, "themes", tr("&Theme"), themes, theme.set, chosen=lambda: theme.value
        )
        actions.add_setting(section, "animations", tr("&Animations"), settings.animations)
        actions.add_setting(section, "sounds", tr("&Sounds"), settings.sounds)

    def _lead_back_to_the_board(self) -> None:
        views, settings = self.views, self.session.settings
        for done in (
            views.banner.buttons.emptied,
            views.hint.buttons.emptied,
            views.card.buttons.emptied,
            views.notices.buttons.emptied,
            views.outline.chosen,
            views.players.chosen,
            views.comment.finished,
            settings.hidden_panels.changed,
            settings.explorer.changed,
            self.window.side.toggleViewAction().triggered,
            self.modes.switched,
        ):
            done.connect(views.board.focus)
        self.match.changed.connect(self._follow_match)

    def _pass_on_pointing(self) -> None:
        views = self.views
        for part in (
            views.notices.text,
            views.banner.title,
            views.banner.text,
            views.hint.text,
            views.card.title,
            views.card.text,
            views.moves,
            views.explorer,
            views.comment.heading,
            views.comment.editor,
        ):
            part.indicated.connect(self.session.scene.set_indicated)

    def _follow_match(self, change: MatchChange) -> None:
        if change.loaded:
            self.views.board.focus()

    def _show_the_card(self) -> None:
        if not self.modes.in_game:
            self.window.side.show()

    def _reset_angle(self) -> None:
        for view in self.views.board.views.values():
            view.reset_angle()


class HelpController(Controller):
    """The Help menu."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        add, window, ui = self.actions.add, self.window, self.views.ui
        rules = partial(help_pages.rules, window, ui)
        add(Section.HELP, "rules", tr("&Rules"), rules, StandardKey.HelpContents)
        add(Section.HELP, "key", tr("Key to the &Marks"), partial(show_key, window, ui.marks))
        add(Section.HELP, "shortcuts", tr("&Keyboard Shortcuts"), self._list_shortcuts, "Ctrl+/")
        text = tr("&About {game}", game=ui.game.title)
        about = add(Section.ABOUT, "about", text, partial(help_pages.about, window, ui))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _list_shortcuts(self) -> None:
        help_pages.shortcuts(self.window, self.views.ui, self.actions.menus.actions())
