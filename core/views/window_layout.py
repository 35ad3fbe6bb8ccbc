"""The window's size, dock, toolbar and dividers, as they are kept in the settings."""

from __future__ import annotations

from PySide6.QtCore import QByteArray, QDataStream, QSize, Qt
from PySide6.QtWidgets import QSplitter

from core.model.settings import Settings
from core.views.dialogs.frame import room_on_screen
from core.views.main_window import SIDE_WIDTH, MainWindow

_FIRST_SIZE = QSize(1120, 780)


def describe_layout(window: MainWindow, board: QSplitter) -> dict[str, str]:
    """Return the value for the layout setting."""
    states = {
        "window": window.saveGeometry(),
        "docks": window.saveState(),
        "board": board.saveState(),
    }
    return {name: bytes(state.toBase64().data()).decode() for name, state in states.items()}


def restore_layout(window: MainWindow, board: QSplitter, settings: Settings) -> None:
    """Lay the window out as it was left. What is missing or damaged keeps its default."""

    def state(name: str) -> QByteArray:
        return QByteArray.fromBase64(ascii(settings.layout.value.get(name, "")).encode())

    window.resize(_FIRST_SIZE.boundedTo(room_on_screen(window)))
    window.restoreGeometry(state("window"))
    board.restoreState(state("board"))
    if not window.restoreState(state("docks")):
        # Release 1.0 had a splitter in place of the dock, and listed these two as panels.
        width = _last_width(state("columns")) or SIDE_WIDTH
        window.resizeDocks([window.side], [width + 10], Qt.Orientation.Horizontal)
        for panel in window.side, window.menus.toolbar:
            panel.setHidden(panel.objectName() in settings.hidden_panels.value)


def _last_width(splitter_state: QByteArray) -> int:
    """Read a two-part splitter's state: a marker, a version, a count and then the widths."""
    stream = QDataStream(splitter_state)
    *_, width = (stream.readInt32() for _ in range(5))
    return max(width, 0)
