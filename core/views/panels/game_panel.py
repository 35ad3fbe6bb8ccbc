"""The frame around the players, the moves and their notes."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from core.model.cards import Captions


class GamePanel(QFrame):
    """A column of widgets over a row of buttons, on show while the board shows the game."""

    def __init__(self, captions: Captions) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._buttons = QHBoxLayout()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(10, 10, 10, 4)
        self._column.setSpacing(4)
        self._column.addLayout(self._buttons)
        self._captions = captions
        captions.changed.connect(self._follow)

    def add(self, widget: QWidget, stretch: int = 0) -> None:
        """Put a widget last in the column."""
        self._column.insertWidget(self._column.count() - 1, widget, stretch)

    def add_button(self, action: QAction) -> None:
        """Put a command last in the row."""
        button = QToolButton()
        button.setDefaultAction(action)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each has its shortcut.
        self._buttons.addWidget(button)

    def _follow(self) -> None:
        self.setVisible(self._captions.in_game)
