"""The sizes are what is left for a window's contents beside a task bar and under a title bar."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QAbstractButton, QLabel

from core.views.friend import place_choice
from tests.support.driver import lay_out, wait

GAMES = {
    "qubic": "111 211 112 {Two in a row.} 212 113 213 114",
    "foxgeese": "h1g2 e8d7 f1e2 {A gap.} d7e6 d1c2 e6d5 b1a2 d5e4 a2b3 e4f3",
}


@pytest.fixture(
    params=[(800, 520), (910, 430), (720, 430)], ids=["800x600", "1366x768 at 150%", "smallest"]
)
def size(request):
    return QSize(*request.param)


def test_every_mode_fits_and_shows_some_moves(launch, game, size):
    app = launch(game, f'[TimeControl "300+3"] {GAMES[game.key]}')
    do, moves = app.do, app.views.moves
    app.window.resize(size)
    for action in do.back, do.review, do.explore, do.daily, do.learn, do.my_games, do.set_up:
        action.trigger()
        wait(lambda: not app.card.startswith("Reviewing"))
        lay_out()
        assert app.window.size() == size
        assert not moves.isVisible() or moves.viewport().height() >= 3 * moves.rowHeight(0)
        assert app.boards[0].cell_rect(1).height() >= 16
        assert app.views.side.width() < 0.32 * size.width()
        for button in app.views.findChildren(QAbstractButton):
            if (
                button.isVisible()
                and button.text()
                and getattr(button, "toolButtonStyle", None) is None
            ):
                lines = button.text().replace("&", "").splitlines()
                assert button.width() >= max(map(button.fontMetrics().horizontalAdvance, lines))
        assert app.views.top_bar.layout().sizeHint().width() <= size.width()


def test_every_dialog_fits(launch, game, size, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: size + QSize(0, 32))
    monkeypatch.setattr(place_choice, "own_addresses", lambda: ["127.0.0.1"])
    app, sizes = launch(game), []
    names = "new", "settings", "invite", "join", "results", "key", "rules", "shortcuts"
    for name in names:
        app.command(getattr(app.do, name), lambda dialog: sizes.append(dialog.size()))
    assert [each.boundedTo(size) for each in sizes] == sizes
    assert len(sizes) == len(names)


def test_a_heading_that_is_too_long_ends_in_an_ellipsis(launch):
    app = launch("qubic", f'[XName "{"Wilhelmina " * 5}"] [X "human"] [O "human"]')
    app.window.resize(800, 520)
    lay_out()
    title = app.views.banner.title
    shown = QLabel.text(title)
    assert shown.endswith("…")
    assert title.fontMetrics().horizontalAdvance(shown) <= title.width()
    assert title.accessibleName().endswith("to move, as X")


def test_a_lessons_first_card_needs_no_scrolling(launch, game, size):
    app = launch(game)
    app.window.resize(size)
    app.command(app.do.learn)
    app.press("Start")
    lay_out()
    assert app.views.side.area.verticalScrollBar().maximum() == 0
