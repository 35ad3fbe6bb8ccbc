"""The switch of games, the View and Help menus, and where the keyboard and the pointer go."""

from __future__ import annotations

import sys
from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import Qt, SignalInstance
from PySide6.QtGui import QAction

from core.controllers.actions import StandardKey
from core.controllers.controller import Context, Controller
from core.engine import Game, all_games, tr
from core.model.common.settings import TEXT_SIZES
from core.model.common.status import Page, Panel
from core.model.play.match_state import MatchChange
from core.views.board.board_area import ViewSpec
from core.views.common.art import app_icon
from core.views.common.menus import Section
from core.views.game_page import SIDE

if TYPE_CHECKING:
    from core.views.coach.card import CoachCard
    from core.views.play.comment import CommentPanel

# On macOS, Qt's Ctrl is the Command key, whose Tab is the system's, and its Meta is Control.
_SWITCH_KEY = "Meta+Tab" if sys.platform == "darwin" else "Ctrl+Tab"


class _Pointing(Protocol):
    @property
    def indicated(self) -> SignalInstance: ...


class SwitchController(Controller):
    """The two games, and the way back to the board from another page."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        for game in all_games():
            self._add_game(game)
        self.add_page(Page.PLAY, "play", tr("Play", "the page with the game"), self.modes.leave)

    def _add_game(self, game: Game) -> None:
        keys = () if game is self.game else (_SWITCH_KEY,)
        show = partial(self.switch.show_game, game)
        action = self.actions.add(
            Section.GAMES, game.key, str(game.title), show, *keys, checked=lambda: game is self.game
        )
        action.setIcon(app_icon(game.key))
        action.setIconVisibleInMenu(False)
        self.views.top_bar.add_game(action)


class ViewController(Controller):
    """The View menu."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        actions, settings, views = self.actions, self.session.settings, self.views.board.views
        if len(views) > 1:
            for spec in self.views.ui.views:
                self._add_view(spec)
        if any(view.turnable for view in views.values()):
            actions.add(Section.BOARD, "reset_angle", tr("&Reset Angle"), self._reset, "Ctrl+0")
        if any(view.flippable for view in views.values()):
            text = tr("Turn the Board &Round")
            actions.add_setting(Section.BOARD, "flip", text, settings.flipped, "Ctrl+F")
        actions.add(
            Section.PANEL,
            "side",
            tr("Side &Panel"),
            lambda: self._show_or_hide(SIDE),
            "F9",
            enabled=lambda: not self.session.clock.applies,
            checked=lambda: not self.views.side.isHidden(),
        )
        self._add_size("larger", tr("&Larger Text"), 1, "Ctrl++", "Ctrl+=")
        self._add_size("smaller", tr("&Smaller Text"), -1, "Ctrl+-")
        actions.add(
            Section.SIZE,
            "full_screen",
            tr("F&ull Screen"),
            self._switch_full_screen,
            "F11",
            StandardKey.FullScreen,
            checked=self.window.isFullScreen,
        )
        self.window.resized.connect(self._follow_window)
        self.views.notices.dismissed.connect(self.session.notices.withdraw)
        self.modes.switched.connect(self._show_the_card)

    def _add_view(self, spec: ViewSpec) -> None:
        board = self.views.board
        self.actions.add(
            Section.BOARD,
            spec.name,
            str(spec.title),
            lambda: self._show_or_hide(spec.name),
            enabled=lambda: board.shown != [spec.name],
            checked=lambda: spec.name in board.shown,
        )

    def _show_or_hide(self, name: str) -> None:
        board, setting = self.views.board, self.session.settings.hidden_panels
        hidden = set(board.views).difference(board.shown)
        if SIDE in setting.value:
            hidden.add(SIDE)
        setting.set(sorted(hidden ^ {name}))

    def _add_size(self, name: str, text: str, step: int, *keys: str) -> None:
        size = self.session.settings.text_size

        def place() -> int:
            return TEXT_SIZES.index(size.value) + step

        self.actions.add(
            Section.SIZE,
            name,
            text,
            lambda: size.set(TEXT_SIZES[place()]),
            *keys,
            enabled=lambda: 0 <= place() < len(TEXT_SIZES),
        )

    def _switch_full_screen(self) -> None:
        self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _follow_window(self) -> None:
        """The system has its own ways into full screen, and out of it."""
        if self.actions["full_screen"].isChecked() != self.window.isFullScreen():
            self.actions.refresh()

    def _show_the_card(self) -> None:
        if self.modes.current.panel() is Panel.TASK:
            self.show_side_panel()

    def _reset(self) -> None:
        for view in self.views.board.views.values():
            view.reset_angle()


class FocusController(Controller):
    """Leads the keyboard back to the board, and marks there the cells that are pointed at."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        views = self.views
        for done in (
            views.banner.buttons.emptied,
            views.notices.buttons.emptied,
            self.session.settings.hidden_panels.changed,
            self.modes.switched,
        ):
            done.connect(views.focus)
        self._pass_on_pointing(
            views.notices.text, views.banner.title, views.banner.text, views.moves
        )
        views.comment.when_built(self._wire_comment)
        views.card.when_built(self._wire_card)
        views.hint.when_built(lambda hint: self._pass_on_pointing(hint.text))
        views.explorer.when_built(self._pass_on_pointing)
        self.match.changed.connect(self._follow_match)

    def _wire_card(self, card: CoachCard) -> None:
        self._pass_on_pointing(card.title, card.text)
        for buttons in card.next_step, card.buttons:
            buttons.emptied.connect(self.views.focus)

    def _wire_comment(self, panel: CommentPanel) -> None:
        self._pass_on_pointing(panel.heading, panel.editor)
        panel.finished.connect(self.views.focus)

    def _pass_on_pointing(self, *parts: _Pointing) -> None:
        for part in parts:
            part.indicated.connect(self.session.scene.set_indicated)

    def _follow_match(self, change: MatchChange) -> None:
        """The keyboard follows play to another game, or back into this one, as in a retry."""
        has_gone_back = change.lines and self.session.reviewer.retrying and not change.move
        if change.loaded or change.analysing or (has_gone_back and self.session.reviewer.review):
            self.views.focus()


class HelpController(Controller):
    """The Help menu. Its pages are imported only when they are wanted."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        add = partial(self.actions.add, Section.HELP)
        add("rules", tr("&Rules"), self._rules, StandardKey.HelpContents)
        add("key", tr("Key to the &Marks"), self._key)
        add("shortcuts", tr("&Keyboard Shortcuts"), self._shortcuts, "Ctrl+/")
        text = tr("&About {game}", game=self.game.title)
        about = self.actions.add(Section.ABOUT, "about", text, self._about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _rules(self) -> None:
        from core.views import help_pages

        help_pages.rules(self.window, self.views.ui)

    def _key(self) -> None:
        from core.views import help_pages

        help_pages.key(self.window, self.views.ui)

    def _shortcuts(self) -> None:
        from core.views import help_pages

        help_pages.shortcuts(self.window, self.views.ui, self.actions.menus.actions())

    def _about(self) -> None:
        from core.views import help_pages

        help_pages.about(self.window, self.views.ui)
