"""Many positions as one small SVG. A shape that several of them have is written once."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Callable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PySide6.QtCore import QBuffer, QPointF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgGenerator

from core.views.common.art import png

_USUAL = {
    ("fill-opacity", "1"),
    ("stroke-opacity", "1"),
    ("stroke-width", "1"),
    ("stroke", "none"),
    ("transform", "matrix(1,0,0,1,0,0)"),
    ("vector-effect", "none"),
}
"""What SVG assumes, and Qt writes for every shape."""
_IMAGE = "#i"
_PLACING = "x", "y", "transform", "opacity"


class _Recorder(QPainter):
    """Writes a pixmap's name in its place, as a text. Qt would encode it anew at every use."""

    def __init__(self, generator: QSvgGenerator, name_of: Callable[[QPixmap], str]) -> None:
        super().__init__(generator)
        self._name_of = name_of

    def drawPixmap(self, at: QPointF, pixmap: QPixmap) -> None:  # type: ignore[override]
        self.drawText(at, self._name_of(pixmap))


class Layers:
    """Records what painters draw. Each shape gets a number, and is defined as `#s` and that."""

    def __init__(self, size: QSize) -> None:
        self._size = size
        self._shapes: dict[str, int] = {}
        self._images: dict[str, int] = {}
        self._gradients: dict[str, int] = {}
        self._pixmaps: dict[int, str] = {}

    def record(self, paint: Callable[[QPainter], object]) -> list[int]:
        """Return the shapes that something draws, from the bottom up."""
        generator, buffer = QSvgGenerator(), QBuffer()
        generator.setOutputDevice(buffer)
        generator.setSize(self._size)
        with _Recorder(generator, self._take_pixmap) as painter:
            paint(painter)
        drawing = ElementTree.fromstring(bytes(buffer.data().data()))
        for element in drawing.iter():
            element.tag = element.tag.rpartition("}")[2]
        fills = self._take_gradients(drawing)
        # Qt writes one group, which holds a group for each state of the painter.
        return [
            self._take_shape(shape, state, fills)
            for state in drawing.iterfind("g/g")
            for shape in state
        ]

    def definitions(self) -> str:
        """Write all that has been recorded, for an SVG's `defs`."""
        kinds = ("f", self._gradients), ("i", self._images), ("s", self._shapes)
        return "\n".join(
            text.replace(" ", f' id="{letter}{number}" ', 1)
            for letter, numbers in kinds
            for text, number in numbers.items()
        )

    def _take_pixmap(self, pixmap: QPixmap) -> str:
        if pixmap.cacheKey() not in self._pixmaps:
            size, data = pixmap.deviceIndependentSize(), b64encode(png(pixmap.toImage())).decode()
            image = Element("image", width=f"{size.width():g}", height=f"{size.height():g}")
            image.set("href", f"data:image/png;base64,{data}")
            self._pixmaps[pixmap.cacheKey()] = f"{_IMAGE}{_number(self._images, image)}"
        return self._pixmaps[pixmap.cacheKey()]

    def _take_gradients(self, drawing: Element) -> dict[str, str]:
        """Map each fill, as this drawing names it, to its name in the whole."""
        fills = {}
        for gradient in drawing.iterfind("defs/*[stop]"):
            own_name = gradient.attrib.pop("id")
            fills[f"url(#{own_name})"] = f"url(#f{_number(self._gradients, gradient)})"
        return fills

    def _take_shape(self, shape: Element, state: Element, fills: dict[str, str]) -> int:
        attributes = state.attrib | shape.attrib
        idle = ["font-family" if shape.tag == "text" else "font"]  # The page has its own.
        if attributes.get("stroke") == "none":
            idle.append("stroke")
        if shape.text and shape.text.startswith(_IMAGE):
            attributes = {name: attributes[name] for name in _PLACING if name in attributes}
            attributes["href"], shape = shape.text, Element("use")
        shape.attrib = {
            name: value
            for name, value in attributes.items()
            if (name, value) not in _USUAL and not name.startswith(tuple(idle))
        }
        if (fill := shape.get("fill")) in fills:
            shape.set("fill", fills[fill])
        return _number(self._shapes, shape)


def _number(numbers: dict[str, int], element: Element) -> int:
    text = re.sub(r">\s+", ">", ElementTree.tostring(element, encoding="unicode"))
    return numbers.setdefault(text, len(numbers))
