"""The frame around the moves, their notes, and the buttons that step through them."""

from __future__ import annotations

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from core.views.common.buttons import CommandButton


class MovesPanel(QFrame):
    """A column of widgets over a row of buttons."""

    def __init__(self, graph: QWidget, moves: QWidget, comment: QWidget) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._buttons = QHBoxLayout()
        self._buttons.setSpacing(0)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 4, 6, 2)
        column.setSpacing(0)
        column.addWidget(graph)
        column.addWidget(moves, 1)
        column.addWidget(comment)
        column.addLayout(self._buttons)

    def add_button(self, action: QAction) -> CommandButton:
        """Put a command last in the row."""
        button = CommandButton(action)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._buttons.addWidget(button)
        return button
