"""Icons and other pictures, drawn sharp at any scale and in the colours of the theme."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from core.views.common.theme import current_colors, scaled
from resources import resource_path

if TYPE_CHECKING:
    from PySide6.QtGui import QImage

ICON_SIZE = 20

PaintPiece = Callable[[QPainter, QRectF, str], None]
"""Draws a side's piece to fill a square."""


def painted(size: QSize, ratio: float, paint: Callable[[QPainter], object]) -> QPixmap:
    """Make a transparent pixmap for a screen of some pixel ratio, and paint on it."""
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    return pixmap


def stamp(painter: QPainter, at: QPointF, picture: QPixmap) -> None:
    """Centre a picture on a point."""
    painter.setPen(Qt.GlobalColor.black)  # In a PDF, a faded pen or brush would fade it too.
    painter.setBrush(Qt.GlobalColor.black)
    size = picture.deviceIndependentSize()
    painter.drawPixmap(at - QPointF(size.width(), size.height()) / 2, picture)


def png(image: QImage) -> bytes:
    """Encode a picture."""
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def square_icon(side: int, paint: Callable[[QPainter, QRectF], object]) -> QIcon:
    """Make an icon that is sharp on each of the screens."""
    result, rect = QIcon(), QRectF(0, 0, side, side)
    for ratio in {screen.devicePixelRatio() for screen in QGuiApplication.screens()}:
        result.addPixmap(painted(QSize(side, side), ratio, lambda painter: paint(painter, rect)))
    return result


def icon(name: str) -> QIcon:
    """Return one of the line icons, in the colour of text."""
    return _tinted(name, current_colors().text, scaled(ICON_SIZE))


@cache
def _tinted(name: str, color: str, side: int) -> QIcon:
    source = resource_path("icons", f"{name}.svg").read_bytes()
    renderer = QSvgRenderer(source.replace(b"currentColor", color.encode()))

    result = square_icon(side, renderer.render)
    drawn = result.pixmap(side)

    def dim(painter: QPainter) -> None:
        painter.setOpacity(0.35)  # Qt's own greying leaves a light icon looking enabled.
        painter.drawPixmap(0, 0, drawn)

    result.addPixmap(painted(QSize(side, side), drawn.devicePixelRatio(), dim), QIcon.Mode.Disabled)
    return result


@cache
def drawing(name: str) -> QSvgRenderer:
    """Return one of the full-colour drawings."""
    return QSvgRenderer(str(resource_path("art", f"{name}.svg")))


@cache
def app_icon(key: str) -> QIcon:
    """Return a game's icon."""
    return square_icon(128, drawing(f"{key}-icon").render)


@cache
def portrait(name: str) -> QIcon:
    """Return the picture of a profile, a guest or the computer."""
    return square_icon(96, drawing(f"avatars/{name}").render)
