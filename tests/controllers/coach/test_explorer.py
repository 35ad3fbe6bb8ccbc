"""Explore, with its values and estimates, and thinking on the player's time."""

from dataclasses import replace

import psutil
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QImage, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.engine import Budget, Move, Verdict, parse_game
from core.engine.rules.analyst import Evaluation
from core.model.play import players
from core.storage import openings
from core.views.board.accessibility import describe_cell
from core.views.board.evaluation_marks import evaluations_of, leaders
from tests.support import rows
from tests.support.driver import LEFT, lay_out, wait

UNPROVED = "344 132 442 332"  # X's win takes seconds to prove.
FORK = "111 343 112 431 214 132 314 422"


def explore(app):
    app.command(app.do.explore)
    wait(lambda: app.session.explorer.groups)
    lay_out()
    return app.views.explorer.widget.table


def listed(table):
    model = table.model()
    return [[model.index(row, c).data() for c in range(3)] for row in range(model.rowCount())]


def point_at(table, row):
    return table.visualRect(table.model().index(row, 0)).center()


def test_a_new_window_shows_none_of_it(launch, game):
    app = launch(game)
    assert (app.views.explorer.isVisible(), app.scene.state.verdicts) == (False, {})


def test_moves_are_merged_under_symmetry_and_valued(launch):
    app = launch("qubic")
    table = explore(app)
    assert listed(table) == [["111 ×16", "Wins", ""], ["112 ×48", "Wins", ""]]
    assert (len(app.scene.state.verdicts), app.match.state.assisted) == (64, True)
    app.click("112")
    wait(lambda: len(listed(table)) == 23)
    assert {value for _, value, _ in listed(table)} == {"Loses"}


def test_pointing_marks_a_move_in_every_view_and_clicking_plays_it(launch, game):
    app = launch(game, FORK if game.key == "qubic" else "b1a2 e8d7")
    table = explore(app)
    name, value, _ = listed(table)[0]
    assert value.startswith("Wins in")
    before = [view.grab().toImage() for view in app.boards]
    for row in 1, 0:
        QTest.mouseMove(table.viewport(), point_at(table, row))
    assert app.scene.indicated == (game.parse_move(name),)
    assert all(view.grab().toImage() not in before for view in app.boards)
    QApplication.sendEvent(table.viewport(), QEvent(QEvent.Type.Leave))
    assert [view.grab().toImage() for view in app.boards] == before
    QTest.mouseClick(table.viewport(), LEFT, pos=point_at(table, 0))
    assert (app.match.shown.move, app.scene.indicated) == (game.parse_move(name), ())


