"""Qubic's lessons: what they accept, what they draw, and the coach's links to them."""

from random import Random

import pytest
from PySide6.QtTest import QTest

from core.engine import Phrase, Record
from core.engine.qubic import QUBIC
from core.engine.qubic.method import ideas
from core.engine.qubic.method.shapes import SHAPES
from core.engine.rules.idea import Idea
from core.model.training.exercise import Exercise
from core.model.training.lesson_attempt import LessonAttempt
from core.model.training.tutor import LessonStep
from qubic_qt.course import COURSE
from qubic_qt.course.tutors import Chaser, Guard, Sparring
from qubic_qt.teaching import position_with
from tests.support.driver import LEFT, lay_out, wait
from tests.support.qubic import forcing_win

OVERLOOKED = '[O "novice"] 133 222 134 332 124 232 144 114 122 111 123 121 132 131 141 112 113 442'


@pytest.fixture(autouse=True)
def _prompt_replies(monkeypatch):
    monkeypatch.setattr(Exercise, "reply_ms", 0)


def open_lesson(app, title, step=0):
    app.command(app.do.learn)
    app.tile(title)
    for _ in range(step):
        app.command(app.do.forward)
    return app.controllers.modes.current.attempt


def test_every_idea_that_the_coach_names_has_a_lesson_of_that_title():
    named = [value for value in vars(ideas).values() if isinstance(value, Idea)]
    named += [ideas.opening_idea(plies) for plies in (2, 4, 6, 8)]
    for idea in [*named, *SHAPES]:
        assert COURSE.lessons[idea.lesson].title == idea.title


def test_all_that_is_to_be_remembered_comes_back_in_the_practice():
    facts = [fact.name for lesson in COURSE.lessons.values() for fact in lesson.facts]
    assert len(set(facts)) == len(QUBIC.method().facts)


@pytest.mark.parametrize("name", COURSE.lessons)
def test_any_accepted_moves_end_a_step_and_a_chain_ends_in_a_win(name):
    rng, lesson = Random(name), COURSE.lessons[name]
    for _, position, tutor in (*lesson.steps(rng), *(fact.drill(rng) for fact in lesson.facts)):
        played = Record.new(QUBIC, start=position)
        while right := tutor.cue(played).right:
            played = played.play(rng.choice(right))
            if reply := tutor.reply(played):
                played = played.play(reply)
        if isinstance(tutor, Chaser):
            assert played.result == position.turn
        if isinstance(tutor, Guard):
            assert not QUBIC.explainer.plain_win(played.position)
        for move in tutor.cue(played).line:
            played = played.play(move)


def test_the_text_of_the_lesson_on_chains_follows_each_move(launch):
    app = launch("qubic")
    open_lesson(app, "Forks and chains", 1)
    for move, text in ("114", "O had to block at 113"), ("414", "at 314"), ("444", "Well done"):
        app.click(move)
        wait(lambda text=text: text in app.card)


def test_a_slanting_plane_is_laid_flat_and_can_be_played_there(launch):
    app = launch("qubic")
    attempt = open_lesson(app, "The Sail", 5)
    panel = app.views.idea.widget
    assert panel.caption.text().startswith("Laid flat: the slanting plane")
    while not attempt.solved:
        lay_out()
        place = panel.view.cell_rects()[attempt.cue.right[0].target]
        QTest.mouseClick(panel.view, LEFT, pos=place.center().toPoint())
        wait(lambda: app.scene.state.playable or attempt.solved)
    assert (attempt.position.outcome.winner, panel.link.isVisible()) == ("X", False)
    assert panel.view.accessibleDescription().count("X") >= 7


def test_help_comes_a_step_at_a_time_and_a_miss_says_why(launch):
    app = launch("qubic")
    attempt = open_lesson(app, "Spoiling their chains", 3)
    assert (app.scene.state.idea, app.views.idea.isVisible()) == (None, False)
    wrong = next(move for move in attempt.position.moves() if move not in attempt.cue.right)
    app.play(wrong)
    assert QUBIC.name_move(wrong) in app.card
    assert (app.views.idea.isVisible(), app.scene.state.hint) == (True, None)
    app.press("Hint")
    assert app.scene.state.hint == attempt.cue.right[0]


