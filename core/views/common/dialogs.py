"""The frame and the table that the app's own dialogs share.

PySide builds a class when it is first named. So the modules for dialogs that every launch imports
name theirs through `QtWidgets`, and a launch does not pay for them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, QSize, Qt, QTimer
from PySide6.QtWidgets import QHeaderView, QTableView, QVBoxLayout, QWidget

Index = QModelIndex | QPersistentModelIndex
"""What Qt passes to an item model."""

_WINDOW_FRAME = QSize(16, 40)


def framed(
    parent: QWidget,
    title: str,
    *parts: QWidget,
    confirm: str = "",
    may_accept: Callable[[], bool] = lambda: True,
) -> QtWidgets.QDialog:
    """Stack some widgets over a Close button or, given `confirm`, over that and Cancel.

    The dialog stays open if, on confirming, `may_accept` says no.
    """
    dialog = QtWidgets.QDialog(parent)
    dialog.setWindowTitle(title)
    kinds = QtWidgets.QDialogButtonBox.StandardButton
    buttons = QtWidgets.QDialogButtonBox(kinds.Ok | kinds.Cancel if confirm else kinds.Close)
    if confirm:
        buttons.button(kinds.Ok).setText(confirm)
    buttons.accepted.connect(lambda: dialog.accept() if may_accept() else None)
    buttons.rejected.connect(dialog.reject)
    column = QVBoxLayout(dialog)
    column.setContentsMargins(20, 18, 20, 16)
    column.setSpacing(12)
    for part in *parts, buttons:
        column.addWidget(part)
    return dialog


def room_on_screen(window: QWidget) -> QSize:
    """Return the largest size at which a window's title bar and edges are still on its screen."""
    return window.screen().availableSize() - _WINDOW_FRAME


def run(dialog: QtWidgets.QDialog) -> int:
    """Show a dialog, within the screen, until it is answered. It can be read just afterwards."""
    if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
        dialog.resize(dialog.size().boundedTo(room_on_screen(dialog)))
    answer = dialog.exec()
    dialog.deleteLater()
    return answer


def text_model(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> QtGui.QStandardItemModel:
    """Make an item model of some rows of text."""
    model = QtGui.QStandardItemModel()
    model.setHorizontalHeaderLabels(list(headings))
    for row in rows:
        model.appendRow([QtGui.QStandardItem(text) for text in row])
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


def form(*rows: tuple[str, QWidget]) -> QWidget:
    """Put labels beside some fields."""
    sheet = QWidget()
    layout = QtWidgets.QFormLayout(sheet)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setVerticalSpacing(8)
    for title, field in rows:
        layout.addRow(title, field)
        if field.focusProxy():  # Or its label's key would do nothing.
            field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return sheet


def wait_for(parent: QWidget, text: str, is_done: Callable[[], bool]) -> None:
    """Keep the player from a window until some work on another thread is done."""
    dialog = QtWidgets.QProgressDialog(text, "", 0, 0, parent)
    dialog.setCancelButton(None)
    poll = QTimer(dialog, interval=30)
    poll.timeout.connect(lambda: dialog.accept() if is_done() else None)
    poll.start()
    while not is_done():  # Escape closes it, but cannot stop the work.
        dialog.exec()
    dialog.deleteLater()
