"""Text that is never taken for markup, wherever it came from."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLabel


def label(text: str = "", *, scale: float = 0, muted: bool = False, wrap: bool = True) -> QLabel:
    """Make a plain-text label. Given a `scale`, it is a heading of that relative size."""
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(wrap)
    if muted:
        widget.setObjectName("muted")
    if scale:
        font = widget.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setWeight(QFont.Weight.DemiBold)
        widget.setFont(font)
    return widget


def tooltip(text: str) -> str:
    """Make a tooltip, which Qt may read as HTML, show exactly this text."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f'<p style="white-space: pre-wrap">{escaped}</p>' if text else ""
