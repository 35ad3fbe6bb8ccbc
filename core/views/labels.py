"""Labels. Their text is never taken for markup, wherever it came from."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QLabel, QWidget

from core.views.art import PaintPiece


def label(text: str = "", *, scale: float = 0, muted: bool = False, wrap: bool = True) -> QLabel:
    """Make a plain-text label. Given a `scale`, it is a heading of that relative size."""
    widget = QLabel(text)
    dress(widget, scale=scale, muted=muted, wrap=wrap)
    return widget


def dress(widget: QLabel, *, scale: float, muted: bool, wrap: bool) -> None:
    """Give a label the looks that `label` describes."""
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(wrap)
    if muted:
        widget.setObjectName("muted")
    if scale:
        font = widget.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setWeight(QFont.Weight.DemiBold)
        widget.setFont(font)


def tooltip(text: str) -> str:
    """Make a tooltip, which Qt may read as HTML, show exactly this text."""
    return Qt.convertFromPlainText(text, Qt.WhiteSpaceMode.WhiteSpaceNormal) if text else ""


class PieceLabel(QWidget):
    """A side's piece, as an icon beside some text."""

    def __init__(self, paint_piece: PaintPiece, size: int, side: str | None = None) -> None:
        super().__init__()
        self._paint_piece, self._side = paint_piece, side
        self.setFixedSize(size, size)

    def set_side(self, side: str | None) -> None:
        """Show a side's piece, or hide."""
        self._side = side
        self.setVisible(side is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the piece in the current theme."""
        if self._side:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint_piece(painter, QRectF(self.rect()), self._side)
