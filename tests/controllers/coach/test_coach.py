from itertools import product

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from core.engine import read_game
from core.model.common.scene import cells_to_block
from tests.support.driver import LEFT, lay_out, press, wait

FORK = "111 343 112 431 214 132 314 422"
SPOKEN = Qt.ItemDataRole.AccessibleTextRole
LOST = "111 343 112 431 113 132 114"


def test_a_hint_gives_the_idea_then_the_region_then_the_move(launch):
    app = launch("qubic", FORK)
    before = [view.grab().toImage() for view in app.boards]
    app.keys("h")
    wait(lambda: "You have a fork" in app.hint)
    assert (app.scene.state.region, app.scene.state.hint, "114" in app.hint) == (
        (),
        None,
        False,
    )
    app.press("Hint")
    assert (app.scene.state.region, app.scene.state.hint) == (tuple(range(16)), None)
    assert app.hint.startswith("Hint: Look in plane 1.")
    app.keys("h")
    assert app.hint.startswith("Hint: ★ 114. It makes two threats")
    assert app.scene.state.hint == app.game.parse_move("114")
    assert all(view.grab().toImage() not in before for view in app.boards)
    app.click("114")
    assert (app.scene.state.hint, app.hint, app.match.state.assisted) == (None, "", True)


def test_h_begins_a_move_or_alone_asks_for_a_hint(launch):
    app = launch("foxgeese")
    app.keys("h1g2", Qt.Key.Key_Return)
    assert (app.moves[0], app.hint) == ("h1-g2", "")
    app.command(app.do.undo)
    app.keys("h")
    wait(lambda: app.session.coach.hint)
    app.keys("1g2", Qt.Key.Key_Return)
    assert app.moves[0] == "h1-g2"


def test_a_review_is_put_away_when_the_game_moves_on(launch):
    app = launch("foxgeese", "b1a2 e8d7")
    app.command(app.do.review)
    wait(app.views.graph.isVisible)
    app.command(app.do.last)
    app.play("d1c2")
    assert (app.views.graph.isVisible(), len(app.record.comments)) == (False, 1)


def test_threats_and_verdicts_come_and_go(launch, game):
    app = launch(game, FORK if game.key == "qubic" else "b1a2 e8d7 a2b3 d7c6")
    for action, marks in (app.do.threats, "threats"), (app.do.explore, "verdicts"):
        app.command(action)
        wait(lambda marks=marks: getattr(app.scene.state, marks))
    assert set(app.scene.state.verdicts) == set(app.match.shown.position.moves())
    app.command(app.do.threats)
    app.command(app.do.explore)
    assert (app.scene.state.threats, app.scene.state.verdicts) == ((), {})
    wait(lambda: app.session.engine.is_idle)


@pytest.mark.parametrize(("key", "moves", "plies"), [("qubic", FORK, 3), ("foxgeese", "b1a2", 42)])
def test_show_me_the_win_leaves_the_game_alone(launch, key, moves, plies):
    app = launch(key, moves)
    record = app.record
    app.command(app.do.show_win)
    wait(lambda: app.scene.state.ghosts)
    app.press("Forward")
    assert (len(app.scene.state.ghosts), app.caption[:10]) == (2, "Move 2 of ")
    app.command(app.do.last)
    app.window.grab()
    app.command(app.do.back)
    assert len(app.scene.state.ghosts) == plies - 1
    app.play(record.position.moves()[0])
    app.keys(Qt.Key.Key_Escape)
    assert (app.record, app.scene.state.ghosts) == (record, ())


def test_review_graph_retry_and_saved_grades(launch, tmp_path):
    app = launch("foxgeese", "b1a2 e8d7 a2b3 d7c6 b3a4 c6d5 a4b5 d5c4")
    moves = app.moves
    app.command(app.do.review)
    assert app.card.startswith("Reviewing")
    wait(lambda: "turned here" in app.card)
    turn = app.session.reviewer.review.turning_point
    assert app.views.moves.table.index_of(app.match.line[turn.ply]).data(SPOKEN).endswith("Blunder")
    assert app.match.shown.ply == turn.ply
    app.command(app.do.first)
    graph = app.views.graph.widget
    QTest.mouseClick(graph, LEFT, pos=graph.column(turn.ply).center().toPoint())
    assert ("Blunder" in app.card, app.scene.state.hint) == (True, turn.better)
    assert f"{app.game.name_move(turn.better)} would have kept the fox in" in app.card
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
    wait(lambda: app.session.engine.is_idle)
    assert (app.card[:13], app.record.comments) == ("Player 1 wins", ())


def reviewed(launch, moves):
    app = launch("qubic", moves)
    app.window.resize(1100, 760)
    app.command(app.do.review)
    wait(lambda: app.session.reviewer.review)
    return app


