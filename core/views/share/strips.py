"""Lays out pages as strips, one under another. A strip is never split, and text is never markup.

Lengths are in 96ths of an inch, which are a screen's pixels.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextOption,
)

from core.views.common.theme import PAPER

TEXT = 14
_LEADING = 1.08
_LONGEST_WORD = 2000


class Run(NamedTuple):
    """Some text in one style."""

    text: str
    bold: bool = False
    italic: bool = False
    color: str = PAPER.text


class Strip(NamedTuple):
    """A line of text, a diagram or a gap. It paints itself from the origin."""

    height: float
    paint: Callable[[QPainter], object] = lambda painter: None


def paragraph(
    runs: Sequence[Run], width: float, size: int = TEXT, *, centred: bool = False
) -> list[Strip]:
    """Break some text into lines."""
    document, font, option = QTextDocument(), QFont(), QTextOption()
    font.setPixelSize(size)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # It will be scaled.
    option.setUseDesignMetrics(True)
    longest = max((len(word) for run in runs for word in run.text.split()), default=0)
    if longest > _LONGEST_WORD:  # Qt would seek its end anew for every line.
        option.setWrapMode(QTextOption.WrapMode.WrapAnywhere)
    else:
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setAlignment(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
    document.setDefaultFont(font)
    document.setDefaultTextOption(option)
    document.setDocumentMargin(0)
    cursor = QTextCursor(document)
    for run in runs:
        cursor.insertText(run.text, _format(run))
    if document.isEmpty():
        return []
    document.setTextWidth(width)
    document.size()  # Lays it out.
    strips = []
    for block in range(document.blockCount()):
        layout = document.findBlockByNumber(block).layout()
        for line in range(layout.lineCount()):
            height = layout.lineAt(line).height() * _LEADING
            strips.append(Strip(height, partial(_paint_line, document, block, line)))
    return strips


def stacked(strips: Sequence[Strip]) -> Strip:
    """Make some strips one."""

    def paint(painter: QPainter) -> None:
        painter.save()
        for strip in strips:
            strip.paint(painter)
            painter.translate(0, strip.height)
        painter.restore()

    return Strip(sum(strip.height for strip in strips), paint)


def moved(strip: Strip, right: float, down: float = 0) -> Strip:
    """Indent a strip, or put some room over it."""

    def paint(painter: QPainter) -> None:
        painter.save()
        painter.translate(right, down)
        strip.paint(painter)
        painter.restore()

    return Strip(strip.height + down, paint)


def together(*strips: Strip) -> Strip:
    """Draw some strips at one height. All but one have been `moved` aside."""

    def paint(painter: QPainter) -> None:
        for strip in strips:
            strip.paint(painter)

    return Strip(max(strip.height for strip in strips), paint)


def fitted(lay_out: Callable[[int], Sequence[Strip]], size: int, room: float) -> Strip:
    """Lay something out at a size of text, or at the largest smaller one that fits a height."""
    while (strip := stacked(lay_out(size))).height > room and size > 1:
        size -= 1
    return strip


def paginated(strips: Iterable[Strip], room: float) -> list[Strip]:
    """Fill pages of some height."""
    pages: list[list[Strip]] = [[]]
    used = 0.0
    for strip in strips:
        if used + strip.height > room and pages[-1]:
            pages.append([])
            used = 0
        pages[-1].append(strip)
        used += strip.height
    return [stacked(page) for page in pages]


def _format(run: Run) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setFontWeight(QFont.Weight.Bold if run.bold else QFont.Weight.Normal)
    style.setFontItalic(run.italic)
    style.setForeground(QColor(run.color))
    return style


def _paint_line(document: QTextDocument, block: int, number: int, painter: QPainter) -> None:
    line = document.findBlockByNumber(block).layout().lineAt(number)
    line.draw(painter, QPointF(0, -line.y()))
