import re
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction, QColor, QPalette
from PySide6.QtWidgets import (
    QApplication,
    QMenu,
    QTableView,
    QWidgetItem,
)
from shiboken6 import Shiboken

from core.views.board import accessibility
from core.views.common.theme import THEMES, current_colors, scaled
from tests.support.driver import lay_out, wait


def contrast(*colors):
    def luminance(color):
        parts = (
            c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in QColor(color).getRgbF()
        )
        return sum(
            part * weight for part, weight in zip(parts, (0.2126, 0.7152, 0.0722), strict=False)
        )

    dark, light = sorted(map(luminance, colors))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", THEMES)
def test_each_theme_is_legible_down_to_its_icons(launch, name):
    app, colors = launch("qubic"), THEMES[name]
    app.session.settings.theme.set(name)
    assert app.window.palette().window().color() == QColor(colors.window)
    for ground in colors.window, colors.surface:
        assert (
            min(
                contrast(ink, ground)
                for ink in (colors.text, colors.muted, colors.good, colors.bad)
            )
            > 4.5
        )
        assert min(contrast(ink, ground) for ink in (colors.first, colors.second)) > 3
    image = app.do.new.icon().pixmap(scaled(20)).toImage()
    assert contrast(image.pixelColor(image.rect().center()), colors.surface) > 4.5


def test_the_systems_theme_is_followed_live_unless_overridden(launch, monkeypatch):
    app, hints = launch("qubic"), QApplication.styleHints()
    for scheme, theme in (Qt.ColorScheme.Dark, "dark"), (Qt.ColorScheme.Light, "light"):
        monkeypatch.setattr(type(hints), "colorScheme", lambda _, scheme=scheme: scheme)
        hints.colorSchemeChanged.emit(scheme)
        assert current_colors() == THEMES[theme]
    app.session.settings.theme.set("dark")
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Light)
    assert current_colors() == THEMES["dark"]


def test_with_no_scheme_the_systems_palette_decides_and_the_theme_stays(launch):
    app, seen = launch("qubic"), []
    app.controller.theme.changed.connect(lambda: seen.append(current_colors()))
    for color, theme in ("#303030", "dark"), ("#e0e0e0", "light"):
        seen.clear()
        palette = QApplication.palette()
        palette.setColor(QPalette.ColorRole.Midlight, QColor(color))
        QApplication.setPalette(palette)
        lay_out()
        assert (seen, app.window.palette().window().color()) == (
            [THEMES[theme]],
            QColor(THEMES[theme].window),
        )


def test_size_and_panels_are_remembered(launch):
    app = launch("qubic")
    app.window.resize(740, 520)
    app.command(app.do.flat)
    assert not app.do.cube.isEnabled()
    app.command(app.do.side)
    app.window.close()
    app = launch("qubic")
    assert app.window.size().toTuple() == (740, 520)
    assert [part.isVisible() for part in (*app.boards, app.views.side)] == [False, True, False]
    app.command(app.do.comment)
    assert app.views.comment.widget.editor.isVisible()


def test_the_icon_beside_an_earlier_move_is_of_the_side_that_made_it(launch):
    app = launch("qubic", "111 222 333 444")
    app.pick("111 222 333")
    assert (app.banner[:14], app.session.status.banner.side) == ("After 2. X 333", "X")


def test_a_button_has_no_ellipsis(launch):
    assert launch("qubic").do.new.iconText() == "New"


def test_commands_for_other_kinds_of_game_stay_out_of_the_menus(launch):
    app = launch("qubic")

    def listed():
        return [name for name in ("pause", "step", "part") if getattr(app.do, name).isVisible()]

    assert listed() == []
    app.load('[TimeControl "300+3"]')
    assert listed() == ["pause"]
    app.load('[X "starter"] [O "starter"]')
    assert listed() == ["pause", "step"]


def test_no_two_commands_share_a_key(launch, game):
    app = launch(game)
    keys = Counter(
        key.toString() for a in app.window.findChildren(QAction) for key in a.shortcuts()
    )
    assert max(keys.values()) == 1
    for menu in app.window.menuBar(), *app.window.findChildren(QMenu):
        letters = re.findall(r"&(\w)", " ".join(action.text() for action in menu.actions()).lower())
        assert len(letters) == len(set(letters))


def test_tab_reaches_the_board_the_players_and_the_history(launch, game):
    app, reached = launch(game), set()
    for _ in range(40):
        reached.add(focus := app.window.focusWidget())
        focus.focusNextChild()
    assert reached >= {*app.boards, *app.views.players.cards.values(), app.views.moves}


def test_tab_leaves_no_wrapper_of_a_layouts_item_which_would_crash_pyside_later(launch):
    def count():
        return sum(isinstance(each, QWidgetItem) for each in Shiboken.getAllValidWrappers())

    app = launch("qubic")
    app.command(app.do.learn)
    app.press("Start")
    before = count()
    app.keys(Qt.Key.Key_Tab)
    assert count() <= before


def test_a_screen_reader_sees_and_plays_cells_and_hears_the_result(launch, monkeypatch):
    spoken = []
    monkeypatch.setattr(accessibility, "announce", lambda _, text: spoken.append(text))
    app = launch("qubic", "111 211 112 212 113 213")
    view = QAccessible.queryAccessibleInterface(app.view)
    cells = {
        view.child(n).text(QAccessible.Text.Name): view.child(n) for n in range(view.childCount())
    }
    assert len(cells) == 64
    assert {"111, X", "211, O", "114, empty"} < set(cells)
    cells["114, empty"].actionInterface().doAction("Press")
    wait(lambda: app.record.result == "X")
    assert spoken[-1].startswith("X: 114. X wins. Four in a line")


def test_the_tables_in_dialogs_keep_qts_rules(launch, game, qtmodeltester):
    app, counts = launch(game), []

    def check(dialog):
        model = dialog.findChild(QTableView).model()
        qtmodeltester.check(model)
        counts.append(model.rowCount())

    for action in app.do.key, app.do.results, app.do.shortcuts:
        app.command(action, check)
    assert counts[0] > len(app.views.ui.marks)
    assert counts[1] == len(game.levels)
    assert counts[2] > 30