def test_show_me_the_win_tells_each_step(launch):
    app, titles = launch("qubic", "111 222 112 343 214 132 424 324 434 233"), []
    app.command(app.do.show_win)
    wait(lambda: app.scene.state.ghosts)
    for _ in range(5):
        titles.append(app.views.card.widget.title.text())
        app.command(app.do.forward)
    assert titles == ["Threat", "Must block", "Fork", "Too late", "Four in a line"]


def test_an_ignored_three_is_named_and_drawn_and_a_hint_hides_neither(launch):
    app = reviewed(launch, '[X "novice"] ' + LOST)
    app.session.reviewer.show(6)
    card = app.card
    assert "You left X's row 111 112 113 114 open at 114." in card
    assert [threat.line for threat in app.scene.state.threats] == [(0, 1, 2, 3)]
    assert cells_to_block(app.scene.state) == set()  # It is too late for that.
    app.full_hint()
    assert (app.card, app.views.card.isVisible()) == (card, True)


def test_the_buttons_the_list_and_the_board_keep_their_places_through_a_review(launch):
    app, layouts, cards = reviewed(launch, FORK + " 114 113 414"), set(), set()
    for ply in range(12):
        app.session.reviewer.show(ply)
        lay_out()
        parts = app.views.card, app.views.moves, app.view
        layouts.add(tuple((w.mapTo(app.window, QPoint()).toTuple(), w.height()) for w in parts))
        cards.add(app.card)
    assert (len(layouts), len(cards) > 8) == (1, True)


def test_a_retry_says_whether_the_new_move_is_right_and_why(launch):
    app = reviewed(launch, "111 211 112 212 113 213 444 214")
    app.session.reviewer.show(7)
    app.press("Retry")
    app.click("244")
    wait(lambda: app.card.startswith("244 is not right"))
    assert ("O's row 211 212 213 214 open" in app.card, "114" in app.card) == (True, False)
    app.press("Try again")
    app.click("114")
    wait(lambda: app.card.startswith("114 is right"))
    assert "completes the row 111 112 113 114" in app.card


def test_a_retry_that_repeats_the_games_end_is_judged_too(launch):
    app = reviewed(launch, '[X "novice"] ' + LOST)
    app.session.reviewer.show(6)
    app.press("Retry")
    app.click("132")
    wait(lambda: app.card.startswith("132 is not right | You left"))
    app.press("Back to review")
    assert app.caption == "Review"


def test_pointing_at_a_name_marks_its_cell_in_every_view(launch):
    app = reviewed(launch, LOST)
    app.session.reviewer.show(6)
    lay_out()
    text, pointed = app.views.card.widget.text, {}
    before = [view.grab().toImage() for view in app.boards]
    for y, x in product(range(4, text.height(), 8), range(0, text.width(), 8)):
        QTest.mouseMove(text, QPoint(x, y))
        for move in app.scene.indicated:
            if (name := app.game.name_move(move)) not in pointed:
                pointed[name] = [view.grab().toImage() for view in app.boards]
    assert set(pointed) == {"111", "112", "113", "114"}
    assert all(image not in before for images in pointed.values() for image in images)
    app.press("Close")
    assert app.scene.indicated == ()


def test_a_cell_to_block_is_marked_and_in_the_key(launch):
    app = launch("qubic", LOST[:-8])
    app.command(app.do.threats)
    wait(lambda: cells_to_block(app.scene.state) == {app.cell("114")})
    assert any("block" in str(mark.name).lower() for mark in app.views.legend.shown)


def test_set_up_explains_then_plays(launch):
    app = launch("qubic")
    app.command(app.do.set_up)
    app.click("111", "222")
    assert "X has 2 and O 0" in app.card
    app.click("222")
    app.press("Play from here")
    assert app.record.start.pieces() == {0: "X", 21: "O"}
    assert (app.record.humans, app.match.modified) == (["X"], True)


def test_set_up_explains_then_analyses(launch):
    app = launch("foxgeese")
    app.command(app.do.set_up)
    app.click("e8")
    assert "one fox, not 0" in app.card
    app.click("d5", "d5")
    app.press("Switch turn")
    app.press("Explore")
    wait(lambda: app.scene.state.verdicts)
    app.play("d5c4")
    app.play("b1a2")
    assert (str(app.record.start), app.moves) == ("d5 b1,d1,f1,h1 fox", ["d5-c4", "b1-a2"])


def test_a_hint_does_not_outlast_its_game_and_make_the_next_a_helped_one(launch):
    app = launch("qubic")
    app.full_hint()
    app.command(app.do.new, "Play")
    assert (app.hint, app.match.state.assisted) == ("", False)
