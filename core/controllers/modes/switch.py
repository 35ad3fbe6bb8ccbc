"""Which mode has the board."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from core.controllers.modes.mode import Mode
from core.model.cards import Captions
from core.model.scene import Scene


class ModeSwitch(QObject):
    """Keeps the scene and the captions equal to what the current mode says."""

    changed = Signal()
    """The mode, or what it shows, has changed."""
    switched = Signal()
    """Another mode has the board."""

    def __init__(self, game_mode: Mode, scene: Scene, captions: Captions) -> None:
        super().__init__(scene)
        self.current = self._game_mode = game_mode
        self._scene, self._captions = scene, captions
        game_mode.changed.connect(self._publish)
        self._publish()

    @property
    def in_game(self) -> bool:
        """Whether the board shows the game."""
        return self.current is self._game_mode

    def enter(self, mode: Mode) -> None:
        """Give the board to a mode. The game waits meanwhile."""
        mode.setParent(self)
        mode.changed.connect(self._publish)
        mode.ended.connect(self.leave)
        self._switch(mode)
        self._captions.side_wanted.emit()

    def leave(self) -> None:
        """Go back to the game."""
        if not self.in_game:
            self._switch(self._game_mode)

    def _switch(self, mode: Mode) -> None:
        if not self.in_game:
            self.current.close()
        self.current = mode
        self._publish()
        self.switched.emit()

    def _publish(self) -> None:
        mode = self.current
        self._scene.show(mode.picture())
        self._captions.show(
            mode.banner(),
            mode.card(),
            mode.outline(),
            in_game=self.in_game,
            coached=mode.is_coached(),
        )
        self.changed.emit()
