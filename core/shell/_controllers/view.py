"""The View and Help menus, and the layout that is remembered."""

from __future__ import annotations

from PySide6.QtCore import QByteArray, QObject, QSize
from PySide6.QtGui import QAction

from core.model import _settings
from core.model._store import Key, Store
from core.shell._actions import check
from core.shell._description import GameApp
from core.shell._theme import Theme
from core.shell._window import MainWindow

_FIRST_SIZE = QSize(1120, 780)


def bind(action: QAction, settings: Store, key: Key[bool]) -> None:
    """Make a checkable action show a setting, and store it when it changes."""
    action.setChecked(settings.get(key))
    action.toggled.connect(lambda checked: settings.set(key, checked))


class ViewController(QObject):
    """Theme, animations, panels, window size and the help pages."""

    def __init__(self, app: GameApp, settings: Store, window: MainWindow, theme: Theme) -> None:
        super().__init__(window)
        self._app, self._settings, self._window, self._theme = app, settings, window, theme
        do = window.do
        check(do.themes, settings.get(_settings.THEME))
        do.themes.triggered.connect(self._choose_theme)
        theme.changed.connect(do.load_icons)
        theme.changed.connect(window.notices.refresh)
        do.load_icons()
        do.animations.toggled.connect(self._animate)
        bind(do.animations, settings, _settings.ANIMATIONS)
        do.reset_angle.setVisible(any(view.turnable for view in window.views))
        for view in window.views:
            do.reset_angle.triggered.connect(view.reset_angle)
        for name, action in do.panels.items():
            action.setChecked(name not in settings.get(_settings.HIDDEN))
            action.toggled.connect(self._show_panels)
        self._show_panels()
        for action in do.rules, do.shortcuts, do.about:
            action.triggered.connect(lambda _=False, action=action: self._help(action))
        self._restore_layout()

    def save_layout(self) -> None:
        """Remember the window's size and its dividers."""
        window = self._window
        states = {
            "window": window.saveGeometry(),
            "columns": window.columns.saveState(),
            "board": window.board.saveState(),
        }
        layout = {name: bytes(state.toBase64().data()).decode() for name, state in states.items()}
        self._settings.set(_settings.LAYOUT, layout)

    def _restore_layout(self) -> None:
        window, layout = self._window, self._settings.get(_settings.LAYOUT)
        window.resize(_FIRST_SIZE.boundedTo(window.screen().availableSize() * 0.92))
        for name, restore in (
            ("window", window.restoreGeometry),
            ("columns", window.columns.restoreState),
            ("board", window.board.restoreState),
        ):
            if name in layout:
                restore(QByteArray.fromBase64(ascii(layout[name]).encode()))

    def _choose_theme(self, action: QAction) -> None:
        self._settings.set(_settings.THEME, action.data())
        self._theme.choose(action.data())

    def _animate(self, animated: bool) -> None:
        for view in self._window.views:
            view.animated = animated

    def _show_panels(self) -> None:
        actions = self._window.do.panels
        views = [actions[view.name] for view in self._app.views if view.name in actions]
        if views and not any(action.isChecked() for action in views):
            views[-1].setChecked(True)
        on_show = [action for action in views if action.isChecked()]
        for action in views:
            action.setEnabled(on_show != [action])
        for name, action in actions.items():
            if self._window.isVisible() or not action.isChecked():
                self._window.panels[name].setVisible(action.isChecked())
        self._settings.set(
            _settings.HIDDEN, [name for name in actions if not actions[name].isChecked()]
        )
        self._window.focus_board()

    def _help(self, action: QAction) -> None:
        from core.shell._dialogs import help_pages

        do = self._window.do
        pages = {
            do.rules: help_pages.rules,
            do.shortcuts: help_pages.shortcuts,
            do.about: help_pages.about,
        }
        pages[action](self._window, self._app)
