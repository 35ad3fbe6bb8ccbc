"""Lessons and drills."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from core.engine import Record
from core.engine.qubic import QUBIC
from core.model.training.exercise import Exercise
from qubic_qt.course import drills
from tests.support import plain
from tests.support.driver import lay_out, wait


@pytest.fixture(autouse=True)
def _prompt_replies(monkeypatch):
    monkeypatch.setattr(Exercise, "reply_ms", 0)


def test_the_first_launch_offers_the_lesson_once_and_blocks_nothing(launch, game):
    app = launch(game, newcomer=True)
    assert app.notices.startswith("New to")
    app.play(game.start.moves()[0])
    assert app.moves
    app.press("Start the lesson")
    assert (app.card[:7], app.notices) == ("The aim", "")
    app.dispose(keep_game=False)
    assert launch(game, newcomer=True).notices == ""


def test_every_lesson_can_be_played_and_is_remembered(launch, game):
    app, rng = launch(game), Random(0)
    lessons = app.views.ui.course().lessons.values()
    for lesson in lessons:
        app.command(app.do.learn)
        app.tile(str(lesson.title))
        attempt = app.controllers.modes.current.attempt
        for number in range(attempt.steps.last + 1):
            if number:
                app.press("Next")
            while not attempt.solved or attempt.is_lost:
                if attempt.is_lost:
                    app.press("Try again")
                app.play(rng.choice(attempt.cue.right))
                wait(lambda attempt=attempt: app.scene.state.playable or attempt.solved)
            assert app.card.startswith("Well done") or attempt.is_reading
    later = launch(game)
    later.command(later.do.learn)
    notes = {row.title: row.note for row in later.session.status.gallery.rows}
    assert {notes[str(lesson.title)] for lesson in lessons} == {"✓ Done"}


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space])
def test_a_lesson_is_stepped_through_by_keyboard(launch, key):
    app = launch("qubic")
    app.command(app.do.learn)
    QTest.keyClick(app.window.focusWidget(), key)
    (onward,) = app.views.card.widget.next_step.findChildren(QPushButton)
    app.keys(key, to=onward)
    assert (app.caption[:9], app.view.hasFocus()) == ("Step 2 of", True)


def test_a_lesson_with_skipped_steps_is_not_done(launch):
    app = launch("qubic")
    app.command(app.do.learn)
    app.press("Start")
    app.command(app.do.last)
    app.click("232")
    assert app.card.startswith("Well done")
    assert not app.session.progress.has_finished("first-steps")


def test_a_wrong_move_in_a_drill_shows_the_answer_and_its_line(launch):
    app = launch("qubic")
    app.command(app.do.learn)
    app.tile("Drill: find the block")
    position = app.scene.state.position
    ((block, line),) = plain.threes(position, "O")
    app.play(next(move for move in position.moves() if move.target != block))
    state = app.scene.state
    assert (app.card[:9], state.position, state.hint.target) == ("Not quite", position, block)
    assert set(state.threats[0].line) == line


@pytest.mark.parametrize("seed", range(20))
def test_each_qubic_drill_has_one_answer(seed):
    for drill, side, find in (
        (drills.spot_the_line, "X", plain.threes),
        (drills.find_the_block, "O", plain.threes),
        (drills.find_the_fork, "X", plain.forks),
    ):
        for step in drill(Random(seed)):
            (right,) = step.tutor.cue(Record.new(QUBIC, start=step.position)).right
            assert {cell for cell, _ in find(step.position, side)} == {right.target}
            assert not plain.threes(step.position, "O" if side == "X" else "X")


def test_a_hint_in_a_lesson_marks_the_answer(launch):
    app = launch("qubic")
    app.command(app.do.learn)
    app.tile("Drill: spot the line")
    ((cell, _),) = plain.threes(app.scene.state.position, "X")
    app.press("Hint")
    assert (app.scene.state.hint.target, app.hint) == (cell, "")


def test_the_tiles_are_walked_and_pressed_by_keys_and_keep_qts_rules(launch, qtmodeltester):
    app = launch("qubic")
    app.command(app.do.learn)
    page = app.views.gallery.widget
    qtmodeltester.check(page.rows)
    lay_out()
    app.keys(Qt.Key.Key_Right, Qt.Key.Key_Return, to=page.tiles)
    assert app.banner.startswith(str(app.views.ui.course().stops[1].title))
    assert (app.view.hasFocus(), app.do.learn.isChecked(), app.do.play.isChecked()) == (
        True,
        True,
        False,
    )
