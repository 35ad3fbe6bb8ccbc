"""Every command of the window, as a QAction."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence

from core.engine import all_games, tr
from core.shell._art import icon
from core.shell._description import GameApp
from core.shell._theme import SYSTEM

_Key = QKeySequence.StandardKey


class Actions(QObject):
    """Names the commands. The controllers give them their effect."""

    def __init__(self, app: GameApp, parent: QObject) -> None:
        super().__init__(parent)
        self._icons: dict[QAction, str] = {}
        add, toggle = self._add, self._toggle

        self.new = add(tr("&New…"), _Key.New, image="new")
        self.open = add(tr("&Open…"), _Key.Open, image="open")
        self.save = add(tr("&Save…"), _Key.Save, image="save")
        self.export = add(tr("Export &Picture…"), "Ctrl+Shift+E")
        others = (game for game in all_games() if game is not app.game)
        self.other_games = {game: add(tr("Play {game}", game=game.title)) for game in others}
        self.quit = add(tr("E&xit"), _Key.Quit, "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

        self.undo = add(tr("&Undo"), _Key.Undo, image="undo")
        self.redo = add(tr("&Redo"), _Key.Redo, image="redo")
        self.other_line = add(tr("Switch to the Other &Line"), "Ctrl+Shift+L")
        self.copy_game = add(tr("&Copy Game"), _Key.Copy)
        self.copy_position = add(tr("Copy P&osition"), "Ctrl+Shift+C")
        self.paste = add(tr("&Paste Game or Position"), _Key.Paste)
        self.set_up = add(tr("&Set Up a Position"), "Ctrl+Shift+N")

        self.first = add(tr("&First Position"), _Key.MoveToStartOfDocument, image="first")
        self.back = add(tr("Step &Back"), _Key.Back, image="back")
        self.forward = add(tr("Step F&orward"), _Key.Forward, image="forward")
        self.last = add(tr("&Last Position"), _Key.MoveToEndOfDocument, image="last")
        self.leave = add(tr("Back to the &Game"), _Key.Cancel)
        self.pause = toggle(tr("&Pause"), "Ctrl+P", image="pause")
        self.step = add(tr("Play One &Move"), "Ctrl+.", image="step")
        self.pace = self._group({1600: tr("Slow"), 800: tr("Normal"), 150: tr("Fast")})

        self.levels = self._group(
            {
                level.name: tr("{level} — {about}", level=level.title, about=level.description)
                for level in app.game.levels
            }
        )
        for number, action in enumerate(self.levels.actions(), 1):
            action.setShortcut(QKeySequence(f"Ctrl+{number}"))
        self.announce_proofs = toggle(tr("&Say When the Computer Has a Proved Win"))

        self.hint = add(tr("&Hint"), "H", image="hint")
        self.threats = toggle(tr("&Threats"), "Ctrl+T", image="threats")
        self.verdicts = toggle(tr("Live &Verdicts"), "Ctrl+E", image="verdicts")
        self.verdicts.setIconText(tr("Verdicts"))
        self.show_win = add(tr("Show Me the &Win"), "Ctrl+G", image="win")
        self.review = add(tr("&Review"), "Ctrl+R", image="review")
        self.puzzles = add(tr("&Puzzles…"), "Ctrl+U", image="puzzles")
        self.daily = add(tr("Puzzle of the &Day"), "Ctrl+D")
        self.learn = add(tr("&Learn"), "Ctrl+L", image="learn")
        self.record = add(tr("&Your Record"), "Ctrl+Shift+R")

        self.panels = {view.name: toggle(str(view.title)) for view in app.views if app.views[1:]}
        self.panels["side"] = toggle(tr("&Players and Moves"), "F9")
        self.panels["toolbar"] = toggle(tr("Tool&bar"))
        self.reset_angle = add(tr("&Reset Angle"), "Ctrl+0", image="reset")
        self.themes = self._group(
            {
                SYSTEM: tr("Follow the &System"),
                "light": tr("&Light"),
                "dark": tr("&Dark"),
                "contrast": tr("&High Contrast"),
            }
        )
        self.animations = toggle(tr("&Animations"))

        self.rules = add(tr("&Rules"), _Key.HelpContents)
        self.shortcuts = add(tr("&Keyboard Shortcuts"), "Ctrl+/")
        self.about = add(tr("&About {game}", game=app.game.title))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def load_icons(self) -> None:
        """Give the actions icons in the current theme."""
        for action, name in self._icons.items():
            action.setIcon(icon(name))

    def _add(self, text: str, *keys: _Key | str, image: str = "") -> QAction:
        action = QAction(text, self)
        action.setMenuRole(QAction.MenuRole.NoRole)  # Or macOS takes "Set Up" for preferences.
        bindings = (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            for key in keys
        )
        action.setShortcuts(next(filter(None, bindings), []))
        if image:
            self._icons[action] = image
            shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{plain_name(action)} ({shortcut})")
        return action

    def _toggle(self, text: str, *keys: str, image: str = "") -> QAction:
        action = self._add(text, *keys, image=image)
        action.setCheckable(True)
        action.setIconVisibleInMenu(False)  # An icon would hide the check mark.
        return action

    def _group(self, texts: dict[str, str] | dict[int, str]) -> QActionGroup:
        group = QActionGroup(self)
        for value, text in texts.items():
            group.addAction(self._toggle(text)).setData(value)
        return group


def check(group: QActionGroup, value: object) -> None:
    """Check the action of a group that stands for a value or, if none does, the first."""
    actions = group.actions()
    next((action for action in actions if action.data() == value), actions[0]).setChecked(True)


def plain_name(action: QAction) -> str:
    """Return a command's name with no mnemonic, ellipsis or description."""
    return action.text().replace("&", "").rstrip("…").partition(" — ")[0]
