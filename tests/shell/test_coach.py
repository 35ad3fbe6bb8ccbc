import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView

from core.controllers.modes.exercise import Exercise
from core.engine import Budget, load_puzzles, read_game
from tests.support.driver import LEFT, press, wait

FORK = "111 343 112 431 214 132 314 422"
SPOKEN = Qt.ItemDataRole.AccessibleTextRole
LOST = "111 343 112 431 113 132 114"


@pytest.fixture(autouse=True)
def _prompt_replies(monkeypatch):
    monkeypatch.setattr(Exercise, "reply_ms", 0)


def test_a_hint_is_marked_explained_and_dropped_with_the_position(launch):
    app = launch("qubic", FORK)
    before = [view.grab().toImage() for view in app.boards]
    app.keys("h")
    wait(lambda: app.scene.picture.hint)
    assert app.card.startswith("Hint: 114 | It makes two threats")
    assert all(view.grab().toImage() not in before for view in app.boards)
    app.click("114")
    assert (app.scene.picture.hint, app.match.standing.assisted) == (None, True)


def test_h_begins_a_move_or_alone_asks_for_a_hint(launch):
    app = launch("foxgeese")
    app.keys("h1g2", Qt.Key.Key_Return)
    assert (app.moves[0], app.models.coach.hinting) == ("h1-g2", False)
    app.command(app.do.undo)
    app.keys("h")
    wait(lambda: app.scene.picture.hint)
    app.keys("1g2", Qt.Key.Key_Return)
    assert app.moves[0] == "h1-g2"


def test_a_review_is_put_away_when_the_game_moves_on(launch):
    app = launch("foxgeese", "b1a2 e8d7")
    app.command(app.do.review)
    wait(app.views.graph.isVisible)
    app.play("d1c2")
    assert (app.views.graph.isVisible(), len(app.record.comments)) == (False, 2)


def test_threats_and_verdicts_come_and_go(launch, game):
    app = launch(game, FORK if game.key == "qubic" else "b1a2")
    for action, marks in (app.do.threats, "threats"), (app.do.verdicts, "verdicts"):
        app.command(action)
        wait(lambda marks=marks: getattr(app.scene.picture, marks))
    assert set(app.scene.picture.verdicts) == set(app.match.shown.position.moves())
    app.command(app.do.threats)
    app.command(app.do.verdicts)
    assert (app.scene.picture.threats, app.scene.picture.verdicts) == ((), {})
    wait(lambda: not app.models.thinker._occupied)


@pytest.mark.parametrize(("key", "moves", "plies"), [("qubic", FORK, 3), ("foxgeese", "b1a2", 42)])
def test_show_me_the_win_leaves_the_game_alone(launch, key, moves, plies):
    app = launch(key, moves)
    record = app.record
    app.command(app.do.show_win)
    wait(lambda: app.scene.picture.ghosts)
    app.press("Forward")
    assert len(app.scene.picture.ghosts) == 2
    app.command(app.do.last)
    app.window.grab()
    app.command(app.do.back)
    assert len(app.scene.picture.ghosts) == plies - 1
    app.play(record.position.moves()[0])
    app.keys(Qt.Key.Key_Escape)
    assert (app.record, app.scene.picture.ghosts) == (record, ())


def test_review_graph_retry_and_saved_grades(launch, tmp_path):
    app = launch("foxgeese", "b1a2 e8d7 a2b3 d7c6 b3a4 c6d5 a4b5 d5c4")
    moves = app.moves
    app.command(app.do.review)
    assert app.card.startswith("Reviewing")
    wait(lambda: "turning point" in app.card)
    turn = app.models.reviewer.report.turning_point
    assert f"Better was {app.game.name_move(turn.better)}" in app.card
    assert app.models.moves.index_of(app.match.line[turn.ply]).data(SPOKEN).endswith("Blunder")
    graph = app.views.graph
    QTest.mouseClick(graph, LEFT, pos=graph.column(turn.ply).center().toPoint())
    assert ("Blunder" in app.card, app.scene.picture.hint) == (True, turn.better)
    app.press("Retry")
    assert app.moves == moves[: turn.ply - 1]
    app.play(turn.better)
    app.press("Back to review")
    assert (app.moves, len(app.match.line[turn.ply - 1].variations)) == (moves, 1)
    app.command(app.do.save, path := tmp_path / "reviewed.foxgeese")
    assert launch("foxgeese", path=path).match.line[turn.ply].grade == "blunder"
    assert dict(read_game(path).record.comments)[turn.ply].startswith("Review: blunder, better")


