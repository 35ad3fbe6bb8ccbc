from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtTest import QTest

from core.engine import Threat, ThreatKind, Verdict
from core.engine.foxgeese import FOX, SQUARES
from tests.support.driver import LEFT, wait

Key = Qt.Key
HUMANS = '[Geese "human"]'


def color(app, square, offset):
    view = app.view
    at = view.cell_rect(app.cell(square) if isinstance(square, str) else square).topLeft()
    return view.grab().toImage().pixelColor((at.toPoint() + offset) * view.devicePixelRatioF())


def test_a_click_on_every_square(launch):
    app, clicked = launch("foxgeese", HUMANS), []
    reds = [square for square in range(64) if color(app, square, QPoint(2, 2)).red() > 120]
    assert sorted(reds + list(SQUARES)) == list(range(64))
    assert app.point("a8").y() < app.point("h1").y()
    assert app.point("a8").x() < app.point("h1").x()
    app.view.activated.connect(clicked.append)
    app.click(*reversed(range(64)))
    assert clicked == list(reversed(range(64)))


@pytest.mark.parametrize(
    ("clicks", "selected", "moves"),
    [
        (["b1"], "b1", []),
        (["b1", "b1"], "b1", []),
        (["b1", "d1"], "d1", []),
        (["b1", "c2"], None, ["b1-c2"]),
        (["b1", "e2"], None, []),
        (["b1", 0], None, []),
        (["e8"], None, []),
        (["b1", "e8"], "b1", []),
        (["b1", "c2", "c2", "e8"], "e8", ["b1-c2"]),
    ],
)
def test_selection(launch, clicks, selected, moves):
    app = launch("foxgeese", HUMANS)
    app.click(*clicks)
    assert (app.game.cell_names.get(app.scene.selection), app.moves) == (selected, moves)


def test_the_selection_and_its_moves_are_outlined_in_blue(launch):
    app = launch("foxgeese", HUMANS)
    app.click("d1")
    names = app.game.cell_names.values()
    assert {name for name in names if color(app, name, QPoint(20, 1)).blue() > 200} == {
        "d1",
        "c2",
        "e2",
    }


def test_the_computers_pieces_cannot_be_selected(launch):
    app = launch("foxgeese", '[Geese "random"]')
    app.click("b1")
    assert app.scene.selection is None
    wait(lambda: len(app.moves) == 1)


@pytest.mark.parametrize(("target", "moves"), [("c2", ["b1-c2"]), ("d3", []), ("d1", [])])
def test_dragging(launch, target, moves):
    app = launch("foxgeese", HUMANS)
    view = app.view
    QTest.mousePress(view, LEFT, pos=app.point("b1"))
    QTest.mouseMove(view, app.point(target))
    view.grab()
    QTest.mouseRelease(view, LEFT, pos=app.point(target))
    assert (app.moves, app.scene.selection) == (moves, None if moves else app.cell("b1"))


def test_the_keyboard(launch):
    app = launch("foxgeese", HUMANS)
    app.keys(Key.Key_Return, Key.Key_Return, Key.Key_Up, Key.Key_Right, Key.Key_Space)
    app.keys("E8-d7", Key.Key_Return)
    assert app.moves == ["b1-c2", "e8-d7"]


def test_moves_slide_unless_animations_are_off(launch):
    app = launch("foxgeese", HUMANS)
    app.play("b1c2")
    assert app.view.arrival < 1
    app.session.settings.animations.set(False)
    app.play("e8d7")
    assert app.view.arrival == 1


def test_the_board_turns_round_for_the_eye_the_mouse_and_the_arrows(launch):
    app = launch("foxgeese", '[Fox "human"]')
    places = {name: app.point(name) for name in ("b1", "g8")}
    before = app.view.grab().toImage()
    app.command(app.do.flip)
    assert (app.point("b1"), app.point("g8")) == (places["g8"], places["b1"])
    assert app.view.grab().toImage() != before
    app.play("b1-c2")
    app.keys(
        Qt.Key.Key_Return, Qt.Key.Key_Return, Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Return
    )
    assert app.moves == ["b1-c2", "e8-d7"]
    app.dispose()
    assert launch("foxgeese").view.flipped


def middle_color(app, square):
    view = app.view
    return view.grab().toImage().pixelColor(app.point(square) * view.devicePixelRatioF())


def test_the_last_move_glows_warmly_and_the_hover_is_a_frame(launch):
    app = launch("foxgeese", f"{HUMANS} b1c2")
    app.view.finish_animation()
    plain, glow = middle_color(app, "e4"), middle_color(app, "b1")
    assert glow.red() > glow.green() > glow.blue() + 50
    QTest.mouseMove(app.view, app.point("e4"))
    assert middle_color(app, "e4") == plain
    assert max(color(app, "e4", QPoint(n, n)).blue() for n in range(8)) > 200


def test_a_gap_is_marked(launch):
    app = launch("foxgeese", HUMANS)
    app.scene.show(replace(app.scene.state, threats=(Threat(ThreatKind.GAP, FOX, app.cell("c4")),)))
    assert middle_color(app, "e4") != middle_color(app, "c4")


@pytest.mark.parametrize(
    ("hover", "selection", "is_labelled"),
    [
        (None, None, False),
        ("a2", None, True),
        ("b1", None, True),
        (None, "b1", True),
        ("a2", "d1", False),
    ],
)
def test_a_losing_move_is_labelled_only_when_it_is_pointed_at(
    launch, hover, selection, is_labelled
):
    app = launch("foxgeese", HUMANS)
    corner = QRect((app.point("b1") + app.point("a2")) / 2 + QPoint(3, -9), QSize(6, 6))
    plain = app.view.grab(corner).toImage()
    verdicts = {app.game.parse_move("b1-a2"): Verdict(FOX, 8)}
    app.scene.show(replace(app.scene.state, verdicts=verdicts))
    app.scene.set_selection(selection and app.cell(selection))
    app.scene.set_hover(hover and app.cell(hover))
    assert (app.view.grab(corner).toImage() != plain) == is_labelled
