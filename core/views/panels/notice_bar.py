"""The strip for messages that need no answer."""

from __future__ import annotations

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QToolButton

from core.engine import Game, tr
from core.model.cards import Notices
from core.views.art import icon
from core.views.cell_text import CellText
from core.views.panels.choice_buttons import ChoiceButtons


class NoticeBar(QFrame):
    """Shows the newest notice. Closing it brings back the one before."""

    def __init__(self, game: Game, notices: Notices) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.text = CellText(game)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.buttons = ChoiceButtons(columns=4)
        self._notices = notices
        self._close = QToolButton()
        self._close.setText(tr("Dismiss"))
        self._close.setToolTip(self._close.text())
        self._close.setIcon(icon("close"))
        self._close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._close.clicked.connect(self._dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 4, 10, 4)
        row.addWidget(self.text, 1)
        row.addWidget(self.buttons)
        row.addWidget(self._close)
        self.hide()
        notices.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Show the newest notice, or nothing."""
        self.setVisible(bool(self._notices.open))
        if self._notices.open:
            _, text, choice = self._notices.open[-1]
            self.text.setText(text)
            self.buttons.offer((choice._replace(act=self._choose),) if choice else ())

    def changeEvent(self, event: QEvent) -> None:
        """Follow the theme."""
        if event.type() == QEvent.Type.StyleChange:
            self._close.setIcon(icon("close"))
        super().changeEvent(event)

    def _dismiss(self) -> None:
        self._notices.withdraw(self._notices.open[-1].topic)

    def _choose(self) -> None:
        choice = self._notices.open[-1].choice
        self._dismiss()
        if choice and choice.act:
            choice.act()
