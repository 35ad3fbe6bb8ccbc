"""Many positions as one small SVG. A shape that several of them have is written once."""

from __future__ import annotations

import re
from collections.abc import Callable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

_LINK = "{http://www.w3.org/1999/xlink}href"
_USUAL = {
    ("fill-opacity", "1"),
    ("stroke-opacity", "1"),
    ("stroke-width", "1"),
    ("stroke", "none"),
    ("transform", "matrix(1,0,0,1,0,0)"),
    ("vector-effect", "none"),
}
"""What SVG assumes, and Qt writes for every shape."""


class Layers:
    """Records what painters draw. Each shape gets a number, and is defined as `#s` and that."""

    def __init__(self, size: QSize) -> None:
        self._size = size
        self._shapes: dict[str, int] = {}
        self._images: dict[str, int] = {}
        self._gradients: dict[str, int] = {}

    def record(self, paint: Callable[[QPainter], object]) -> list[int]:
        """Return the shapes that something draws, from the bottom up."""
        generator, buffer = QSvgGenerator(), QBuffer()
        generator.setOutputDevice(buffer)
        generator.setSize(self._size)
        with QPainter(generator) as painter:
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

    def _take_gradients(self, drawing: Element) -> dict[str, str]:
        """Map each fill, as this drawing names it, to its name in the whole."""
        fills = {}
        for gradient in drawing.iterfind("defs/*[stop]"):
            own_name = gradient.attrib.pop("id")
            fills[f"url(#{own_name})"] = f"url(#f{_number(self._gradients, gradient)})"
        return fills

    def _take_shape(self, shape: Element, state: Element, fills: dict[str, str]) -> int:
        if shape.tag == "image":
            image = Element("image", href=shape.attrib.pop(_LINK))
            image.attrib |= {name: shape.attrib[name] for name in ("width", "height")}
            place = {name: shape.attrib[name] for name in ("x", "y")}
            shape = Element("use", place, href=f"#i{_number(self._images, image)}")
        attributes = state.attrib | shape.attrib
        idle = ["font-family" if shape.tag == "text" else "font"]  # The page has its own.
        if shape.tag == "use" or attributes.get("stroke") == "none":
            idle.append("stroke")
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
