"""The lessons of the course, or the topics of the puzzles."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from core.model.common.status import StatusModel
from core.views.common.labels import label


class OutlinePanel(QFrame):
    """A list in which a click or Enter goes to an entry."""

    chosen = Signal()

    def __init__(self, status: StatusModel) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.heading = label(scale=1, wrap=False)
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.entries = entries = QTreeWidget()
        self._status = status
        self._listed: tuple[list[tuple[str, str]], int] = [], 0
        entries.setObjectName("outline")
        entries.setColumnCount(2)
        entries.setHeaderHidden(True)
        entries.setRootIsDecorated(False)
        entries.setMinimumHeight(60)
        entries.setAllColumnsShowFocus(True)
        entries.header().setStretchLastSection(False)
        entries.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        entries.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        entries.itemClicked.connect(self._go)
        entries.itemActivated.connect(self._go)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 10, 10, 8)
        column.addWidget(self.heading)
        column.addWidget(entries)
        self.hide()
        status.changed.connect(self._follow)

    def _follow(self) -> None:
        outline = self._status.outline
        self.setVisible(outline is not None)
        if not outline:
            return
        self.heading.setText(outline.heading)
        self.entries.setAccessibleName(outline.heading)
        rows = [(entry.title, entry.note) for entry in outline.entries]
        if (rows, outline.current) != self._listed:
            self._listed = rows, outline.current
            self._fill(rows, outline.current)

    def _fill(self, rows: list[tuple[str, str]], current: int) -> None:
        """Keep the items that there are, since one of them may be in the middle of its click."""
        entries = self.entries
        while entries.topLevelItemCount() > len(rows):
            entries.takeTopLevelItem(len(rows))
        for number, (title, note) in enumerate(rows):
            item = entries.topLevelItem(number) or QTreeWidgetItem(entries)
            item.setText(0, title)
            item.setText(1, note)
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            if number == current:
                entries.setCurrentItem(item)

    def _go(self, item: QTreeWidgetItem) -> None:
        outline, number = self._status.outline, self.entries.indexOfTopLevelItem(item)
        if outline and number != outline.current:
            outline.entries[number].act()
        self.chosen.emit()
