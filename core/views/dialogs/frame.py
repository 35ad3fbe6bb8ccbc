"""The frame that the app's own dialogs share."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

_Button = QDialogButtonBox.StandardButton
_WINDOW_FRAME = QSize(16, 40)


def framed(
    parent: QWidget,
    title: str,
    *parts: QWidget,
    confirm: str = "",
    may_accept: Callable[[], bool] = lambda: True,
) -> QDialog:
    """Stack some widgets over a Close button or, given `confirm`, over that and Cancel.

    The dialog stays open if, on confirming, `may_accept` says no.
    """
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel if confirm else _Button.Close)
    if confirm:
        buttons.button(_Button.Ok).setText(confirm)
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


def run(dialog: QDialog) -> int:
    """Show a dialog, within the screen, until it is answered. It can be read just afterwards."""
    if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
        dialog.resize(dialog.size().boundedTo(room_on_screen(dialog)))
    answer = dialog.exec()
    dialog.deleteLater()
    return answer
