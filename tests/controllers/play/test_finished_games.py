"""Once a game has ended, its players, result, date and rating are facts."""

import shutil
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from core.engine import parse_game
from tests.controllers.library.test_my_games import in_my_games
from tests.support import TESTS
from tests.support.driver import Driver, press, wait
from tests.support.ledger import Ledger

NEARLY_WON = '[O "novice"] [XName "Zoë"] 111 343 112 431 113 132'


def listed(app):
    records = [parse_game(text).record for text in app.library]
    return [(record.seats["X"], record.seats["O"], record.result) for record in records]


def restart(launch, app):
    app.dispose()
    return launch(app.game)


def open_newest(app, *answers):
    in_my_games(app, lambda dialog: press(dialog, "Open"), *answers)


def test_choosing_a_level_after_the_end_chooses_the_next_opponent(launch):
    app = launch("qubic", NEARLY_WON)
    app.click("114")
    before, card = app.library, app.card
    app.focus()
    QTest.keyClick(app.view, Qt.Key.Key_9, Qt.KeyboardModifier.ControlModifier)
    assert (app.library, app.card, app.match.seats["O"]) == (before, card, "novice")
    assert (app.do.levels.checkedAction().data(), app.notices) == (
        "expert",
        "Your next opponent: Level 9.",
    )
    assert app.session.defaults.choices() == {"X": "human", "O": "expert"}
    app.press("Rematch")
    assert (app.match.seats, app.notices) == ({"X": "expert", "O": "human"}, "")
    assert app.library == before


def test_a_level_that_is_chosen_after_a_game_of_two_people_plays_the_rematch(launch):
    app = launch("qubic", "111 222")
    app.command(app.do.resign, "Player 2 resigns")
    app.command(app.do.levels.actions()[1])
    app.press("Rematch")
    assert (app.match.seats, app.match.state.score) == ({"X": "starter", "O": "human"}, {})


def test_sides_and_names_cannot_be_changed_after_the_end_and_a_retry_has_its_own(launch):
    app = launch("qubic", NEARLY_WON)
    app.command(app.do.resign, "Resign")
    assert not any(card.isEnabled() for card in app.views.players.cards.values())
    app.match.seat({"X": "novice", "O": "human"}, {"O": "Ann"})
    app.pick("111 343")
    app.press("Play from here")
    app.seat("O", "Guest")
    assert (app.match.people, listed(app)) == (["X", "O"], [("human", "novice", "O")])
    assert "Ann" not in app.match.text


@pytest.mark.parametrize("restarts", [False, True])
def test_each_ending_is_kept_once(launch, restarts):
    app = launch("qubic", "111 222")
    for ending in ["Player 1 resigns", "Agree", "Player 2 resigns", "Player 1 resigns", "Agree"]:
        app.command(app.do.draw if ending == "Agree" else app.do.resign, ending)
        app = restart(launch, app) if restarts else app
        app.command(app.do.undo)
        app = restart(launch, app) if restarts else app
    assert [result for *_, result in listed(app)] == ["O", "draw", "X"]


@pytest.mark.parametrize("restarts", [False, True])
def test_coming_back_to_an_ending_brings_back_its_players_notes_and_rating(launch, restarts):
    app = launch("qubic", NEARLY_WON)
    app.click("114")
    app.match.set_comment(app.match.current, "mine")
    app.command(app.do.delete_line)
    app = restart(launch, app) if restarts else app
    app.command(app.do.levels.actions()[9])
    app.click("114")
    assert (listed(app), app.match.seats["O"]) == ([("human", "novice", "X")], "novice")
    assert ("{mine}" in app.library[0], "Your first rating as X" in app.card) == (True, True)
    assert len(app.session.ratings.history("X")) == 1


def test_promoting_a_variation_leaves_the_game_in_my_games(launch):
    app = launch("qubic", NEARLY_WON)
    app.command(app.do.resign, "Resign")
    app.command(app.do.explore)
    app.click("114")
    app.command(app.do.promote)
    assert [result for *_, result in listed(app)] == ["O", "X"]
    assert [rated.score for rated in app.session.ratings.history("X")] == [0]


def test_an_earlier_releases_game_is_not_listed_twice(launch, tmp_path):
    shutil.copytree(TESTS / "samples" / "library-2", tmp_path / "data")
    app = launch("qubic")
    before = app.library
    open_newest(app)
    moves = app.moves
    app.match.set_comment(app.match.current, "later")
    app.command(app.do.undo)
    app = restart(launch, app)
    for _ in range(2):
        app.command(app.do.redo)
    assert (app.moves, listed(app)) == (moves, listed(app)[:1])
    assert parse_game(*app.library).record.tags == parse_game(*before).record.tags


def test_a_message_does_not_rename_the_players_of_a_finished_game(launch):
    app = launch("qubic", '[GameId "g1"] 111 222')
    app.command(app.do.resign, "Player 1 resigns")
    before = app.library
    QGuiApplication.clipboard().setText('[GameId "g1"] [XName "Eve"] 111 222')
    app.command(app.do.paste)
    assert app.library == before