def test_a_review_is_offered_at_the_end_and_can_be_cancelled(launch):
    app = launch("qubic", LOST)
    press(app.views.card, "Review")
    app.press("Cancel")
    wait(lambda: not app.models.thinker._occupied)
    assert (app.card[:9], app.record.comments) == ("Game over", ())


def open_puzzle(app, index):
    def answer(dialog):
        dialog.findChild(QTableView).selectRow(index)
        press(dialog, "Solve")

    app.command(app.do.puzzles, answer)


def test_each_kind_of_puzzle_can_be_failed_retried_and_solved(launch, game):
    app, puzzles = launch(game), load_puzzles(game)
    for theme in game.puzzle_themes:
        puzzle = next(puzzle for puzzle in puzzles if puzzle.theme == theme.name)
        open_puzzle(app, puzzles.index(puzzle))
        judged = (
            (m, game.analyst.judge(puzzle, puzzle.position, m, Budget(2)))
            for m in puzzle.position.moves()
        )
        app.play(next(move for move, attempt in judged if attempt.line and not attempt.right))
        wait(lambda: app.scene.picture.ghosts)
        assert app.card.startswith("Not that one")
        app.press("Try again")
        while not app.card.startswith("Solved"):
            app.play(game.analyst.hint(app.scene.picture.position, Budget(1)).move)
            wait(lambda: app.scene.picture.playable or app.card.startswith("Solved"))
        assert launch(game).models.progress.is_solved(puzzle)
    app.press("Back to the game")
    assert (app.scene.picture.position, app.match.standing.assisted) == (game.start, False)


def test_the_puzzle_of_the_day_holds_the_game(launch):
    app = launch("qubic", '[O "novice"] 111')
    app.command(app.do.daily)
    wait(lambda: not app.models.thinker._occupied)
    assert (app.banner[:6], app.moves) == ("Puzzle", ["111"])
    app.keys(Qt.Key.Key_Escape)
    wait(lambda: len(app.moves) == 2)


def test_the_lesson_can_be_played_through_and_teaches_good_moves(launch, game):
    app = launch(game)
    app.command(app.do.learn)
    steps = app.app.lesson()
    app.play(steps[0].position.moves()[-1])
    assert app.card.startswith("Not quite")
    assert game.name_move(app.scene.picture.hint) == steps[0].dialogue[0]
    for step in steps:
        for accepted in step.dialogue[::2]:
            wait(lambda: app.scene.picture.playable)
            position = app.scene.picture.position
            for move in map(game.parse_move, accepted.split()):
                verdict = game.analyst.solve(position.play(move), Budget(steps=500))
                assert verdict.winner == position.turn or "Block" in str(step.task)
            app.play(move)
        assert app.card.startswith("Well done")
        app.press("Finish" if step is steps[-1] else "Next")
    assert app.banner.startswith("Your turn")


def test_set_up_explains_then_plays(launch):
    app = launch("qubic")
    app.command(app.do.set_up)
    app.click("111", "222")
    assert "X has 2 and O 0" in app.card
    app.click("222")
    app.press("Play")
    assert app.record.start.pieces() == {0: "X", 21: "O"}
    assert (app.record.humans, app.match.modified) == (["X"], True)


def test_set_up_explains_then_analyses(launch):
    app = launch("foxgeese")
    app.command(app.do.set_up)
    app.click("e8")
    assert "one fox, not 0" in app.card
    app.click("d5", "d5")
    app.press("Switch turn")
    app.press("Analyse")
    wait(lambda: app.scene.picture.verdicts)
    app.play("d5c4")
    app.play("b1a2")
    assert (str(app.record.start), app.moves) == ("d5 b1,d1,f1,h1 fox", ["d5-c4", "b1-a2"])


def test_the_results_count_each_game_once_and_help_apart(launch):
    app = launch("qubic")
    for helped in False, True, False, False:
        app.load('[O "novice"] ' + LOST[:-4])
        if helped:
            app.keys("h")
            wait(lambda: app.scene.picture.hint)
        app.click("114")
        app.command(app.do.undo)
        app.click("114")
    tallies = [app.models.progress.tally("novice", "X", assisted=flag) for flag in (False, True)]
    assert tallies == [(3, 0, 0), (1, 0, 0)]
    assert "ready for Intermediate" in app.card
    shown = []
    app.command(
        app.do.results, lambda d: shown.extend([d.findChild(QTableView).model().index(0, 2).data()])
    )
    assert shown == ["3 – 0 – 0"]
