"""The player's rating, the automatic level, and Your Results."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView

from core.views.training.results import RatingGraph
from tests.support.driver import LEFT, wait

NEARLY_WON = "111 343 112 431 113 132"


def win(app, level="novice", date="2026.01.01"):
    app.load(f'[O "{level}"] [Date "{date}"] {NEARLY_WON}')
    app.click("114")


def strength(app):
    return app.game.levels.index(app.game.level(app.match.seats["O"]))


def test_a_new_player_is_matched_and_the_next_opponent_follows_the_results(launch):
    app = launch("qubic")
    first = strength(app)
    assert app.do.levels.checkedAction().data() == "match"
    win(app, app.match.seats["O"])
    assert "Your first rating as X is" in app.card
    assert app.session.status.card.next_step.label.startswith("Play Level")
    app.dispose()
    app = launch("qubic")
    assert (app.record.result, app.do.levels.checkedAction().data()) == ("X", "match")
    app.command(app.do.new, "Play")
    assert strength(app) > first
    assert strength(launch("qubic")) == strength(app)


def test_a_fixed_level_stays_until_matching_is_chosen_again(launch):
    app = launch("qubic")
    matching, weakest, *_ = app.do.levels.actions()
    app.command(weakest)
    win(app)
    app.command(app.do.new, "Play")
    assert strength(app) == 0
    app.command(matching)
    assert (strength(app) > 1, matching.isChecked()) == (True, True)


def test_each_game_counts_once_and_helped_ones_are_not_rated(launch):
    app = launch("qubic")
    for helped in False, True, False, False:
        app.load(f'[O "novice"] {NEARLY_WON}')
        if helped:
            app.keys("h")
            wait(lambda: app.session.coach.hint)
        app.click("114")
        assert ("Only whole games" in app.card) == helped
        app.command(app.do.undo)
        app.click("114")
    tallies = [app.session.progress.tally("novice", "X", assisted=flag) for flag in (False, True)]
    assert tallies == [(3, 0, 0), (1, 0, 0)]
    ratings = [rated.rating for rated in app.session.ratings.history("X")]
    assert (len(ratings), sorted(ratings), app.session.ratings.history("O")) == (3, ratings, [])
    shown = []

    def read_the_row(dialog):
        (table,) = (table for table in dialog.findChildren(QTableView) if table.isVisible())
        shown.extend(table.model().index(4, column).data() for column in (0, 2, 3))

    app.command(app.do.results, read_the_row)
    assert shown == ["Level 5 · Novice", "3–0–0", "1–0–0"]


def test_swapping_sides_in_a_set_up_game_leaves_it_a_helped_one(launch):
    app = launch("foxgeese", '[Geese "perfect"] [Position "e8 b3,d3,f3,h3 geese"]')
    wait(lambda: "cannot be beaten" in app.notices)
    app.press("Play Geese yourself")
    assert (app.match.people, app.match.state.assisted) == (["geese"], True)


def test_the_graph_leads_to_the_games_by_mouse_and_keyboard(launch):
    app = launch("qubic")
    for day in "123":
        win(app, date=f"2026.01.0{day}")

    def click_the_first(dialog):
        graph = dialog.findChild(RatingGraph)
        QTest.mouseClick(graph, LEFT, pos=graph.place(0).toPoint())

    def step_back(dialog):
        for key in Qt.Key.Key_Left, Qt.Key.Key_Return:
            QTest.keyClick(dialog.findChild(RatingGraph), key)

    for answer, day in (click_the_first, "2026.01.01"), (step_back, "2026.01.02"):
        app.command(app.do.results, answer)
        assert app.match.tree.tags["Date"] == day
    assert len(app.session.ratings.history("X")) == 3
