"""Pages for a printer, a PDF or a preview."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from core.engine import tr
from core.model.share.sharing import A4, LETTER
from core.views.common.art import painted
from core.views.common.theme import PAPER, drawing_for
from core.views.share.strips import Run, Strip, moved, paragraph, stacked

PAGE_SIZES = {A4: QPageSize.PageSizeId.A4, LETTER: QPageSize.PageSizeId.Letter}
_DOTS_AN_INCH = 96
_MARGIN = 52
_FOOT = 20


class Printout(NamedTuple):
    """Something that can be laid out on any size of paper."""

    title: str
    pages: Callable[[QSizeF], list[Strip]]
    """Fills pages that have so much room."""

    def sheets(self, paper: QSizeF) -> list[Strip]:
        """Give each page its margins and, if there are several, its number."""
        room = QSizeF(paper.width() - 2 * _MARGIN, paper.height() - 2 * _MARGIN - _FOOT)
        pages, sheets = self.pages(room), []
        for number, page in enumerate(pages, 1):
            text = tr("Page {number} of {count}", number=number, count=len(pages))
            foot = [Run(text, color=PAPER.muted)] if len(pages) > 1 else []
            parts = [page._replace(height=room.height() + _FOOT / 2)]
            parts += paragraph(foot, room.width(), 10, centred=True)
            sheets.append(moved(stacked(parts), _MARGIN, _MARGIN))
        return sheets


def paper_size(paper: str) -> QSizeF:
    """Measure one of `PAPERS`."""
    return QPageSize(PAGE_SIZES[paper]).size(QPageSize.Unit.Inch) * _DOTS_AN_INCH


def print_on(device: QPagedPaintDevice, printout: Printout) -> bool:
    """Draw some pages on a device that starts at the paper's corner. Say whether that worked."""
    size = device.pageLayout().fullRect(QPageLayout.Unit.Inch).size() * _DOTS_AN_INCH
    painter = QPainter()
    if not painter.begin(device):
        return False
    with drawing_for("paper"), painter:
        painter.scale(device.logicalDpiX() / _DOTS_AN_INCH, device.logicalDpiY() / _DOTS_AN_INCH)
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        ranges, sheets = device.pageRanges(), enumerate(printout.sheets(size), 1)
        wanted = (sheet for number, sheet in sheets if ranges.isEmpty() or ranges.contains(number))
        for index, sheet in enumerate(wanted):
            if index and not device.newPage():
                return False
            sheet.paint(painter)
    return True


def pdf(printout: Printout, paper: str) -> bytes:
    """Write a PDF."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setPageSize(QPageSize(PAGE_SIZES[paper]))
    writer.setPageMargins(QMarginsF())
    print_on(writer, printout)
    return bytes(buffer.data().data())


def sheet_image(sheet: Strip, size: QSizeF, ratio: float) -> QImage:
    """Draw one of a printout's sheets for the screen."""

    def paint(painter: QPainter) -> None:
        painter.fillRect(
            0, 0, round(size.width()) + 1, round(size.height()) + 1, Qt.GlobalColor.white
        )
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        sheet.paint(painter)

    with drawing_for("paper"):
        return painted(size.toSize(), ratio, paint).toImage()


def heading(title: str, text: str, width: float) -> Strip:
    """Begin a page."""
    strips = paragraph([Run(title, bold=True)], width, 21)
    strips += paragraph([Run(text, color=PAPER.muted)], width, 12)
    return stacked([*strips, Strip(12)])
