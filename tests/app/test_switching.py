"""Both games in one window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.views.board import accessibility
from tests.support.disks import full_disk, posix
from tests.support.driver import lay_out, wait


def switch(app):
    app.command(app.do.foxgeese if app.key == "qubic" else app.do.qubic)


@pytest.fixture
def both(launch):
    """A window that shows Fox and Geese, with an unsaved move in each game."""
    app = launch("qubic", '[X "human"]')
    app.click("111")
    switch(app)
    app.load('[Geese "human"]')
    app.play("b1-c2")
    return app


def test_the_games_change_in_place_and_each_keeps_its_own(both):
    shown = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
    assert (shown, both.window.windowTitle()) == (
        [both.window],
        "Player 1 v Player 2[*] — Fox and Geese",
    )
    foxgeese = both.views
    switch(both)
    assert (both.moves, both.window.windowTitle()) == (["111"], "Player 1 v Player 2[*] — Qubic")
    assert (both.view.isVisible(), foxgeese.board.isVisible()) == (True, False)
    assert both.window.focusWidget() is both.view
    switch(both)
    assert (both.moves, both.views) == (["b1-c2"], foxgeese)


def test_keys_menus_and_buttons_are_those_of_the_game_on_show(both):
    both.keys(Qt.Key.Key_Escape)
    QTest.keyClick(both.view, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    menus = [action.menu() for action in both.window.menuBar().actions()]
    assert (both.moves, [menu.title() for menu in menus if both.do.undo in menu.actions()]) == (
        [],
        ["&Game"],
    )
    both.press("Qubic")
    assert (both.moves, len(both.window.menuBar().actions())) == (["111"], len(menus))
    both.press("Undo")
    assert both.moves == []


def test_the_game_out_of_sight_waits_and_is_silent(launch, monkeypatch):
    app, spoken = launch("qubic", '[TimeControl "60"] [O "novice"] 111'), []
    qubic = app.session
    switch(app)
    app.wait_until_idle()
    monkeypatch.setattr(accessibility, "announce", lambda _, text: spoken.append(text))
    qubic.notices.post("For Qubic alone")
    assert (qubic.match.current.ply, qubic.referee.thinking, qubic.clock.running) == (
        1,
        False,
        None,
    )
    assert ("For Qubic" in app.notices, spoken) == (False, [])
    switch(app)
    wait(lambda: len(app.moves) == 2)
    assert "X: 111" in spoken[0]


def test_a_game_that_was_left_behind_comes_back_when_it_is_first_shown(launch):
    launch("foxgeese", "b1-c2 e8-d7").dispose()
    app = launch("qubic")
    switch(app)
    assert (app.moves, app.notices) == (
        ["b1-c2", "e8-d7"],
        "Your last game is back, just as you left it.",
    )


def test_closing_asks_about_the_game_on_show_and_keeps_the_other(both, launch):
    both.command(both.do.quit, "Don't Save")
    assert not both.window.isVisible()
    assert (launch("qubic").moves, launch("foxgeese").moves) == (["111"], [])


def test_cancelling_the_close_keeps_both(both):
    both.command(both.do.quit, "Cancel")
    switch(both)
    both.click("222")
    assert both.moves == ["111", "222"]


@posix
def test_closing_shows_the_other_game_and_asks_if_it_cannot_be_kept(both):
    with full_disk():
        both.command(both.do.quit, "Don't Save", "Cancel")
    assert (both.window.isVisible(), both.key, both.moves) == (True, "qubic", ["111"])
    assert both.window.focusWidget() is both.view


def test_a_kill_keeps_both(both, launch):
    both.dispose()
    assert (launch("qubic").moves, launch("foxgeese").moves) == (["111"], ["b1-c2"])


@pytest.mark.parametrize("how", ["open", "drop", "paste", "launch"])
def test_a_file_or_paste_of_the_other_game_opens_in_place(launch, tmp_path, how):
    (path := tmp_path / "misnamed.qubic").write_text(text := "h1-g2 e8-d7")
    app = launch("qubic", path=path if how == "launch" else None)
    if how == "open":
        app.command(app.do.open, path)
    elif how == "drop":
        app.window.dropped.emit(path)
    elif how == "paste":
        QGuiApplication.clipboard().setText(text)
        app.command(app.do.paste)
    lay_out()
    assert (app.key, app.moves, app.view.isVisible()) == ("foxgeese", text.split(), True)


def test_a_file_of_the_other_game_asks_about_that_game_alone(both, tmp_path):
    (path := tmp_path / "game.qubic").write_text("444")
    both.answers.append("Cancel")
    both.window.dropped.emit(path)
    wait(lambda: not both.answers)
    assert (both.key, both.moves) == ("qubic", ["111"])
    switch(both)
    assert both.moves == ["b1-c2"]


def test_a_pasted_answer_finds_the_other_games_unfinished_game(launch):
    names = '[GeeseName "Ann"] [FoxName "Ben"]'
    launch("foxgeese", f"{names} b1-c2").dispose()
    app = launch("qubic")
    QGuiApplication.clipboard().setText(f"{names} b1-c2 e8-d7")
    app.command(app.do.paste)
    assert (app.moves, app.banner.endswith("The answer is 1. Fox e8-d7.")) == (
        ["b1-c2", "e8-d7"],
        True,
    )


def test_the_theme_and_a_trouble_with_the_folder_belong_to_both(both):
    both.session.settings.theme.set("dark")
    both.data.folder.warn(both.data.folder.path, "No room")
    switch(both)
    assert (both.session.settings.theme.value, "No room" in both.notices) == ("dark", True)
    both.press("Dismiss")
    switch(both)
    assert "No room" not in both.notices


def test_a_lesson_comes_back_with_its_card(both):
    both.command(both.do.learn)
    both.press("Start")
    switch(both)
    both.command(both.do.side)
    switch(both)
    assert both.views.card.isVisible()


def test_every_change_of_game_is_spoken_and_only_as_it_is(launch, monkeypatch):
    launch("foxgeese", "b1-c2").dispose()
    app, spoken = launch("qubic", "111"), []
    monkeypatch.setattr(accessibility, "announce", lambda _, text: spoken.append(text))
    for move in ["Geese: b1-c2", "X: 111"] * 2:
        spoken.clear()
        switch(app)
        wait(lambda: spoken)
        assert spoken[0].startswith(move)


def test_a_cancelled_close_leaves_the_window_as_it_was(both):
    both.command(both.do.learn)
    both.press("Start")
    both.command(both.do.side)
    both.command(both.do.quit, "Cancel")
    assert both.views.side.isHidden()
