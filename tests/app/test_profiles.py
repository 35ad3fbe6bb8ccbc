"""Several people at one computer, and backing all of them up."""

import shutil
import sqlite3
from contextlib import closing

import psutil
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit
from shiboken6 import isValid

from core.engine import parse_game
from core.views.common.status_line import StatusLine
from core.views.game_page import GamePage
from tests.controllers.play.test_finished_games import NEARLY_WON
from tests.support import TESTS
from tests.support.disks import full_disk, posix
from tests.support.driver import LEFT, Driver, lay_out, press, wait

WON = "111 211 112 212 113 213 114"


def named(name, picture=None):
    def answer(dialog):
        dialog.findChild(QLineEdit).setText(name)
        if picture:
            press(dialog, picture)
        press(dialog, "OK")

    return answer


def from_menu(app, *texts, answers=()):
    app.answers += answers
    QTest.mouseClick(app.views.top_bar.profile, LEFT)
    for text in texts:
        app.choose(text)
    app.session.referee.reply_ms = 0
    app.focus()
    lay_out()


def add(app, name, picture=None):
    from_menu(app, "Add a Profile…", answers=[named(name, picture)])


def names(app):
    return [profile.name for profile in app.household.present]


def win(app):
    app.load(NEARLY_WON)
    app.click("114")


def test_someone_who_plays_alone_is_never_asked_and_gets_no_new_file(launch):
    app = launch("qubic")
    win(app)
    assert app.window.close()
    assert {path.name for path in app.household.folder.path.iterdir()} == {
        "autosave",
        "library.sqlite3",
        "settings.json",
    }


def test_each_profile_has_its_own_games_rating_lessons_level_and_unfinished_game(launch):
    app = launch("qubic")
    win(app)
    app.session.progress.mark_finished("first-steps")
    app.command(app.do.new, "Play")
    app.command(app.do.levels.actions()[3])
    app.click("222")
    app.wait_for_turn()
    moves = app.moves

    def own_things():
        session = app.session
        rated, learnt = session.ratings.history("X"), session.progress.has_finished("first-steps")
        return len(app.library), len(rated), learnt, session.defaults.opponent(), app.moves

    add(app, "Ben", "Frog")
    assert (own_things(), app.players[0]) == ((0, 0, False, "match", []), "Ben")
    assert (app.views.players.cards["X"].picture, app.notices[:6]) == ("frog", "New to")
    assert app.notices.endswith("belong to Player 1.")
    from_menu(app, "Play as Player 1")
    assert (own_things(), app.window.focusWidget() is app.view) == (
        (1, 1, True, "beginner", moves),
        True,
    )


def test_a_switch_keeps_both_games_and_leaves_nothing_of_the_last_profile_running(launch):
    app = launch("foxgeese", "b1-c2")
    app.play("e8-d7")
    app.command(app.do.qubic)
    app.load('[O "master"] 112')
    wait(lambda: app.session.engine.process_id)
    worker, pages = psutil.Process(app.session.engine.process_id), app.window.findChildren(GamePage)
    add(app, "Ben")
    app.session.settings.theme.set("dark")
    app.command(app.do.rules, "Close")
    app.window.resize(1500, 900)
    assert (worker.is_running(), any(map(isValid, pages))) == (False, False)
    assert len(app.window.findChildren(GamePage)) == 1
    from_menu(app, "Play as Player 1")
    app.command(app.do.foxgeese)
    assert app.moves == ["b1-c2", "e8-d7"]


@posix
def test_a_switch_asks_about_a_game_that_cannot_be_kept(launch):
    app = launch("qubic", '[X "human"]')
    ben = app.household.add("Ben", "")
    with full_disk():
        app.click("111")
        app.answers.append("Cancel")
        assert not app.controller.use_profile(ben)
    assert (app.data.profile.name, app.moves) == ("Player 1", ["111"])


