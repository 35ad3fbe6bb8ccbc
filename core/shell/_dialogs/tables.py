"""A plain table for dialogs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem


def table(name: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> QTableWidget:
    """Make a table that is read, and chosen from, by rows."""
    widget = QTableWidget(0, len(headings))
    widget.setAccessibleName(name)
    widget.setHorizontalHeaderLabels(list(headings))
    for number, row in enumerate(rows):
        widget.insertRow(number)
        for column, text in enumerate(row):
            widget.setItem(number, column, QTableWidgetItem(text))
    widget.setShowGrid(False)
    widget.setTabKeyNavigation(False)
    widget.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    widget.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
    widget.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
    widget.verticalHeader().hide()
    header = widget.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    header.setHighlightSections(False)
    header.setMinimumSectionSize(105)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setStretchLastSection(True)
    return widget
