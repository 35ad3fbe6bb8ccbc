import os

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from core.engine import Move
from core.views.board.board_area import BoardArea
from qubic_qt.fitting import Angle
from tests.support import TESTS
from tests.support.children import run_python
from tests.support.driver import LEFT, lay_out, wait

Key = Qt.Key
HUMANS = '[X "human"]'


@pytest.mark.parametrize("index", [0, 1])
def test_a_click_on_every_cell(launch, index):
    app = launch("qubic", HUMANS)
    view = app.boards[index]
    for cell in range(64):
        app.click(cell, cell, view=view)
        assert app.record.moves == (Move(cell),)
        app.do.undo.trigger()


@pytest.mark.parametrize("scale", ["1.25", "1.5", "2"])
def test_cells_are_hit_where_they_are_drawn_at_other_scales(scale, monkeypatch):
    test = f"{__file__}::test_a_piece_is_drawn_where_its_cell_is_clicked"
    other = TESTS / "foxgeese_qt" / "test_view.py::test_a_click_on_every_square"
    monkeypatch.setenv("QT_SCALE_FACTOR", scale)
    done = run_python("-m", "pytest", "-q", test, other, timeout=300)
    assert done.returncode == 0, done.stdout


def test_a_piece_is_drawn_where_its_cell_is_clicked(launch):
    app = launch("qubic", HUMANS)
    app.session.settings.animations.set(False)
    app.window.resize(800, 560)
    for view in app.boards:
        ratio = view.devicePixelRatioF()
        assert ratio == float(os.environ.get("QT_SCALE_FACTOR", 1))
        for cell in range(64):
            at = app.point(cell, view)
            QTest.mouseClick(app.window.windowHandle(), LEFT, pos=view.mapTo(app.window, at))
            assert app.record.moves == (Move(cell),)
            color = view.grab().toImage().pixelColor(at * ratio)
            assert color.blue() > color.red() + 60
            assert view._board.size() == view.size() * ratio
            app.do.undo.trigger()


def test_a_drag_turns_the_cube_and_never_plays(launch):
    app = launch("qubic", HUMANS)
    view, start = app.boards[1], app.point("222")
    QTest.mousePress(view, LEFT, pos=start)
    QTest.mouseMove(view, start + QPoint(60, 0))
    QTest.mouseMove(view, start + QPoint(3, 0))
    QTest.mouseRelease(view, LEFT, pos=start + QPoint(3, 0))
    assert (app.moves, view.angle != Angle()) == ([], True)
    app.command(app.do.reset_angle)
    assert view.angle == Angle()


def test_hover_in_one_view_shows_the_lines_in_both(launch):
    app = launch("qubic", HUMANS)

    def far_end():
        return [view.grab().toImage().pixel(app.point("444", view)) for view in app.boards]

    plain = far_end()
    QTest.mouseMove(app.boards[0], app.point("111", app.boards[0]))
    lit = far_end()
    app.load("222 333")
    assert app.scene.hover == 0
    assert all(len({*pixels}) > 1 for pixels in zip(plain, lit, strict=True))
    assert all(len({*pixels}) > 1 for pixels in zip(lit, far_end(), strict=True))


def test_the_keyboard(launch):
    app = launch("qubic", HUMANS)
    app.keys(Key.Key_Up, Key.Key_Up, Key.Key_PageDown, Key.Key_Down, Key.Key_Right, Key.Key_Return)
    app.keys("235", Key.Key_Backspace, "4", Key.Key_Return, "1,4,1", Key.Key_Enter)
    assert app.moves == ["222", "234", "141"]
    for typed, complaint in ("234", "taken"), ("9", "from 1 to 4"):
        app.keys(typed, Key.Key_Return)
        assert complaint in app.banner
    assert len(app.moves) == 3


@pytest.mark.parametrize("how", ["keys", "reset", "resize"])
def test_screen_reader_cells_follow_the_cube(launch, how):
    app = launch("qubic", HUMANS)
    buttons = app.view.findChildren(QAbstractButton)

    def settled_places():
        cells = [app.view.cell_rect(cell).toRect() for cell in range(64)]
        wait(lambda: [button.geometry() for button in buttons] == cells)
        return cells

    QTest.keyClick(app.view, Key.Key_Up, Qt.KeyboardModifier.ShiftModifier)
    before = settled_places()
    if how == "keys":
        QTest.keyClick(app.view, Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    elif how == "reset":
        app.command(app.do.reset_angle)
    else:
        app.window.resize(700, 500)
    assert settled_places() != before


def test_a_forks_two_lines_look_different_in_the_flat_view(launch):
    app = launch("qubic", "111 343 112 431 214 132 314 422 114")
    app.command(app.do.threats)
    app.full_hint()
    wait(lambda: len({threat.line for threat in app.scene.state.threats if threat.line}) == 2)
    view = app.boards[0]
    image = view.grab().toImage()
    above_the_piece = QPoint(0, -round(view.cell_rect(0).height() * 0.3))
    row, pillar = (app.point(cell, view) + above_the_piece for cell in ("112", "314"))
    assert abs(image.pixelColor(row).red() - image.pixelColor(pillar).red()) > 30


@pytest.fixture
def area_of(launch):
    """Make a board area that is free of the window's layout."""
    app, areas = launch("qubic", HUMANS), []

    def make(width, height):
        area = BoardArea(app.views.ui.views, app.scene, app.session.settings)
        areas.append(area)
        area.resize(width, height)
        area.show()
        lay_out()
        return area

    yield make
    for area in areas:
        area.close()
        area.deleteLater()


@pytest.mark.parametrize(
    ("size", "flat_side", "cube_width"),
    [((490, 310), 21, 42), ((680, 345), 30, 48), ((820, 650), 34, 95), ((1480, 920), 48, 135)],
)
def test_the_views_share_the_room_so_that_both_have_large_cells(
    area_of, size, flat_side, cube_width
):
    flat, cube = (view.cube.layout for view in area_of(*size).views.values())
    assert flat.width >= flat_side
    assert cube.width >= cube_width


def test_a_share_is_kept_only_if_the_player_chose_it(area_of):
    area, untouched, restored = (area_of(820, 650) for _ in range(3))
    untouched.restoreState(area.saveState())
    untouched.resize(680, 345)
    assert untouched.sizes() == area_of(680, 345).sizes()
    area.moveSplitter(400, 1)
    restored.restoreState(area.saveState())
    restored.resize(820, 600)
    assert restored.sizes() == area.sizes()


@pytest.mark.parametrize(("size", "grows"), [((820, 650), True), ((490, 310), False)])
def test_the_coordinates_follow_the_font_where_there_is_room(area_of, size, grows):
    area = area_of(*size)
    before, font = area.main_view.cube.layout.text, area.main_view.font()
    font.setPixelSize(26)
    area.main_view.setFont(font)
    assert (area.main_view.cube.layout.text > before) == grows
