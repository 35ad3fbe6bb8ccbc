"""The puzzle path, its themes and the puzzle of the day."""

from datetime import date

import pytest
from PySide6.QtCore import Qt

from core.engine import Budget, load_puzzles, puzzle_of_the_day
from core.model.training.exercise import Exercise
from tests.support.driver import wait
from tests.support.puzzles import solve, wrong_move


@pytest.fixture(autouse=True)
def _prompt_replies(monkeypatch):
    monkeypatch.setattr(Exercise, "reply_ms", 0)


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
    trainer, ratings = app.session.trainer, []
    for _ in range(3):
        ratings.append(trainer.path.rating_of(trainer.puzzle))
        solve(app)
        assert "(+" in app.card
        app.press("Next puzzle")
    assert (abs(ratings[0] - 600) < 50, ratings == sorted(set(ratings))) == (True, True)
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


def test_a_theme_that_is_out_of_reach_says_so(launch):
    app = launch("qubic")
    app.command(app.do.puzzles)
    hard = {row.title: "Hard for now" in row.note for row in app.session.status.gallery.rows}
    assert (hard["Chain of threats"], hard["Prepare the win"]) == (False, True)
