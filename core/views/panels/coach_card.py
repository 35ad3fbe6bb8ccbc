"""The coach's panel."""

from __future__ import annotations

from PySide6.QtWidgets import QFrame, QProgressBar, QVBoxLayout

from core.model.cards import Captions, Card
from core.views.labels import label
from core.views.panels.choice_buttons import ChoiceButtons, restyle


class CoachCard(QFrame):
    """What the coach has to say. It is hidden while there is nothing."""

    def __init__(self, captions: Captions) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.title = label(scale=1.1)
        self.text = label()
        self.buttons = ChoiceButtons(columns=2)
        self._progress = QProgressBar()
        self._progress.setTextVisible(False)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 12)
        for widget in self.title, self.text, self._progress, self.buttons:
            column.addWidget(widget)
        self.hide()
        self._captions = captions
        captions.changed.connect(self._show)

    def _show(self) -> None:
        card = self._captions.card
        shown = card or Card("")
        self.title.setText(shown.title)
        restyle(self.title, "tone", shown.tone)
        self.text.setText(shown.text)
        self.text.setVisible(bool(shown.text))
        self._progress.setVisible(shown.progress is not None)
        self._progress.setValue(round(100 * (shown.progress or 0)))
        self.buttons.offer(shown.choices)
        self.setVisible(card is not None)
