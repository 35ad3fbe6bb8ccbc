"""A part of the window that costs nothing until it is first shown."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtWidgets import QVBoxLayout, QWidget

W = TypeVar("W", bound=QWidget)


class OnDemand(QWidget, Generic[W]):
    """Holds the place of a widget, which must be in step with its models as soon as it is built."""

    def __init__(self, build: Callable[[], W]) -> None:
        super().__init__()
        self._build = build
        self._to_wire: list[Callable[[W], object]] = []
        self.hide()

    @cached_property
    def widget(self) -> W:
        """The widget, built now if need be."""
        widget = self._build()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(widget)
        self.setSizePolicy(widget.sizePolicy())
        for wire in self._to_wire:
            wire(widget)
        return widget

    def when_built(self, wire: Callable[[W], object]) -> None:
        """Have the widget's signals connected, once there is one."""
        if self.layout():
            wire(self.widget)
        else:
            self._to_wire.append(wire)

    def setVisible(self, visible: bool) -> None:
        """Show or hide the widget."""
        if visible:
            self.widget.show()
        super().setVisible(visible)
