"""The opening explorer's command, and what pointing at its moves does."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from core.controllers.commands import Commands
from core.controllers.modes.switch import ModeSwitch
from core.engine import Move, tr
from core.model.cards import Captions
from core.model.scene import Scene
from core.model.settings import Setting
from core.views.menus import Section
from core.views.panels.explorer import ExplorerPanel


class ExplorerController(QObject):
    """Marks the explorer's moves on the board, and plays them."""

    def __init__(
        self,
        commands: Commands,
        modes: ModeSwitch,
        scene: Scene,
        wanted: Setting[bool],
        captions: Captions,
        panel: ExplorerPanel,
        side_toggle: QAction,
    ) -> None:
        super().__init__(commands)
        self._modes, self._scene, self._captions, self._panel = modes, scene, captions, panel
        self._toggle = commands.add_setting(
            Section.ADVICE, "explorer", tr("Opening &Explorer"), wanted, "Ctrl+B"
        )
        self._toggle.triggered.connect(self._open)
        self._wanted = wanted
        side_toggle.triggered.connect(self._close_with_side)
        panel.indicated.connect(scene.set_indicated)
        panel.chosen.connect(self._play)
        modes.changed.connect(self._enable)

    def _open(self, opened: bool) -> None:
        if opened:
            self._captions.side_wanted.emit()
            self._panel.table.setFocus()

    def _close_with_side(self, side_is_shown: bool) -> None:
        """Out of sight it would still search, and make the game count as helped."""
        if not side_is_shown:
            self._wanted.set(False)

    def _play(self, move: Move) -> None:
        if self._scene.picture.playable:
            self._modes.current.play(move)
        else:
            self._captions.flash(tr("You cannot move now."), briefly=True)

    def _enable(self) -> None:
        self._toggle.setEnabled(self._modes.current.is_coached())
