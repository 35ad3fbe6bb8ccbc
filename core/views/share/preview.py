"""Shows what will be shared: some pages, a text, or how far the work has come."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPlainTextEdit,
    QProgressBar,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from core.engine import tr
from core.views.board.markers import pen
from core.views.common.art import icon
from core.views.common.labels import label
from core.views.common.theme import current_colors


class _Sheet(QWidget):
    """A picture, as large as fits."""

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setAccessibleName(tr("Preview"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, room = self.devicePixelRatioF(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        shown = self.image.scaled(
            (room.size() * ratio).toSize(),
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        place = QRectF(room.topLeft(), QSizeF(shown.size()) / ratio)
        place.moveCenter(room.center())
        with QPainter(self) as painter:
            painter.drawImage(place.toRect(), shown)
            painter.setPen(pen(current_colors().grid, 1))
            painter.drawRect(place.toRect())


class Preview(QWidget):
    """Draws a page only when it is turned to."""

    def __init__(self) -> None:
        super().__init__()
        self.sheet, self.text, self.bar = _Sheet(), QPlainTextEdit(), QProgressBar()
        self.message, self.place = label(muted=True), label(muted=True, wrap=False)
        self._pages: Sequence[Callable[[], QImage]] = ()
        self._number = 0
        self.text.setReadOnly(True)
        self.text.setTabChangesFocus(True)
        self.text.setObjectName("comment")
        self.text.setAccessibleName(tr("Preview"))
        self.bar.setTextVisible(False)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._back = self._turner("back", tr("Previous page"), -1)
        self._forward = self._turner("forward", tr("Next page"), 1)
        row = QHBoxLayout(turners := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        row.addStretch()
        for part in self._back, self.place, self._forward:
            row.addWidget(part)
        row.addStretch()
        self._turners = turners
        self._parts = self.sheet, self.text, self.message, self.bar, turners
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for each in self._parts:
            column.addWidget(each, int(each not in (self.bar, turners)))

    def show_pages(self, pages: Sequence[Callable[[], QImage]]) -> None:
        """Show the first of some pages."""
        self._pages, self._number = pages, 0
        self._show_only(self.sheet, self._turners if len(pages) > 1 else None)
        self._turn(0)

    def show_text(self, text: str) -> None:
        """Show a text."""
        self.text.setPlainText(text)
        self._show_only(self.text)

    def show_message(self, message: str, progress: float | None = None) -> None:
        """Say why there is nothing to see."""
        self.message.setText(message)
        self.bar.setAccessibleName(message)
        self.bar.setValue(round(100 * (progress or 0)))
        self._show_only(self.message, None if progress is None else self.bar)

    def _show_only(self, *wanted: QWidget | None) -> None:
        for part in self._parts:
            part.setVisible(part in wanted)

    def _turner(self, image: str, name: str, by: int) -> QToolButton:
        button = QToolButton()
        button.setIcon(icon(image))
        button.setAccessibleName(name)
        button.setToolTip(name)
        button.clicked.connect(lambda: self._turn(by))
        return button

    def _turn(self, by: int) -> None:
        """Go round from the last page to the first, so that a button never loses the keyboard."""
        count = len(self._pages)
        self._number = (self._number + by) % count
        self.sheet.image = self._pages[self._number]()
        self.sheet.update()
        self.place.setText(tr("Page {number} of {count}", number=self._number + 1, count=count))
