import math
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from core.engine.qubic import LINES
from qubic_qt.fitting import Angle, flat, isometric
from qubic_qt.geometry import RIM
from qubic_qt.labels import edge_labels, plane_labels

ANGLES = [Angle(turn / 2, tilt) for turn in range(0, 720, 15) for tilt in (0.8, 1)]
FONT = 13


@pytest.fixture(params=[(220, 260), (230, 400), (540, 640), (900, 300), (2400, 2000)], ids=str)
def area(request):
    return QRectF(0, 0, *request.param)


def layouts(area):
    return [
        layout
        for font in (FONT, 2 * FONT)
        for layout in (flat(area, font), *(isometric(area, angle, font) for angle in ANGLES))
    ]


def box(label, width, height):
    size = QPointF(width, height) * label.size
    return QRectF(label.at - size / 2, label.at + size / 2)


def test_no_cell_is_hidden_at_any_angle(area):
    for layout in layouts(area):
        for cell in range(64):
            corners = list(layout.outline(cell, 0.01))
            assert {layout.cell_at(corner) for corner in corners} == {cell}
            assert all(map(area.contains, corners))


def test_the_planes_keep_their_places_and_never_touch_as_they_turn(area):
    first, *others = (isometric(area, angle, FONT) for angle in ANGLES)
    for layout in others:
        assert 0.8 < layout.width / first.width <= 1
        underside = layout.plane_outline(0, RIM).translated(0, layout.depth)
        assert not underside.intersects(layout.plane_outline(1, RIM))
        for plane in range(4):
            middle = layout.point(plane, 2, 2).toTuple()
            assert middle == pytest.approx(first.point(plane, 2, 2).toTuple())


def test_no_label_is_clipped_or_overprinted_at_any_angle(area):
    for layout in layouts(area):
        badges = [box(label, 1.4, 1.4) for label in plane_labels(layout)]
        digits = [box(label, 0.62, 0.74) for label in edge_labels(layout)]
        panes = [layout.plane_outline(plane, RIM if layout.depth else 0) for plane in range(4)]
        assert len(digits) >= 8
        assert all(map(area.contains, badges + digits))
        assert not any(one.intersects(other) for one, other in combinations(badges + digits, 2))
        assert not any(pane.intersects(QPolygonF(at)) for pane in panes for at in badges + digits)


def test_a_line_in_the_flat_view_crosses_only_its_own_cells(area):
    layout = flat(area, FONT)
    for line in LINES:
        strokes = [stretch.course for stretch in layout.stretches(line)] or layout.dashes(line)
        points = [stroke.pointAt(step / 47) for stroke in strokes for step in range(48)]
        is_only_dotted = layout.abreast == 2 and line[0] // 16 != line[-1] // 16
        assert {layout.cell_at(point) for point in points} == (
            set() if is_only_dotted else set(line)
        )


@pytest.mark.parametrize(("size", "abreast"), [((290, 640), 1), ((240, 270), 2), ((900, 300), 4)])
def test_the_flat_planes_are_laid_to_suit_their_room(size, abreast):
    layout = flat(QRectF(0, 0, *size), FONT)
    assert (layout.abreast, layout.width >= 20) == (abreast, True)


def test_at_the_default_angle_no_line_crosses_the_middle_of_another_cell():
    layout = isometric(QRectF(0, 0, 600, 650), Angle(), FONT)
    for line in LINES:
        start, way = layout.centre(line[0]), layout.centre(line[-1]) - layout.centre(line[0])
        for offset in (layout.centre(cell) - start for cell in range(64) if cell not in line):
            along = min(max(QPointF.dotProduct(offset, way) / QPointF.dotProduct(way, way), 0), 1)
            assert math.hypot(*(offset - way * along).toTuple()) > 3