def test_the_next_launch_has_the_last_profile_and_the_flag_names_or_makes_another(launch):
    add(launch("qubic"), "Ben")
    assert launch("foxgeese").players[0] == "Ben"
    assert launch("qubic", profile="Zoë").players[0] == "Zoë"
    app = launch("qubic", profile=" ben")
    assert (app.players[0], names(app)) == ("Ben", ["Player 1", "Ben", "Zoë"])


@pytest.mark.parametrize(
    "name", ["<b>R&D</b>", "../..", "CON", "名前 🦊", '"] [O "master', "a[*]\\"]
)
def test_any_text_can_be_a_name(launch, name):
    app = launch("qubic")
    add(app, name)
    assert (app.players[0], parse_game(app.match.text).tree.name("X")) == (name, name)
    assert app.data.folder.path.parent == app.household.folder.path / "profiles"
    assert app.window.windowHandle().title().startswith(f"{name} v Level")


@pytest.mark.parametrize("name", ["", " BEN ", "x" * 61])
def test_a_name_that_cannot_be_used_is_refused_in_the_dialog(launch, name):
    def answer(dialog):
        named(name)(dialog)
        said.append((dialog.isVisible(), dialog.findChild(StatusLine).text()))

    app, said = launch("qubic", profile="Ben"), []
    from_menu(app, "Add a Profile…", answers=[answer])
    ((is_open, reason),) = said
    assert (is_open, len(reason) > 10, names(app)) == (True, True, ["Player 1", "Ben"])


def test_a_new_name_reaches_the_game_in_progress_and_no_finished_one(launch):
    app = launch("qubic", profile="Zoë")
    win(app)
    before = app.library
    app.command(app.do.new, "Play")
    from_menu(app, "Change My Name or Picture…", answers=[named("Zed", "Owl")])
    assert (app.players[0], app.views.players.cards["X"].picture, app.library) == (
        "Zed",
        "owl",
        before,
    )


@pytest.mark.parametrize("how", ["undo", "menu", "flag"])
@pytest.mark.parametrize("name", ["Player 1", "Ben"])
def test_a_removed_profile_comes_back_whole(launch, name, how):
    launch("qubic", profile="Ben").dispose()
    app = launch("qubic", profile=name)
    win(app)
    before = app.library
    from_menu(app, f"Remove {name}")
    assert (name in names(app), app.library) == (False, [])
    if how == "undo":
        press(app.views.notices, "Undo")
    elif how == "menu":
        from_menu(app, "Bring Back", name)
    else:
        app = launch("qubic", profile=name)
    assert (app.data.profile.name, app.library, "removed" in app.notices) == (name, before, False)


@pytest.fixture
def pair(launch):
    """Ann's window, with a game between her and Ben."""
    launch("qubic", profile="Ben").dispose()
    app = launch("qubic", profile="Ann")
    app.seat("O", "Ben")
    return app


def test_a_game_between_two_profiles_is_in_both_libraries_and_no_other(pair, start):
    pair.click(*WON.split())
    assert (pair.card[:8], len(pair.library)) == ("Ann wins", 1)
    assert [start("qubic", profile=name).library for name in ("Ben", "Player 1")] == [
        pair.library,
        [],
    ]


def test_such_a_game_is_left_by_one_and_finished_by_the_other(pair):
    pair.click(*WON.split()[:4])
    from_menu(pair, "Play as Ben")
    assert "for both players" in pair.notices
    pair.command(pair.do.my_games)
    pair.press("Open")
    pair.click(*WON.split()[4:])
    results = [parse_game(text).record.result for text in pair.library]
    games = pair.library
    from_menu(pair, "Play as Ann")
    assert (results, pair.library, pair.moves) == (["X"], games, [])


