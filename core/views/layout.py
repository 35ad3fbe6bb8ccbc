"""The size of the window and of its boards, as the settings keep them."""

from __future__ import annotations

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtWidgets import QSplitter, QWidget

from core.model.common.settings import Settings
from core.views.common.dialogs import room_on_screen

_FIRST_SIZE = QSize(1120, 780)


def describe_layout(window: QWidget, board: QSplitter) -> dict[str, str]:
    """Return the value for the layout setting."""
    states = {"window": window.saveGeometry(), "views": board.saveState()}
    return {name: bytes(state.toBase64().data()).decode() for name, state in states.items()}


def stored_layout(settings: Settings, part: str) -> QByteArray:
    """Return a part of what `describe_layout` gave. Qt passes over one that is damaged."""
    return QByteArray.fromBase64(ascii(settings.layout.value.get(part, "")).encode())


def restore_layout(window: QWidget, settings: Settings) -> QSize:
    """Place the window as a game left it, and return the size that it will have."""
    window.resize(_FIRST_SIZE.boundedTo(room_on_screen(window)))
    window.restoreGeometry(stored_layout(settings, "window"))
    return (
        room_on_screen(window) if window.isMaximized() or window.isFullScreen() else window.size()
    )
