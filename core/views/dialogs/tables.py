"""A plain table for dialogs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QTableView


def text_model(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> QStandardItemModel:
    """Make an item model of some rows of text."""
    model = QStandardItemModel()
    model.setHorizontalHeaderLabels(list(headings))
    for row in rows:
        model.appendRow([QStandardItem(text) for text in row])
    return model


def table(name: str, model: QAbstractItemModel) -> QTableView:
    """Make a table that is read, and chosen from, by rows. It takes the model as its own."""
    widget = QTableView()
    widget.setAccessibleName(name)
    widget.setModel(model)
    model.setParent(widget)
    widget.setShowGrid(False)
    widget.setTabKeyNavigation(False)
    widget.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
    widget.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    widget.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    widget.verticalHeader().hide()
    header = widget.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    header.setHighlightSections(False)
    header.setMinimumSectionSize(105)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setStretchLastSection(True)
    return widget
