"""The column beside the board, which holds what the mode needs."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from core.engine import tr
from core.model.common.status import Panel, StatusModel
from core.views.common.buttons import CommandButton
from core.views.common.on_demand import OnDemand
from core.views.common.theme import scaled

_GAP = 6
_SHARE = 0.27
_NARROWEST, _WIDEST = 228, 300  # At the usual size of text.
_LARGEST_SHARE = 0.4


class SidePanel(QWidget):
    """Its width follows from the window's alone. What does not fit scrolls, over the buttons."""

    def __init__(self, status: StatusModel, parent: QWidget) -> None:
        super().__init__(parent)
        self.area = area = QScrollArea(self, widgetResizable=True)
        area.setAccessibleName(tr("Side panel"))
        area.setFrameShape(QScrollArea.Shape.NoFrame)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setWidget(sheet := QWidget())
        sheet.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.column, self._whole = QVBoxLayout(sheet), QVBoxLayout(self)
        for layout in self.column, self._whole:
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(_GAP)
        self.column.addStretch()
        self._whole.addWidget(area, 1)
        self._status = status
        self._parts: dict[QWidget, tuple[Panel, ...]] = {}
        area.verticalScrollBar().rangeChanged.connect(self._take_focus_if_long)
        self._take_focus_if_long()
        status.changed.connect(self._follow)

    def add(self, widget: QWidget, *panels: Panel, stretch: int = 0) -> None:
        """Put a widget last, on show in some panels. With none named, it shows itself."""
        self.column.insertWidget(self.column.count() - 1, widget, stretch)
        if panels:
            self._parts[widget] = panels

    def add_commands(self, panel: Panel, *actions: QAction) -> None:
        """End a panel with a row of buttons."""
        self._whole.addWidget(row := OnDemand(lambda: _row_of(actions)))
        self._parts[row] = (panel,)

    def fit(self, window_width: int) -> None:
        """Take a share of the window."""
        width = min(max(window_width * _SHARE, scaled(_NARROWEST)), scaled(_WIDEST))
        self.setFixedWidth(round(min(width, window_width * _LARGEST_SHARE)))

    def _follow(self) -> None:
        for widget, panels in self._parts.items():
            widget.setVisible(self._status.panel in panels)

    def _take_focus_if_long(self) -> None:
        is_long = self.area.verticalScrollBar().maximum() > 0
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_long else Qt.FocusPolicy.NoFocus)


def _row_of(actions: tuple[QAction, ...]) -> QWidget:
    holder = QWidget()
    holder.setObjectName("commands")
    holder.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(6)
    for action in actions:
        button = CommandButton(action)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        row.addWidget(button, 1)
    return holder