@pytest.mark.parametrize("is_from_an_earlier_release", [False, True])
def test_two_games_with_the_same_moves_stay_two(launch, tmp_path, is_from_an_earlier_release):
    app, path = launch("qubic"), tmp_path / "all.qubic"
    for _ in range(2):
        app.load(NEARLY_WON)
        app.click("114")
    in_my_games(app, lambda dialog: press(dialog, "Export All…"), path)
    if is_from_an_earlier_release:
        lines = path.read_text("utf-8").splitlines(keepends=True)
        path.write_text("".join(line for line in lines if "GameKey" not in line), "utf-8")
    other = Driver("qubic", tmp_path / "another computer")
    for window in other, other, app:
        in_my_games(window, lambda dialog: press(dialog, "Import…"), path, "OK")
        assert len(window.library) == 2
    other.dispose()


def test_a_game_is_told_from_its_twin_in_another_file(launch, tmp_path):
    app, paths = launch("qubic"), [tmp_path / f"{name}.qubic" for name in "ab"]
    for path in paths:
        app.load(NEARLY_WON)
        app.click("114")
        app.command(app.do.save, path)
    other = Driver("qubic", tmp_path / "another computer")
    for path in *paths, *paths:
        in_my_games(other, lambda dialog: press(dialog, "Import…"), path, "OK")
    assert other.library == app.library
    other.dispose()


@pytest.mark.parametrize("hint", ["none", "before", "after, and then discarded"])
def test_a_game_that_was_left_in_my_games_is_as_helped_as_it_was(launch, hint):
    app = launch("qubic", NEARLY_WON)
    if hint == "before":
        app.full_hint()
    app.session.persister.keep_for_later()
    if hint.startswith("after"):
        app.full_hint()
    app.command(app.do.new, "Play")
    app = restart(launch, app)
    open_newest(app)
    app.click("114")
    is_rated = hint == "none"
    assert (len(app.session.ratings.history("X")), "Only whole games" in app.card) == (
        is_rated,
        not is_rated,
    )
    assert listed(app) == [("human", "novice", "X")]


def test_going_back_to_the_state_that_my_games_has_is_a_kind_of_undo(launch):
    app = launch("qubic", NEARLY_WON)
    app.session.persister.keep_for_later()
    app.click("444")
    app.dispose(keep_game=False)
    app = launch("qubic")
    open_newest(app)
    app.click("114")
    assert (app.session.ratings.history("X"), "Only whole games" in app.card) == ([], True)


def test_a_game_that_goes_on_from_a_saved_copy_is_another(launch, tmp_path):
    app, path = launch("qubic", NEARLY_WON), tmp_path / "game.qubic"
    app.session.persister.keep_for_later()
    app.command(app.do.save, path)
    app.click("114")
    app = launch("qubic", path=path)
    app.command(app.do.levels.actions()[9])
    app.click("114")
    assert listed(app) == [("human", "novice", "X"), ("human", "expert", "X")]


def test_the_card_of_a_reopened_game_says_that_it_was_rated(launch):
    app = launch("qubic", NEARLY_WON)
    app.click("114")
    app.command(app.do.new, "Play")
    open_newest(app)
    assert "Your first rating as X" in app.card


@pytest.mark.parametrize("seed", range(3))
def test_no_order_of_commands_and_restarts_changes_a_finished_game(launch, seed):
    rng, ledger, app = Random(seed), Ledger(), launch("qubic", NEARLY_WON)

    def answer(dialog):
        wanted = (
            "Resign",
            "Player 1 resigns",
            "Player 2 resigns",
            "Agree",
            "Don't Save",
            "Play",
            "Open",
        )
        buttons = dialog.findChildren(QAbstractButton)
        if found := [b for b in buttons if b.text().replace("&", "") in wanted and b.isEnabled()]:
            rng.choice(found).click()

    def begin_again():
        if app.controllers.saver.may_discard():
            app.load(NEARLY_WON)

    names = ["undo"] * 4 + ["resign", "redo", "back", "last", "play_from"] * 2
    names += ["draw", "promote", "delete_line", "explore", "leave"]
    steps = {
        lambda: app.command(getattr(app.do, rng.choice(names))): 14,
        lambda: app.click(rng.choice(["114", "114", "222"])): 6,
        lambda: app.command(rng.choice(app.do.levels.actions()[1:5])): 1,
        lambda: app.match.set_comment(app.match.shown, str(rng.random())): 1,
        lambda: app.seat_anyone(rng): 1,
        lambda: app.session.persister.keep_for_later(): 1,
        lambda: app.library and open_newest(app): 1,
        begin_again: 1,
    }
    for number in range(1, 301):
        app.fallback = answer
        rng.choices(list(steps), list(steps.values()))[0]()
        wait(lambda app=app: not (app.match.people and app.session.referee.thinking))
        app.session.referee.hold_computers()
        ledger.check(app)
        app = restart(launch, app) if number % 25 == 0 else app
    assert {is_rated for _, is_rated in ledger.known.values()} == {True, False}
