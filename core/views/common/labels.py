"""Labels. Their text is never taken for markup, wherever it came from."""

from __future__ import annotations

import html

from PySide6.QtCore import QEvent, QRectF, Signal
from PySide6.QtGui import QFont, QHideEvent, QPainter, QPaintEvent, QResizeEvent, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from core.engine import Game
from core.engine.record.mentions import Mention, mentions
from core.views.common.art import PaintPiece
from core.views.common.theme import current_colors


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


class CellText(QLabel):
    """Shows plain text. Each name is a link underneath, and all else is escaped."""

    indicated = Signal(tuple)
    """The mouse is on the name of this one `Move` or cell, or on none."""

    def __init__(
        self, game: Game, *, scale: float = 0, muted: bool = False, wrap: bool = True
    ) -> None:
        super().__init__()
        self._game, self._plain = game, ""
        self._mentions: list[Mention] = []
        self._is_pointing = False
        dress(self, scale=scale, muted=muted, wrap=wrap)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.linkHovered.connect(self._point)

    def text(self) -> str:
        """Return the text as it was given."""
        return self._plain

    def setText(self, text: str) -> None:
        """Show some plain text."""
        if text != self._plain:
            self._point("")
            self._plain = text
            self._mark_up()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Shorten the text anew."""
        if self._is_shortened():
            self._mark_up()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        """Follow the theme."""
        if event.type() == QEvent.Type.StyleChange and self._mentions:
            self._mark_up()
        super().changeEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        """Stop pointing."""
        self._point("")

    def hideEvent(self, event: QHideEvent) -> None:
        """Stop pointing."""
        self._point("")

    def _is_shortened(self) -> bool:
        """Say whether this is one line that makes do with any width, and ends in … if need be."""
        has_no_say = self.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Ignored
        return has_no_say and not self.wordWrap()

    def _mark_up(self) -> None:
        text = self._plain
        if self._is_shortened():
            text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width())
            self.setAccessibleName(self._plain)
        self._mentions = mentions(self._game, text)
        if not self._mentions:
            self.setTextFormat(Qt.TextFormat.PlainText)
            super().setText(text)
            return
        style = f"color: {current_colors().accent}; text-decoration: none"
        parts, done = list[str](), 0
        for number, (start, end, _) in enumerate(self._mentions):
            link = f'<a href="{number}" style="{style}">{html.escape(text[start:end])}</a>'
            parts += html.escape(text[done:start]), link
            done = end
        spacing = "pre-wrap" if self.wordWrap() else "pre"
        body = "".join([*parts, html.escape(text[done:])])
        self.setTextFormat(Qt.TextFormat.RichText)
        super().setText(f'<span style="white-space: {spacing}">{body}</span>')

    def _point(self, link: str) -> None:
        if link or self._is_pointing:
            self._is_pointing = bool(link)
            self.indicated.emit((self._mentions[int(link)].move,) if link else ())
