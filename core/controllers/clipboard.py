"""Copying and pasting games and positions."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from core.controllers.commands import Commands, StandardKey
from core.controllers.opening import Opener
from core.engine import tr
from core.model.cards import Captions
from core.model.match import Match
from core.model.scene import Scene
from core.views.menus import Section


class ClipboardController(QObject):
    """A game is copied whole, with every line and note."""

    def __init__(
        self, commands: Commands, opener: Opener, match: Match, scene: Scene, captions: Captions
    ) -> None:
        super().__init__(commands)
        self._scene, self._captions = scene, captions
        add, section = commands.add, Section.CLIPBOARD
        add(
            section, "copy_game", tr("&Copy Game"), lambda: self._copy(match.text), StandardKey.Copy
        )
        self._copy_position = add(
            section,
            "copy_position",
            tr("Copy P&osition"),
            lambda: self._copy(str(scene.picture.position)),
            "Ctrl+Shift+C",
        )
        self.paste = add(
            section,
            "paste",
            tr("&Paste Game or Position"),
            lambda: opener.open(QGuiApplication.clipboard().text()),
            StandardKey.Paste,
        )
        scene.changed.connect(self._enable)

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._captions.flash(tr("Copied."), briefly=True)

    def _enable(self) -> None:
        self._copy_position.setEnabled(self._scene.picture.position is not None)
