"""The order in which Tab goes through a page."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QWidget


def tab_stops(item: QWidget | QLayout) -> Iterator[QWidget]:
    """List what Tab stops at in a widget, in the order of its layouts."""
    if isinstance(item, QLayout):
        for part in _members(item):
            yield from tab_stops(part)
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


def _members(layout: QLayout) -> list[QWidget | QLayout]:
    """List a layout's widgets and inner layouts, in order.

    `itemAt` would be shorter. But PySide keeps its wrapper of an item after Qt has deleted that, as
    it does whenever a widget is moved, and later crashes on whatever gets the same address.
    """
    owner = layout.parentWidget()
    nearby = [*(owner.children() if owner else ()), *layout.children()]
    places = {layout.indexOf(part): part for part in nearby if isinstance(part, QWidget | QLayout)}
    return [places[index] for index in sorted(places) if index >= 0]
