"""The frame of the window: menus, pages, the side panel, and the size of text."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from core.engine import parse_game
from core.engine.rules.results import Ending
from core.model.common.settings import SharedSettings
from core.model.household import Household
from core.views.common.menus import Section
from core.views.common.theme import THEMES, current_colors
from core.views.common.words import level_title
from tests.controllers.play.test_finished_games import NEARLY_WON
from tests.support.driver import lay_out, press, wait
from tests.views.test_small_screens import GAMES

LOST = '[O "novice"] 444 111 343 112 431 113'


def board_place(app):
    lay_out()
    return [(view.mapTo(app.window, QPoint()), view.size()) for view in app.boards]


def test_a_launch_has_six_menus_a_ready_board_and_says_who_plays(launch, game):
    app = launch(game, newcomer=True)
    titles = [action.text() for action in app.window.menuBar().actions()]
    assert titles == ["&File", "&Game", "&Level", "&Coach", "&View", "&Help"]
    assert (app.scene.state.playable, app.view.hasFocus()) == (True, True)
    assert app.banner.endswith(str(app.views.ui.aims[game.sides[0]]))
    level = level_title(game, app.match.seats[game.sides[1]])
    assert (app.players, app.do.levels.checkedAction().text()) == (
        ["You", level],
        f"&Automatic — now {level}",
    )
    assert app.window.windowTitle().startswith("You v Level ")


def test_the_level_menu_is_one_numbered_ladder(launch, game):
    app = launch(game)
    menu = app.views.menus.menu_of(Section.LEVELS)
    _, *levels = (action for action in menu.actions() if not action.isSeparator())
    assert [(action.text().split()[0], action.data(), action.menu()) for action in levels] == [
        (str(number), level.name, None) for number, level in enumerate(game.levels, 1)
    ]


def test_a_child_gets_to_a_result_a_review_and_a_lesson_without_a_menu(launch):
    app = launch("qubic", LOST)
    app.click("132")
    wait(lambda: app.card.startswith("Level 5 wins | O had three in a line"))
    app.press("Review the game")
    wait(lambda: app.session.reviewer.review)
    assert (app.match.shown.move, app.scene.state.hint) == tuple(
        map(app.game.parse_move, ("132", "114"))
    )
    app.press("Learn")
    app.press("Start")
    assert app.card.startswith("The aim")
    app.press("Play")
    assert (app.views.graph.isVisible(), len(app.moves)) == (True, 8)


def test_a_win_offers_the_next_level_and_a_loss_the_same(launch):
    app = launch("qubic", NEARLY_WON)
    app.session.settings.level.set("novice")
    app.click("114")
    assert (app.card[:8], app.caption) == ("You win!", "★ Your first win against Level 5 as X")
    app.press("Play Level 6")
    app.click("111")
    app.command(app.do.resign, "Resign")
    app.press("Play again")
    assert (app.match.seats, app.moves) == ({"X": "human", "O": "casual"}, [])


def test_the_ladder_never_leads_to_a_side_that_cannot_be_beaten(launch):
    app = launch("qubic", '[X "expert"] 444 111 343 112 431 113 132')
    app.session.settings.level.set("expert")
    app.click("114")
    app.press("Play again")
    assert app.match.seats["X"] == "expert"


def test_share_on_the_result_copies_the_game(launch):
    app = launch("qubic", NEARLY_WON)
    app.click("114")
    app.press("Share", lambda dialog: (press(dialog, "Text"), press(dialog, "Copy")))
    assert parse_game(QGuiApplication.clipboard().text()).tree.record().moves == app.record.moves


def test_a_review_goes_through_the_players_own_mistakes_one_at_a_time(launch):
    app = launch("qubic", '[O "novice"] 111 211 112 212 113 213 444 343 434 214')
    app.command(app.do.review)
    wait(lambda: app.session.reviewer.review)
    seen = []
    for _ in app.session.reviewer.mistakes:
        seen.append(app.match.shown.ply)
        app.press("Next mistake")
    assert ({7, 9} <= set(seen), [ply % 2 for ply in seen], app.match.shown.ply) == (
        True,
        [1] * len(seen),
        seen[0],
    )
    app.keys(Qt.Key.Key_Escape)
    assert (app.match.browsing, app.card[:12]) == (False, "Level 5 wins")


@pytest.mark.parametrize("size", [(800, 520), (1120, 780)])
def test_the_board_never_moves_whatever_is_said(launch, game, size):
    app = launch(game, newcomer=True)
    app.window.resize(*size)
    wait(lambda: app.controller.theme.is_settled)
    before, do = board_place(app), app.do
    app.load('[TimeControl "300+3"] ' + GAMES[game.key].rpartition(" ")[0])
    app.session.notices.post("A long notice. " * 20 + "/a/path" * 30)
    for action in (
        do.threats,
        do.hint,
        do.back,
        do.review,
        do.explore,
        do.show_win,
        do.daily,
        do.set_up,
    ):
        action.trigger()
        assert board_place(app) == before
    app.command(do.play)
    app.command(do.explore)
    app.match.conclude(Ending(game.sides[0], "resignation"))
    assert board_place(app) == before


def test_a_notice_is_seen_on_every_page_and_without_the_side_panel(launch):
    app = launch("qubic")
    app.data.notices.post("Seen")
    for action in app.do.learn, app.do.my_games, app.do.play, app.do.side, app.do.side:
        app.command(action)
        assert app.views.notices.isVisible()


def test_a_notice_about_a_game_does_not_outlive_it(launch):
    app = launch("qubic", "111")
    app.session.notices.post("About this game")
    app.data.notices.post("About the library")
    app.command(app.do.new, "Play")
    assert app.notices == "About the library"


def test_show_threats_says_so_when_there_are_none(launch):
    app = launch("qubic", "111 222")
    app.command(app.do.threats)
    wait(lambda: app.views.legend.remark.startswith("No threats"))
    app.command(app.do.threats)
    assert app.views.legend.remark == ""


@pytest.mark.parametrize("place", ["moves", "player"])
def test_a_move_is_typed_wherever_the_keyboard_is(launch, place):
    app = launch("qubic", "111 222")
    widget = app.views.moves if place == "moves" else app.views.players.cards["X"]
    app.keys("3", "3", "3", Qt.Key.Key_Return, to=widget)
    assert app.moves == ["111", "222", "333"]


def test_a_taken_cell_is_named_once(launch):
    app = launch("qubic", "111 222")
    app.keys("222", Qt.Key.Key_Return)
    assert app.banner.endswith("| Cell 222 is taken.")


def text_heights(app):
    lay_out()
    views = app.views
    parts = views.banner.title, views.players.cards["X"].name, views.moves, app.window.menuBar()
    return [part.fontMetrics().height() for part in parts] + [views.moves.rowHeight(0)]


def test_text_grows_with_ctrl_plus_and_is_remembered(launch):
    app = launch("qubic", "111")
    app.window.resize(990, 700)
    wait(lambda: app.controller.theme.is_settled)
    usual = text_heights(app)
    for keys in "Ctrl++", "Ctrl+=", "Ctrl++":
        QTest.keySequence(app.view, QKeySequence(keys))
    larger = text_heights(app)
    assert all(after > 1.3 * before for before, after in zip(usual, larger, strict=True))
    assert (app.window.size().toTuple(), launch("qubic").session.settings.text_size.value) == (
        (990, 700),
        150,
    )


def test_text_grows_with_the_window(launch):
    app = launch("qubic", "111")
    usual = text_heights(app)
    app.window.resize(1920, 1040)
    wait(lambda: app.controller.theme.is_settled)
    assert all(
        after > 1.25 * before for before, after in zip(usual, text_heights(app), strict=True)
    )


def test_f11_goes_to_full_screen_and_back(launch):
    app = launch("qubic")
    for is_full in True, False:
        app.keys(Qt.Key.Key_F11)
        assert (app.window.isFullScreen(), app.do.full_screen.isChecked()) == (is_full, is_full)


def test_settings_take_effect_at_once_and_are_kept(launch):
    def choose(dialog):
        dialog.findChildren(QComboBox)[0].setCurrentText("Dark")
        QTest.keyClick(dialog.findChild(QCheckBox), Qt.Key.Key_Space)
        assert current_colors() == THEMES["dark"]

    app = launch("qubic")
    app.session.settings.sounds.value = True
    app.command(app.do.settings, choose)
    household = Household(app.household.folder.path)
    stored = SharedSettings(household.settings_file)
    assert (stored.theme.value, stored.sounds.value) == ("dark", False)


def test_commands_on_another_page_leave_the_waiting_game_alone(launch):
    app = launch("qubic", '[O "novice"] 111 222')
    for page in app.do.daily, app.do.my_games:
        app.command(page)
        for action in app.do.levels.actions()[1], app.do.review, app.do.explore, app.do.undo:
            app.command(action)
    assert (app.match.seats["O"], app.match.state.assisted, len(app.moves)) == ("novice", False, 2)


def test_a_card_says_at_once_that_a_game_is_no_longer_rated(launch):
    app = launch("qubic", '[O "novice"] 111 222')
    app.command(app.do.levels.actions()[1])
    assert app.views.players.cards["X"].about.text() == "Not rated"


def test_a_running_clock_is_never_hidden(launch):
    app = launch("qubic")
    app.command(app.do.side)
    app.load('[TimeControl "60"] 111')
    app.command(app.do.side)
    assert len(app.clocks) == 2


@pytest.mark.parametrize("page", ["play", "learn", "puzzles", "my_games", "review"])
@pytest.mark.parametrize(
    "modifier", [Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier]
)
def test_tab_reaches_every_control_of_every_page(launch, page, modifier):
    app, reached = launch("qubic", NEARLY_WON), []
    app.click("114")
    app.command(getattr(app.do, page))
    app.wait_until_idle()
    lay_out()
    controls = {
        widget
        for widget in app.views.findChildren(QWidget)
        if widget.isVisible() and widget.isEnabled() and not widget.focusProxy()
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    }
    for _ in controls:
        QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Tab, modifier)
        reached.append(app.window.focusWidget())
    assert set(reached) == controls


def test_tab_goes_from_the_board_to_the_next_step_and_enter_goes_on_in_a_lesson(launch):
    app = launch("qubic", NEARLY_WON)
    app.click("114")
    app.keys(Qt.Key.Key_Tab)
    assert app.window.focusWidget().text() == app.session.status.card.next_step.label
    app.command(app.do.learn)
    app.press("Start")
    app.keys(Qt.Key.Key_Return)
    assert app.caption.startswith("Step 2")


def test_the_settings_dialog_grows_with_its_own_text(launch):
    def enlarge(dialog):
        box = dialog.findChildren(QComboBox)[1]
        box.setCurrentText("150%")
        lay_out()
        assert box.height() >= box.sizeHint().height()
        assert dialog.height() >= dialog.heightForWidth(dialog.width())

    app = launch("qubic")
    app.command(app.do.settings, enlarge)
