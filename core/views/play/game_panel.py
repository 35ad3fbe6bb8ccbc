"""The frame around the players, the moves and their notes."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from core.model.common.status import StatusModel


class GamePanel(QFrame):
    """A column of widgets over a row of buttons, on show while the board shows the game.

    Where it is too short for them all, it leaves out those that the menus can stand in for.
    """

    def __init__(self, status: StatusModel) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(10, 8, 10, 2)
        self._column.setSpacing(0)
        self._needed: list[QWidget] = []
        self._spare: list[QWidget] = []
        self._buttons = QHBoxLayout(row := QWidget())
        self._buttons.setContentsMargins(0, 0, 0, 0)
        self.add_spare(row)
        self._status = status
        status.changed.connect(self._follow)

    def add(self, widget: QWidget, stretch: int = 0) -> None:
        """Put a widget last in the column."""
        self._needed.append(widget)
        self._column.insertWidget(self._column.count() - 1, widget, stretch)

    def add_spare(self, widget: QWidget) -> None:
        """Put a widget first in the column, while there is room for it."""
        holder = QWidget()  # The widget itself may hide for reasons of its own.
        inside = QVBoxLayout(holder)
        inside.setContentsMargins(0, 2, 0, 2)
        inside.addWidget(widget)
        self._spare.append(holder)
        self._column.insertWidget(0, holder)

    def add_button(self, action: QAction) -> None:
        """Put a command last in the row."""
        button = QToolButton()
        button.setDefaultAction(action)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each has its shortcut.
        self._buttons.addWidget(button)

    def minimumSizeHint(self) -> QSize:
        """Ask for the room of what cannot be spared."""
        margins = self._column.contentsMargins() + self.contentsMargins()
        needed = sum(
            part.minimumSizeHint().height() for part in self._needed if not part.isHidden()
        )
        return QSize(super().minimumSizeHint().width(), needed + margins.top() + margins.bottom())

    def event(self, event: QEvent) -> bool:
        """Show as many of the spare widgets as fit."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            room = self.height() - self.minimumSizeHint().height()
            for holder in self._spare:
                room -= holder.minimumSizeHint().height()
                holder.setVisible(room >= 0)
        return super().event(event)

    def _follow(self) -> None:
        self.setVisible(self._status.in_game)
