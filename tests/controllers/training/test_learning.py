"""Lessons, drills, the puzzle path, and the player's own mistakes."""

from datetime import date, timedelta
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from core.engine import Budget, Record, load_puzzles, puzzle_of_the_day
from core.engine.qubic import QUBIC
from core.model.training import mistakes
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
    app = launch(game)
    lessons = app.views.ui.course().lessons.values()
    for lesson in lessons:
        app.command(app.do.learn)
        app.tile(str(lesson.title))
        attempt = app.controllers.modes.current.attempt
        for number in range(attempt.steps.last + 1):
            if number:
                app.press("Next")
            while not attempt.solved:
                app.play(attempt.cue.right[-1])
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


def wrong_move(app):
    game, puzzle = app.game, app.session.trainer.puzzle
    judged = (
        (move, game.analyst.judge(puzzle, puzzle.position, move, Budget(2)))
        for move in puzzle.position.moves()
    )
    return next(move for move, attempt in judged if attempt.line and not attempt.right)


def solve(app):
    while not app.card.startswith("Solved"):
        app.play(app.game.analyst.hint(app.scene.state.position, Budget(1)).move)
        wait(lambda: app.scene.state.playable or app.card.startswith("Solved"))


def test_each_kind_of_puzzle_can_be_failed_retried_and_solved(launch, game):
    app = launch(game)
    for theme in game.puzzle_themes:
        app.command(app.do.puzzles)
        app.tile(str(theme.title))
        puzzle = app.session.trainer.puzzle
        assert puzzle.theme == theme.name
        app.play(wrong_move(app))
        wait(lambda: app.scene.state.ghosts)
        assert app.card.startswith("Not that one")
        app.press("Try again")
        solve(app)
        assert (
            launch(game).session.progress.is_solved(puzzle),
            app.session.trainer.path.streak,
        ) == (
            True,
            0,
        )
    app.press("Play")
    assert (app.scene.state.position, app.match.state.assisted) == (game.start, False)


def test_the_path_follows_the_rating_and_giving_up_shows_the_solution(launch, game):
    app = launch(game)
    app.command(app.do.puzzles)
    app.press("Next puzzle")
    trainer, places = app.session.trainer, []
    for _ in range(3):
        places.append(trainer.path.puzzles.index(trainer.puzzle))
        solve(app)
        assert "(+" in app.card
        app.press("Next puzzle")
    assert (places[0], places == sorted(set(places))) == (0, True)
    assert app.caption.endswith("Streak 3")
    puzzle, rating = trainer.puzzle, trainer.path.rating.value
    app.press("Give up")
    wait(lambda: app.scene.state.ghosts)
    first = app.scene.state.ghosts[0].move
    assert game.analyst.judge(puzzle, puzzle.position, first, Budget(2)).right
    assert (app.card[:5], app.session.progress.is_solved(puzzle)) == ("1 of ", False)
    later = launch(game).session.trainer.path
    assert (later.streak, later.rating.value < rating) == (0, True)


@pytest.mark.parametrize("restarts", [False, True])
def test_a_puzzle_solved_with_a_hint_is_not_rated(launch, restarts):
    app = launch("qubic")
    app.command(app.do.puzzles)
    app.press("Next puzzle")
    app.full_hint()
    if restarts:
        app.dispose()
        app = launch("qubic")
    app.command(app.do.puzzles)
    app.press("Next puzzle")
    solve(app)
    assert "does not count" in app.card
    assert app.session.ratings.history("puzzles") == []


def test_the_puzzle_of_the_day_is_dated_and_holds_the_game(launch):
    app, today = launch("qubic", '[O "novice"] 111'), date.today()
    app.command(app.do.daily)
    wait(lambda: app.session.engine.is_idle)
    assert (f"Puzzle of the day, {today.day} " in app.banner, app.moves) == (True, ["111"])
    assert app.scene.state.position == puzzle_of_the_day(load_puzzles(app.game), today).position
    app.keys(Qt.Key.Key_Escape)
    wait(lambda: len(app.moves) == 2)


def test_a_fault_becomes_a_puzzle_and_comes_back_until_it_is_learnt(launch, monkeypatch):
    app = launch("qubic")
    app.command(app.do.mistakes)
    assert app.card.startswith("No mistakes")
    app.load('[O "novice"] 444 111 343 112 431 113')
    app.click("132")
    wait(lambda: app.record.result == "O")

    def is_due_in(days):
        class Later(date):
            today = staticmethod(lambda: date.today() + timedelta(days))

        monkeypatch.setattr(mistakes, "date", Later)
        app.command(app.do.mistakes)
        wait(lambda: not app.session.trainer.mistakes.studying)
        return "In your game you played 132." in app.card

    assert is_due_in(0)
    app.click("132")
    wait(lambda: "You left O's row 111 112 113 114 open" in app.card)
    for early, due in (0, 1), (3, 4), (10, 11):
        assert (is_due_in(early), is_due_in(due)) == (False, True)
        solve(app)
    assert not is_due_in(1000)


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
