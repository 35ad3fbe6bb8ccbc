"""Fits the planes into their room, with cells as large as they can be."""

from __future__ import annotations

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

from core.engine.qubic import SIZE
from qubic_qt.geometry import Layout, PieceSize

_MARGIN = 4
# In heights of the coordinates:
_BADGE = 2.1
_DIGITS = 1.3
# In cells:
_FLAT_GAP = 0.38
_SPAN = 5.2  # The most that a slanted plane measures from side to side, or from front to back.
_PITCH = 5
_LENGTH = (SIZE - 1) * _PITCH + _SPAN

_SQUASHES = 0.29, 0.6
_CORNER_ON = 0.81  # The scale of a plane that points a corner at the next.
_CRAMPED = 22  # A flat cell of fewer pixels is worth giving up the straight row of planes for.
_WORTH_FOLDING = 1.4  # So is one that would be this many times as large.


class Angle(NamedTuple):
    """How far the cube is turned, in degrees, and how steeply it is seen, from 0 to 1."""

    turn: float = 19.5  # Here no line passes through the middle of a cell that is not on it.
    tilt: float = 1


def flat(area: QRectF, font: float) -> Layout:
    """Lay square planes in a column or a row or, if they are cramped so, two by two.

    `font` is the height of the window's text in pixels, which the coordinates follow.
    """
    text = _text_height(area.size(), font)
    column, folded, row = (_flat_side(area.size(), text, abreast) for abreast in (1, 2, SIZE))
    straight = max(column, row)
    if straight < min(_CRAMPED, folded) or straight * _WORTH_FOLDING < folded:
        return _grid(area, text, 2)
    return _grid(area, text, 1 if column >= row else SIZE)


def isometric(area: QRectF, angle: Angle, font: float) -> Layout:
    """Stack slanted planes with no perspective, as close as they can be and hide nothing.

    The planes keep their places, and draw back a little as their corners turn toward each other.
    """
    text = _text_height(area.size(), font)
    inside = QRectF(QPointF(), area.size() - _cube_border(text))
    inside.moveCenter(area.center() + QPointF((_BADGE - _DIGITS / 2) * text / 2, -text / 4))
    widest, highest = max(inside.width() / _SPAN, 1), max(inside.height() / _LENGTH, 1)
    full_width = min(widest, highest / _SQUASHES[0])
    full_height = min(highest, widest * _SQUASHES[1])

    turn = math.radians(angle.turn)
    scale = 1 - (1 - _CORNER_ON) * math.sin(2 * turn) ** 4
    width, height = full_width * scale, full_height * scale * angle.tilt
    sine, cosine = math.sin(turn), math.cos(turn)
    plane = QTransform(width * cosine, height * sine, -width * sine, height * cosine, 0, 0)
    step = QPointF(0, _PITCH * full_height)
    corner = inside.center() - step * 1.5 - plane.map(QPointF(SIZE / 2, SIZE / 2))
    plane *= QTransform.fromTranslate(corner.x(), corner.y())
    shifts = [step * number for number in range(SIZE)]
    piece = PieceSize(full_width * 0.88, full_height * 1.04, depth=full_height * 0.18)
    return Layout(plane, shifts, text, piece=piece, reach=full_width * _SPAN / 2)


def flat_share(room: QSizeF, font: float) -> float:
    """Say how much of the width that both views share is best given to the flat one."""
    text = _text_height(room, font)
    border = _cube_border(text)
    cube = (room.height() - border.height()) / _LENGTH / _SQUASHES[0] * _SPAN + border.width()
    beside_the_cube = room.width() - cube

    def width(abreast: int, side: float) -> float:
        return _flat_cells(abreast) * side + _flat_border(text, abreast).width() + 1

    side = _flat_side(room, text, 1)
    if side >= _CRAMPED:
        column = width(1, side)
        spare = max(beside_the_cube - column, 0)
        return min(column + spare / 2, column * 1.5, room.width() * 0.4)
    largest = width(2, _flat_side(room, text, 2))
    return min(max(beside_the_cube, width(2, _CRAMPED)), largest, room.width() / 2)


def _text_height(room: QSizeF, font: float) -> float:
    """Follow the font, or the board if that is large, but never crowd a small board."""
    wanted = max(font, room.height() / 56)
    return max(9, min(wanted, room.height() / 32, room.width() / 12))


def _cube_border(text: float) -> QSizeF:
    return QSizeF((_BADGE + _DIGITS / 2) * text + 2 * _MARGIN, 2 * text + 2 * _MARGIN)


def _flat_cells(planes: int) -> float:
    """Measure some planes and the gaps between them, in cells."""
    return planes * (SIZE + _FLAT_GAP) - _FLAT_GAP


def _badge_room(text: float, abreast: int) -> tuple[int, int]:
    """Give the room for a plane's number: to the left of a column, or else below each plane."""
    room = math.ceil(_BADGE * text)
    return (room, 0) if abreast == 1 else (0, room)


def _flat_border(text: float, abreast: int) -> QSizeF:
    left, below = _badge_room(text, abreast)
    around = _DIGITS * text + 2 * _MARGIN
    return QSizeF(around + left, around + SIZE // abreast * below)


def _flat_side(room: QSizeF, text: float, abreast: int) -> int:
    inside = room - _flat_border(text, abreast)
    across, down = _flat_cells(abreast), _flat_cells(SIZE // abreast)
    return max(1, int(min(inside.width() / across, inside.height() / down)))


def _grid(area: QRectF, text: float, abreast: int) -> Layout:
    side, (left, below) = _flat_side(area.size(), text, abreast), _badge_room(text, abreast)
    pitch = int((SIZE + _FLAT_GAP) * side)
    shifts = [QPointF(n % abreast * pitch, n // abreast * (pitch + below)) for n in range(SIZE)]
    digits = _DIGITS * text
    extent = shifts[-1] + QPointF(left + SIZE * side + digits, digits + SIZE * side + below)
    corner = (area.center() - extent / 2 + QPointF(left, digits)).toPoint()
    plane = QTransform(side, 0, 0, side, corner.x(), corner.y())
    return Layout(plane, shifts, text, piece=PieceSize(side, side), reach=side * SIZE / 2)
