"""Labels. Their text is never taken for markup, wherever it came from."""

from __future__ import annotations

import re
from typing import Literal

from PySide6.QtCore import QEvent, QRectF, QSize, Signal
from PySide6.QtGui import (
    QHideEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    Qt,
)
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QSizePolicy, QWidget

from core.engine import Game
from core.engine.record.mentions import Mention, mentions
from core.views.common.art import PaintPiece
from core.views.common.theme import current_colors, scaled

Role = Literal["", "small", "large", "strong", "lead", "title", "hero"]
"""The size and weight of some text. The style sheet has them."""


def label(text: str = "", *, role: Role = "", muted: bool = False, wrap: bool = True) -> QLabel:
    """Make a plain-text label."""
    widget = QLabel(text)
    dress(widget, role=role, muted=muted, wrap=wrap)
    return widget


def dress(widget: QLabel, *, role: Role = "", muted: bool = False, wrap: bool = True) -> None:
    """Give a label its looks."""
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    if muted:
        widget.setObjectName("muted")


def literal(text: str) -> str:
    """Make a button or a menu show this text, in which & would mark a key and a tab a shortcut."""
    return " ".join(text.replace("&", "&&").split())


def without_key(text: str) -> str:
    """Take the accelerator out of a name, be it written "&File" or, as in Chinese, "文件(&F)"."""
    return re.sub(r"\(&\w\)|&", "", text)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader speak, if one is listening."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # Slow to import.

    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def tooltip(text: str) -> str:
    """Make a tooltip, which Qt may read as HTML, show exactly this text."""
    return Qt.convertFromPlainText(text, Qt.WhiteSpaceMode.WhiteSpaceNormal) if text else ""


class PieceLabel(QWidget):
    """A side's piece, as an icon beside some text."""

    def __init__(self, paint_piece: PaintPiece, size: int, side: str | None = None) -> None:
        super().__init__()
        self._paint_piece, self._size, self._side = paint_piece, size, side
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        """Grow with the text."""
        return QSize(scaled(self._size), scaled(self._size))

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
    """Shows plain text. Given a game, the name of each cell is a link, and all else is escaped."""

    indicated = Signal(tuple)
    """The mouse is on the name of this one `Move` or cell, or on none."""

    def __init__(
        self, game: Game | None, *, role: Role = "", muted: bool = False, wrap: bool = True
    ) -> None:
        """Unless it may `wrap`, it makes do with any width, and ends in … if need be."""
        super().__init__()
        self._game, self._plain, self._shorter = game, "", ""
        self._mentions: list[Mention] = []
        self._is_pointing = False
        dress(self, role=role, muted=muted, wrap=wrap)
        if not wrap:
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.linkHovered.connect(self._point)

    def text(self) -> str:
        """Return the text as it was given."""
        return self._plain

    def setText(self, text: str, shorter: str = "") -> None:
        """Show some plain text or, where one line cannot hold that, any `shorter` one."""
        if text != self._plain:
            self._point("")
            self._plain, self._shorter = text, shorter
            self._mark_up()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Shorten the text anew."""
        if not self.wordWrap():
            self._mark_up()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        """Follow the theme, and the size of text."""
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange) and self._plain:
            self._mark_up()
        super().changeEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        """Stop pointing."""
        self._point("")

    def hideEvent(self, event: QHideEvent) -> None:
        """Stop pointing."""
        self._point("")

    def _mark_up(self) -> None:
        text = self._plain
        if not self.wordWrap():
            if self._shorter and self.fontMetrics().horizontalAdvance(text) > self.width():
                text = self._shorter
            text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width())
            self.setAccessibleName(self._plain)
        self._mentions = mentions(self._game, text) if self._game else []
        if not self._mentions:
            self.setTextFormat(Qt.TextFormat.PlainText)
            super().setText(text)
            return
        import html  # Slow to import, and a launch seldom names a cell.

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


def page_heading(title: QWidget, text: QWidget, button: QWidget) -> QLayout:
    """Put a page's title over a line about it, with a button beside them."""
    grid = QGridLayout()
    grid.setContentsMargins(6, 0, 20, 0)
    grid.setVerticalSpacing(0)
    grid.setColumnStretch(0, 1)
    grid.addWidget(title, 0, 0)
    grid.addWidget(text, 1, 0)
    grid.addWidget(button, 0, 1, 2, 1)
    return grid