def test_a_hint_draws_the_shape_and_links_to_its_lesson(launch):
    app = launch("qubic", "111 123 114 212 441 343")
    app.full_hint()
    assert forcing_win(app.scene.state.position).winner == "X"
    assert app.views.idea.widget.caption.text().endswith("111 114 441 444")
    app.press("Lesson: The Sail")
    assert app.banner.startswith("The Sail")
    app.press("Back to the game")
    assert len(app.moves) == 6


def test_a_review_opens_on_the_first_danger_and_praises_no_lost_move(launch):
    app = launch("qubic", OVERLOOKED)
    app.command(app.do.review)
    wait(app.views.graph.isVisible)
    assert app.card.startswith("4. X 144: Missed danger")
    assert (app.caption[:16], app.scene.state.idea.lesson) == ("The first danger", "shape sail")
    assert app.match.shown.estimated_grade == "mistake"
    for ply in range(5, 18, 2):
        app.session.reviewer.show(ply)
        node = app.match.shown
        assert "best" not in (node.grade, node.estimated_grade)
        assert app.session.status.card.tone != "good"


def test_a_challenge_is_a_real_game_that_only_an_unaided_win_meets(launch):
    app = launch("qubic")
    app.command(app.do.learn)
    app.tile("Beat level 3")
    assert app.match.seats == {"X": "human", "O": "beginner"}
    for is_helped, done in (True, "0 of"), (False, "1 of"):
        app.load('[O "beginner"] 111 211 112 212 113 343')
        if is_helped:
            app.full_hint()
        app.click("114")
        app.command(app.do.learn)
        assert app.session.status.gallery.text.startswith(done)


@pytest.mark.parametrize("name", ["crowded-planes", "leading-in", "spoiling", "planes", "counting"])
def test_a_drill_can_be_made_from_any_seed(name):
    for seed in range(45):
        assert not any(step.position.outcome for step in COURSE.lessons[name].steps(Random(seed)))


def test_a_threat_that_leads_to_another_chain_in_sight_is_accepted():
    played = Record.new(QUBIC, start=position_with("111 333 411 441", "223 233 313 413"))
    assert QUBIC.parse_move("222") in Chaser(Phrase("Win."), None).cue(played).right


def test_a_lost_game_does_not_solve_its_step(qapp):
    forked = position_with("111 144 423 334 412", "211 212 213 221 231")
    step = LessonStep(Phrase("Play"), forked, Sparring("novice", 0))
    attempt, finished = LessonAttempt(QUBIC, [step]), []
    attempt.finished.connect(lambda: finished.append(True))
    attempt.play(attempt.cue.right[0])
    wait(lambda: attempt.solved)
    assert (attempt.is_lost, finished) == (True, [])


def test_the_last_card_leads_back_to_a_step_that_was_skipped(launch):
    app = launch("qubic")
    open_lesson(app, "The rich cells", 2)
    app.click("222")
    app.press("Do the step that you skipped")
    app.click("222")
    assert app.session.progress.has_finished("rich-cells")


def test_a_retry_at_the_first_danger_is_judged_by_what_can_be_seen(launch):
    app = launch("qubic", OVERLOOKED)
    app.command(app.do.review)
    wait(app.views.graph.isVisible)
    app.press("Retry")
    app.click("132")
    wait(lambda: app.card.startswith("132 is not right"))
    app.press("Try again")
    app.click("322")
    wait(lambda: app.card.startswith("322 stops the danger"))
    assert "It spoils the Sail in the wall of column 2." in app.card


def test_a_solution_links_to_its_lesson_and_back_to_the_puzzle(launch):
    app = launch("qubic")
    app.command(app.do.puzzles)
    app.tile("Find the shape")
    position = app.scene.state.position
    app.press("Give up")
    wait(lambda: app.scene.state.ghosts)
    idea = app.scene.state.idea
    app.command(app.do.last)
    assert (app.scene.state.idea, idea.lesson[:5]) == (idea, "shape")
    app.press(f"Lesson: {idea.title}")
    app.press("Back to the puzzle")
    assert (app.scene.state.position, app.scene.state.playable) == (position, True)


def test_the_end_of_a_challenge_leads_back_to_the_course(launch):
    app = launch("qubic")
    app.command(app.do.learn)
    app.tile("Beat level 3")
    assert "no hint" in app.notices
    app.click("111")
    app.wait_for_turn()
    app.command(app.do.resign, "Resign")
    app.press("Back to the course")
    assert app.session.status.gallery.title == "Learn Qubic"
