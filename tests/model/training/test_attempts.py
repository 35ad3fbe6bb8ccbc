"""Puzzles and lessons, with no window."""

from random import Random

import pytest

from core.app.open_game import ui_of
from core.model.training.exercise import Exercise
from core.model.training.lesson_attempt import LessonAttempt
from core.model.training.puzzle_attempt import PuzzleAttempt
from core.model.training.trainer import ALL
from tests.support.driver import wait


@pytest.fixture(autouse=True)
def _prompt_replies(monkeypatch):
    monkeypatch.setattr(Exercise, "reply_ms", 0)


def test_giving_up_shows_a_solution_that_solves_the_puzzle(start, game):
    session = start(game).session
    session.trainer.open(ALL)
    attempt = PuzzleAttempt(session.trainer.puzzle, session.coach, session.engine)
    attempt.tried.connect(session.trainer.record)
    attempt.give_up()
    wait(lambda: attempt.line)
    (first,) = attempt.board_state().ghosts
    attempt.start_again()
    attempt.play(first.move)
    wait(lambda: attempt.judgement)
    assert (attempt.is_wrong, session.trainer.gain < 0) == (False, True)


def test_a_wrong_move_in_a_lesson_is_not_played(qapp, game):
    attempt = LessonAttempt(game, ui_of(game).course().stops[0].steps(Random()))
    attempt.show_step(attempt.steps.last)
    position, right = attempt.position, attempt.cue.right
    wrong = next(m for m in position.moves() if m not in right)
    attempt.play(wrong)
    assert (attempt.position, attempt.missed) == (position, wrong)
    assert attempt.board_state().hint == right[0]