def test_a_double_click_plays_one_move(launch):
    app = launch("foxgeese", "b1a2")
    table = explore(app)
    place = table.viewport().mapTo(app.window, point_at(table, 0))
    QTest.mouseClick(app.window.windowHandle(), LEFT, pos=place, delay=1)
    wait(lambda: app.match.shown.ply == 2 and listed(table))
    for kind in QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease:
        at = QPointF(point_at(table, 0))
        event = QMouseEvent(kind, at, at, LEFT, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(table.viewport(), event)
    assert app.match.shown.ply == 2


def test_explore_ends_with_its_game_and_is_no_help_in_the_next(launch):
    app = launch("qubic")
    explore(app)
    app.load("111")
    wait(lambda: app.session.engine.is_idle)
    assert (app.do.explore.isChecked(), app.match.state.assisted) == (False, False)


@pytest.mark.parametrize("keys", ["Ctrl+E", "Ctrl+B", "Ctrl+Shift+A"])
def test_the_keys_of_all_that_explore_replaces_open_it(launch, keys):
    app = launch("qubic")
    QTest.keySequence(app.view, QKeySequence(keys))
    assert app.views.explorer.isVisible()


def test_the_explorer_works_by_keyboard_and_speaks(launch):
    app = launch("foxgeese", "b1a2")
    table = explore(app)
    app.keys(Qt.Key.Key_Down, Qt.Key.Key_Down, to=table)
    name = listed(table)[-1][0]
    spoken = table.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken.startswith(f"{name}: The geese can force a win within")
    assert app.scene.indicated == (app.game.parse_move(name),)
    app.keys(Qt.Key.Key_Return, to=table)
    assert app.match.shown.move == app.game.parse_move(name)
    app.command(app.do.explore)
    assert (table.isVisible(), app.view.hasFocus()) == (False, True)


def test_own_results_count_across_symmetry_and_move_order(launch):
    app = launch("qubic", "111 222 114")
    games = [
        '[O "novice"] 111 222 114 231 112 232 113',  # Won.
        '[X "novice"] 114 222 111 231 112 232 113',  # Lost, and reached in another order.
        '[O "novice"] 444 333 441 324 443 323 442',  # Won, in the cube's mirror image.
        '[O "novice"] 111 222 114 231',  # Unfinished.
        "111 222 114 231 112 232 113",  # Between two people.
    ]
    app.session.games.add([parse_game(text).tree for text in games])
    table = explore(app)
    wait(lambda: any(results for *_, results in listed(table)))
    explorer = table.model().sourceModel()
    row = next(n for n, moves in enumerate(explorer.rows) if app.game.parse_move("231") in moves)
    assert app.session.explorer.tally(explorer.rows[row]) == (2, 0, 1)
    assert [results for *_, results in listed(table) if results] == ["won 2 of 3"]


def test_every_unproved_move_has_an_estimate_and_few_stand_out(launch):
    app = launch("qubic", UNPROVED)
    app.command(app.do.explore)
    wait(lambda: app.scene.state.verdicts)
    state = app.scene.state
    assert {m for m, verdict in state.verdicts.items() if not verdict.winner} == set(
        state.estimates
    )
    assert len(state.estimates) > 30
    assert 1 <= len(leaders(evaluations_of(state), "X")) <= 12
    assert "% of such games" in describe_cell(app.scene, next(iter(state.estimates)).target)
    assert "% of such games" in app.views.explorer.widget.evaluation.text.text()
    app.load(FORK)
    app.command(app.do.explore)
    wait(
        lambda: (
            app.views.explorer.widget.evaluation.text.text() == "X can force a win within 2 moves."
        )
    )


def chance(x):
    return Evaluation(estimate={"X": x, "O": 1 - x, "draw": 0})


@pytest.mark.parametrize(
    ("evaluations", "expected"),
    [
        ([chance(0.99), Evaluation(Verdict("X")), Evaluation(Verdict("X", 3))], [2, 1]),
        ([Evaluation(Verdict("X"))] * 13, []),
        ([chance(0.6 - n / 100) for n in range(9)], [0, 1, 2, 3, 4]),
        ([chance(0.2), chance(0.6), chance(0.5), Evaluation(Verdict("O"))], [1, 2]),
        ([Evaluation(Verdict("O", 8))] + [Evaluation(Verdict("O", 2))] * 20, [0]),
        ([chance(0.1), Evaluation(Verdict("O", 8))], [0]),
    ],
)
def test_which_moves_stand_out(evaluations, expected):
    found = leaders({Move(cell): evaluation for cell, evaluation in enumerate(evaluations)}, "X")
    assert found == list(map(Move, expected))


def test_a_proof_and_the_surest_estimate_differ_in_greyscale(launch):
    app = launch("qubic", UNPROVED)
    move = Move(5)

    def greys(evaluation):
        estimates = {move: evaluation.estimate} if evaluation.estimate else {}
        app.scene.show(
            replace(app.scene.state, verdicts={move: evaluation.verdict}, estimates=estimates)
        )
        cell = QRect(app.point(move.target) - QPoint(7, 7), QSize(14, 14))
        return grey_levels(app.view.grab(cell))

    proved, estimated = greys(Evaluation(Verdict("X"))), greys(chance(1))
    unlike = sum(abs(one - other) > 60 for one, other in zip(proved, estimated, strict=True))
    assert unlike > len(proved) / 3


def grey_levels(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    return [image.pixel(x, y) & 255 for x in range(image.width()) for y in range(image.height())]


def test_a_review_has_no_gaps_and_keeps_its_estimated_grades(launch):
    app = launch("qubic", UNPROVED)
    app.command(app.do.review)
    wait(app.views.graph.isVisible)
    report = app.session.reviewer.review
    assert None not in [evaluation.score("X") for evaluation in report.evaluations]
    for line in app.match.line, parse_game(app.match.text).tree.root.end().path():
        assert [node.grade or node.estimated_grade for node in line[1:]] == [
            None if report.only_holds_out(m.ply) else m.grade for m in report.moves
        ]
    ply = max(report.estimated)
    app.session.reviewer.show(ply - 1)
    assert "Probably" in app.card.partition("|")[0]
    assert "seem" in app.card
    spoken = app.views.moves.table.index_of(app.match.line[ply]).data(
        Qt.ItemDataRole.AccessibleTextRole
    )
    assert "estimated: Probably" in spoken


@pytest.mark.parametrize("seed", [None, 1])
def test_master_ponders_for_a_while_unless_it_is_seeded(launch, monkeypatch, seed):
    monkeypatch.setattr(players, "_PONDER_SECONDS", 1)
    app = launch("qubic", f'[O "master"] {UNPROVED}', seed=seed)
    assert app.session.engine._occupied == (seed is None)
    wait(lambda: app.session.engine.is_idle)
    app.click("444")
    wait(lambda: len(app.moves) == 6)


def test_a_restarted_worker_knows_masters_proofs(launch):
    app = launch("qubic", f'[X "master"] [Position "{rows("qubic-quiet-wins.tsv")[2][0]}"]')
    wait(lambda: "sure win" in app.banner)
    assert list((app.data.folder.path / "proofs").glob("master-*"))
    psutil.Process(app.session.engine.process_id).kill()
    while not app.match.current.outcome:
        app.play(app.game.analyst.hint(app.match.current.position, Budget(0.05)).move)
        app.wait_for_turn()
    assert app.record.result == "X"


def test_the_games_of_an_earlier_schema_are_read_and_then_counted(launch, monkeypatch):
    monkeypatch.setattr(openings, "_GAMES_AT_ONCE", 2)
    app = launch("qubic")
    text = '[O "novice"] [Round "{}"] 111 222 114 231 112 232 113'
    app.session.games.add([parse_game(text.format(number)).tree for number in range(5)])
    app.data.library.write(lambda db: db.execute("DELETE FROM lines"))
    shown = []
    app.session.explorer.results.changed.connect(
        lambda: shown.append(
            app.views.explorer.widget.table.model().sourceModel().index(0, 2).data()
        )
    )
    table = explore(app)
    wait(lambda: "won 5 of 5" in [results for *_, results in listed(table)])
    assert (shown[0], set(shown) - {"…", "won 5 of 5"}) == ("…", set())
