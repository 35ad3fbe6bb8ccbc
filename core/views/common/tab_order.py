"""The order in which Tab goes through a page."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QWidget


def tab_stops(item: QWidget | QLayout) -> Iterator[QWidget]:
    """List what Tab stops at in a widget, in the order of its layouts."""
    if isinstance(item, QLayout):
        for part in filter(None, map(item.itemAt, range(item.count()))):
            if inner := part.widget() or part.layout():
                yield from tab_stops(inner)
    elif item.isVisible():
        is_stop = item.focusPolicy() & Qt.FocusPolicy.TabFocus
        if is_stop:
            yield item
        parts: list[QWidget | QLayout | None]
        if isinstance(item, QScrollArea):
            parts = [item.widget()]
        elif isinstance(item, QSplitter):
            parts = [item.widget(index) for index in range(item.count())]
        else:
            parts = [] if is_stop else [item.layout()]
        for child in filter(None, parts):
            yield from tab_stops(child)
