from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QImage

from core.engine import DRAW, Move, Threat, ThreatKind, Verdict
from core.engine.qubic import O, X
from core.views.common.theme import current_colors

CELL = 21


@pytest.fixture
def app(launch):
    return launch("qubic", '[X "human"]')


def mark(app, **marks):
    app.scene.show(replace(app.scene.state, **marks))


def middle(app, view, cell=CELL):
    return view.grab(QRect(app.point(cell, view) - QPoint(7, 7), QSize(14, 14))).toImage()


def pixels(image):
    return [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]


def unlike_in_greyscale(*images):
    one, other = (pixels(image.convertedTo(QImage.Format.Format_Grayscale8)) for image in images)
    return sum(abs(a.red() - b.red()) > 60 for a, b in zip(one, other, strict=True)) / len(one)


@pytest.mark.parametrize("index", [0, 1])
def test_only_the_best_move_and_the_one_pointed_at_are_labelled(app, index):
    view, colors = app.boards[index], current_colors()
    plain = [middle(app, view, cell) for cell in range(64)]
    places = [view.cell_rect(cell) for cell in range(64)]
    losses = {Move(cell): Verdict(O, 4) for cell in range(64)}
    mark(app, verdicts=losses | {Move(0): Verdict(X, 5)})
    assert [cell for cell in range(64) if middle(app, view, cell) != plain[cell]] == [0]
    assert QColor(colors.good) in pixels(middle(app, view, 0))
    app.scene.set_hover(CELL)
    assert QColor(colors.bad) in pixels(middle(app, view))
    assert [view.cell_rect(cell) for cell in range(64)] == places


@pytest.mark.parametrize("winner", [X, O, DRAW])
def test_a_proof_and_an_estimate_differ_without_colour(app, winner):
    app.scene.set_hover(CELL)
    mark(app, verdicts={Move(CELL): Verdict(winner)})
    proofs = [middle(app, view) for view in app.boards]
    chances = {X: 0, O: 0, DRAW: 0} | {winner: 1}
    mark(app, verdicts={Move(CELL): Verdict()}, estimates={Move(CELL): chances})
    for view, proof in zip(app.boards, proofs, strict=True):
        assert unlike_in_greyscale(proof, middle(app, view)) > 1 / 3


def test_both_sides_signs_are_solid_and_differ_without_colour(app):
    signs = []
    for side, color in (X, current_colors().first), (O, current_colors().second):
        mark(app, threats=(Threat(ThreatKind.FORK, side, CELL),))
        signs.append(middle(app, app.view))
        assert pixels(signs[-1]).count(QColor(color)) > 20
    assert unlike_in_greyscale(*signs) > 1 / 4


def test_a_mere_threat_gets_no_sign(app):
    plain = middle(app, app.view)
    mark(app, threats=(Threat(ThreatKind.THREAT, X, CELL),))
    assert middle(app, app.view) == plain