def test_it_waits_for_a_library_that_is_in_use(pair, start):
    ben = start("qubic", profile="Ben")
    ben.session.progress.mark_finished("any")
    with closing(sqlite3.connect(ben.data.library.path, isolation_level=None)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        pair.click(*WON.split())
        games = pair.library
        pair.dispose()
    assert start("qubic", profile="Ben").library == games


def test_a_new_name_does_not_part_a_profile_from_its_games(pair, start):
    pair.click(*WON.split()[:-1])
    pair.household.change(pair.household.present[1], name="Benjamin")
    pair.click("114")
    pair.press("Rematch")
    assert (pair.players, pair.session.defaults.tree().name("O")) == (
        ["Benjamin", "Ann"],
        "Benjamin",
    )
    pair.click(*WON.split())
    assert len(start("qubic", profile="Benjamin").library) == 2


@pytest.mark.parametrize(
    ("name", "day", "is_bens"),
    [("bEN", "2999", False), ("bEN", "2001", True), ("benjamin", "2999", True)],
)
def test_a_former_name_holds_only_for_the_games_of_its_time(pair, name, day, is_bens):
    pair.household.change(pair.household.present[1], name="Benjamin")
    tree = parse_game(f'[XName "Ann"] [OName "{name}"] [Date "{day}.01.01"] 111').tree
    assert bool(pair.data.partners_in(tree)) == is_bens


def test_a_game_that_the_other_has_finished_is_not_kept_again_unfinished(pair, launch):
    pair.click(*WON.split()[:4])
    pair.command(pair.do.new, "Don't Save", "Cancel")
    ben = launch("qubic", profile="Ben")
    ben.command(ben.do.my_games)
    ben.press("Open")
    ben.click(*WON.split()[4:])
    pair.command(pair.do.new, "Play")
    assert (len(pair.library), pair.library) == (1, ben.library)


def test_someone_elses_file_is_not_taken_for_the_profiles_own_game(launch):
    app = launch("qubic", f'[O "novice"] [XName "Bob"] {WON}', profile="Ann")
    assert (app.card[:8], app.views.players.cards["X"].picture) == ("Bob wins", "guest")
    app.press("Rematch")
    assert app.players[1] == "Ann"


def test_against_the_computer_a_game_is_the_open_profiles(pair):
    pair.seat("X", "Level 1 · Starter")
    assert pair.players == ["Level 1 · Starter", "Ann"]


@pytest.mark.parametrize("sample", ["format-1", "format-2/data"])
def test_what_was_stored_before_profiles_is_the_first_one_whole(launch, tmp_path, sample):
    def everything(app):
        settings, progress = app.session.settings, app.session.progress
        return app.library, app.written, dict(progress.counts), settings.seats.value

    shutil.copytree(TESTS / "samples" / sample, tmp_path / "data")
    app = launch("qubic")
    before, name = everything(app), app.data.profile.name
    assert (name, bool(before[2])) == ("" if sample == "format-1" else "Zoë", True)
    add(app, "Ben")
    assert everything(app) == ([], "", {}, {})
    from_menu(app, f"Play as {name or 'Player 1'}")
    assert everything(app) == before


def in_settings(app, button, *answers):
    def answer(dialog):
        app.fallback = lambda waiting: wait(waiting.isHidden)
        press(dialog, button)

    app.command(app.do.settings, answer, *answers)


def test_settings_backs_up_everything_and_restores_it_elsewhere_once(pair, tmp_path):
    pair.click(*WON.split())
    pair.session.settings.theme.set("dark")
    in_settings(pair, "Back Up…", path := tmp_path / "all.zip", "OK")
    other = Driver("qubic", tmp_path / "another computer")
    for _ in range(2):
        in_settings(other, "Restore…", path, "OK")
        assert names(other) == ["Player 1", "Ben", "Ann"]
    assert other.session.settings.theme.value == "dark"
    assert "was here already" in other.messages[-1]
    from_menu(other, "Play as Ben")
    assert other.library == pair.library
    other.dispose()


def test_settings_says_why_an_archive_is_refused(launch, tmp_path):
    (path := tmp_path / "notes.zip").write_text("Not an archive")
    app = launch("qubic", "111")
    in_settings(app, "Restore…", path, "OK")
    assert (app.messages[-1].startswith("“notes.zip” could not be restored.\n\n"), app.moves) == (
        True,
        ["111"],
    )
