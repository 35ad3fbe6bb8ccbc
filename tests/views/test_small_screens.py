"""The sizes are what is left for a window's contents beside a task bar and under a title bar."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QLabel, QScrollArea

from core.views.friend import dialogs
from tests.support.driver import lay_out, wait

GAMES = {
    "qubic": "111 211 112 {Two in a row.} 212 113 213 114",
    "foxgeese": "h1g2 e8d7 f1e2 {A gap.} d7e6 d1c2 e6d5 b1a2 d5e4 a2b3 e4f3",
}


@pytest.fixture(params=[(800, 520), (910, 430)], ids=["800x600", "1366x768 at 150%"])
def size(request):
    return QSize(*request.param)


def test_every_mode_fits_and_shows_some_moves(launch, game, size):
    app = launch(game, f'[TimeControl "300+3"] {GAMES[game.key]}')
    do, moves = app.do, app.views.moves
    app.window.resize(size)
    for action in do.back, do.review, do.explorer, do.puzzles, do.learn, do.set_up:
        action.trigger()
        wait(lambda: not app.card.startswith("Reviewing"))
        lay_out()
        assert app.window.size() == size
        assert not moves.isVisible() or moves.viewport().height() >= 3 * moves.rowHeight(0)
        assert app.boards[0].cell_rect(1).height() >= 16


def test_the_board_gives_way_to_every_strip_at_once(launch, game, size):
    app = launch(game, '[TimeControl "300+3"]')
    app.window.resize(size)
    app.session.notices.post("A notice")
    app.do.verdicts.trigger()
    lay_out()
    assert app.window.size() == size


def test_every_dialog_fits(launch, game, size, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: size + QSize(0, 32))
    monkeypatch.setattr(dialogs, "own_addresses", lambda: ["127.0.0.1"])
    app, sizes = launch(game), []
    names = "new", "names", "invite", "join", "my_games", "results", "key", "rules", "shortcuts"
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


@pytest.mark.parametrize(("height", "is_large"), [(430, False), (780, True)])
def test_a_lessons_words_get_the_room_before_the_list_of_lessons(launch, game, height, is_large):
    app = launch(game)
    app.window.resize(910, height)
    app.command(app.do.learn)
    app.session.settings.theme.set("dark")
    lay_out()
    card = app.views.card
    assert card.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    assert (card.text.font().pointSizeF() > card.font().pointSizeF()) == is_large
