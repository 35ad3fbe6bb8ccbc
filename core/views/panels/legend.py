"""The key to the coach's marks."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from core.model.cards import Captions
from core.model.settings import Settings
from core.views.game_app import GameApp


class Legend(QLabel):
    """Explains threats and verdicts while they are switched on."""

    def __init__(self, app: GameApp, settings: Settings, captions: Captions) -> None:
        super().__init__()
        self.setObjectName("muted")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self._captions = captions
        self._keys = (
            (settings.threats, app.threats_legend),
            (settings.verdicts, app.verdicts_legend),
        )
        for signal in settings.threats.changed, settings.verdicts.changed, captions.changed:
            signal.connect(self._follow)

    def _follow(self) -> None:
        lines = [str(text) for setting, text in self._keys if setting.value]
        self.setText("\n".join(lines))
        self.setVisible(bool(lines) and self._captions.in_game)
