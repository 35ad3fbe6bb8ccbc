"""The daily practice, on a small course of its own."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from core.controllers.training import practice as controller
from core.engine import Phrase
from core.engine.qubic import QUBIC
from core.model.training import practice as model
from core.model.training.course import Chapter, Course, Fact, Lesson
from core.model.training.exercise import Exercise
from core.model.training.tutor import one_move
from qubic_qt import course
from tests.support.driver import lay_out, wait
from tests.support.puzzles import solve

RIGHT, WRONG = "111", "444"


def fact(number):
    words = Phrase(f"Fact {number}"), Phrase("Take the corner.")
    return Fact(str(number), lambda _: one_move(*words, QUBIC.start, RIGHT, Phrase("Yes.")))


FACTS = tuple(map(fact, range(14)))
LESSON = Lesson("corners", Phrase("Corners"), lambda rng: (FACTS[0].drill(rng),), FACTS)


@pytest.fixture(autouse=True)
def _small_course(monkeypatch):
    monkeypatch.setattr(Exercise, "reply_ms", 0)
    monkeypatch.setattr(
        course, "COURSE", Course(Chapter(Phrase("Start"), (LESSON,)), summary=course.COURSE.summary)
    )


@pytest.fixture(autouse=True)
def go_to_day(monkeypatch):
    def go(number):
        class Later(date):
            today = staticmethod(lambda: date(2027, 3, 1) + timedelta(number))

        for module in model, controller:
            monkeypatch.setattr(module, "date", Later)

    go(0)
    return go


@pytest.fixture
def app(launch):
    """A window whose player has finished the lesson."""
    app = launch("qubic")
    app.command(app.do.learn)
    app.tile("Corners")
    app.click(RIGHT)
    return app


def offers(app):
    app.command(app.do.learn)
    return [choice.label for choice in app.session.status.gallery.choices]


def tiles(app, page):
    app.command(page)
    return {row.title: row.note for row in app.session.status.gallery.rows}


def practise(app):
    """Answer everything rightly, and return the facts that were asked."""
    app.command(app.do.practice)
    asked = []
    while app.card.startswith("Fact"):
        asked.append(int(app.card.split()[1]))
        app.click(RIGHT)
        app.press("Next")
    return asked


def library(app):
    return closing(sqlite3.connect(app.data.library.path, isolation_level=None))


def store(app, number, *values):
    with library(app) as db:
        query = "REPLACE INTO schedules VALUES ('qubic', ?, ?, ?, ?, ?, ?)"
        db.execute(query, [f"fact {number}", *values])


def test_a_newcomer_is_told_what_will_fill_it(launch):
    app = launch("qubic")
    assert offers(app) == []
    assert tiles(app, app.do.puzzles)["Daily practice"] == "Nothing for today"
    app.tile("Daily practice")
    assert ("Finish a game" in app.card, "“Corners”" in app.card) == (True, True)


def test_a_few_new_facts_come_each_day_and_no_more_after_a_restart(app, launch):
    assert tiles(app, app.do.puzzles)["Daily practice"] == "3 to do today"
    assert offers(app) == ["Daily practice (3)"]
    app.press("Daily practice (3)")
    for number in 1, 2, 3:
        assert app.caption == f"{number} of 3 today"
        app.click(RIGHT)
        assert (app.caption, app.session.status.card.progress) == (
            f"{number} of 3 today",
            number / 3,
        )
        app.press("Next")
    assert app.card == "Done for today | Come back tomorrow."
    later = launch("qubic")
    assert practise(later) == []
    assert tiles(later, later.do.puzzles)["Daily practice"] == "✓ Done for today"


@pytest.mark.parametrize(("misses", "skips"), [(False, False), (True, False), (True, True)])
def test_a_hint_or_a_miss_brings_a_fact_back_sooner(app, go_to_day, misses, skips):
    app.command(app.do.practice)
    lay_out()
    app.click(WRONG) if misses else app.press("Hint")
    app.press("Skip") if skips else app.click(RIGHT)
    assert app.card.startswith("Fact 1" if skips else "Well done")
    assert practise(app) == [1, 2]
    go_to_day(1)
    assert practise(app) == [0, 3, 4, 5]
    go_to_day(2)
    assert practise(app) == [1, 2, 6, 7, 8]


def test_what_is_skipped_untried_waits(app):
    app.command(app.do.practice)
    lay_out()
    for number in 1, 2, 3:
        assert app.caption == f"{number} of 3 today"
        app.press("Skip")
    assert app.card.startswith("That is all for now")
    app.press("Try them now")
    assert app.card.startswith("Fact 0")


def test_ten_a_day_is_the_most_and_the_most_overdue_come_first(app, go_to_day):
    for number in range(12):
        store(app, number, "2027-01-01", "2027-01-01", f"2027-02-{20 - number:02}", 30.0, 5.0)
    assert (practise(app), practise(app)) == (list(range(11, 1, -1)), [])
    go_to_day(1)
    assert practise(app) == [1, 0, 12, 13]
    assert app.card == "Done for today | Come back in 2 days."


def test_an_odd_schedule_is_asked_and_mended(app, go_to_day):
    odd = [
        ("x", b"\xff", "", 1.0, 5.0),
        ("2027-01-01", "2027-01-01", "2027-01-02", 0.0, "hard"),
        ("2027-01-01", "2027-01-01", "2027-01-02", float("inf"), 5.0),
        ("2027-01-01", "2027-01-01", "9999-12-31", 1.0, 5.0),
        ("9999-12-30", "9999-12-30", "9999-12-31", 1.0, 5.0),
        ("0001-01-01", "0001-01-01", "0001-01-01", 1e-300, 10.0),
        ("2027-01-01", "2027-01-01", "2027-01-02", 1e8, 1.0),
    ]
    for number, values in enumerate(odd):
        store(app, number, *values)
    assert (practise(app), practise(app)) == ([5, 6, 4, 0, 1, 2], [])
    go_to_day(1)
    assert 3 in practise(app)


def test_two_windows_share_one_day_and_the_first_try_counts(app, launch, go_to_day):
    other = launch("qubic")
    for each in app, other:
        each.command(each.do.practice)
    app.click(WRONG)
    other.click(RIGHT)
    assert practise(other) == [1, 2]
    app.press("Skip")
    assert app.card.startswith("Done for today")
    go_to_day(1)
    assert practise(app)[0] == 0


def test_a_locked_library_catches_up(app, launch):
    with library(app) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert practise(app) == [0, 1, 2]
    wait(lambda: not app.data.library.is_behind)
    assert practise(launch("qubic")) == []


def test_a_fault_becomes_a_puzzle_and_comes_back_ever_more_seldom(launch, go_to_day):
    app = launch("qubic", '[O "novice"] 444 111 343 112 431 113')
    app.click("132")
    wait(lambda: app.record.result == "O")
    assert tiles(app, app.do.puzzles)["Daily practice"] == "Look through your games"
    app.command(app.do.learn)
    app.press("Daily practice")
    wait(lambda: "In your game you played 132." in app.card)
    with library(app) as db:
        db.execute("DELETE FROM mistakes WHERE plies > 1")
    app.click("132")
    wait(lambda: "You left O's row 111 112 113 114 open" in app.card)
    app.command(app.do.practice)
    assert app.card == "Done for today | Come back tomorrow."
    for day, days_off in (1, 2), (3, 6):
        go_to_day(day)
        app.command(app.do.practice)
        solve(app)
        app.press("Next")
        assert app.card == f"Done for today | Come back in {days_off} days."
    assert app.session.ratings.history("puzzles") == []

    with library(app) as db:
        db.execute("UPDATE mistakes SET position = 'garbled'")
    app.command(app.do.practice)
    assert "has no puzzle for you" in app.card


def test_a_game_with_no_puzzle_in_it_is_not_asked_for_again(launch):
    app = launch("qubic", '[O "novice"] 111 211 112 322 113 423')
    app.click("114")
    app.command(app.do.practice)
    wait(lambda: not app.card.startswith("Looking"))
    assert ("has no puzzle for you" in app.card, "Finish a game" in app.card) == (True, False)
    assert offers(app) == []
