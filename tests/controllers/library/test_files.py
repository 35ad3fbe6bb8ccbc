import sys
from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QTextDocumentFragment,
)
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from core.engine import format_game, parse_game, read_game
from tests.support import random_game
from tests.support.disks import full_disk, posix
from tests.support.driver import LEFT, lay_out, wait

# Newer versions of Qt prefer a QPointF, which older ones do not accept.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")


@pytest.fixture
def app(launch):
    """A game with one unsaved move."""
    app = launch("qubic", '[X "human"]')
    app.click("111")
    return app


def drop(app, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    details = QPoint(9, 9), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    for kind in QDragEnterEvent, QDropEvent:
        QApplication.sendEvent(app.window, kind(*details))
    lay_out()
    wait(lambda: not app.answers)


@pytest.mark.parametrize("answer", ["save", "discard", "cancel", "save cancelled", "save fails"])
@pytest.mark.parametrize("request_", ["new", "open", "quit", "close", "paste", "drop"])
def test_every_path_through_the_save_prompt(app, tmp_path, request_, answer):
    kept, other = tmp_path / "kept.qubic", tmp_path / "other.qubic"
    other.write_text("222 333")
    QGuiApplication.clipboard().setText("222 333")
    app.answers += {
        "save": ["Save", kept],
        "discard": ["Don't Save"],
        "cancel": ["Cancel"],
        "save cancelled": ["Save", "Cancel"],
        "save fails": ["Save", tmp_path / "gone" / "game", "OK"],
    }[answer]
    goes_on = answer in ("save", "discard")
    app.answers += {"new": ["Play"], "open": [other]}.get(request_, []) * goes_on
    if request_ == "close":
        app.window.close()
    elif request_ == "drop":
        drop(app, other)
    else:
        app.command(getattr(app.do, request_))
    if request_ in ("quit", "close"):
        assert app.window.isVisible() != goes_on
    else:
        assert app.moves == (([] if request_ == "new" else ["222", "333"]) if goes_on else ["111"])
    assert kept.exists() == (answer == "save")
    assert answer != "save" or kept.read_text().endswith("1. 111\n")
    assert answer != "save fails" or "folder does not exist" in app.messages[-1]


def test_a_saved_game_comes_back_and_the_computer_moves(launch, game, tmp_path):
    record = random_game(game, Random(0), 3, {game.sides[1]: game.levels[0].name})
    (path := tmp_path / "game").write_text(format_game(record))
    app = launch(game, path=path)
    assert (app.record, app.window.isWindowModified()) == (record, False)
    app.wait_for_turn()
    assert (len(app.moves), app.window.isWindowModified()) == (4, True)


def test_save_asks_every_time_with_the_name_filled_in(app, tmp_path):
    app.command(app.do.save, tmp_path / "Zoë & me.v2")
    path = tmp_path / "Zoë & me.v2.qubic"
    assert app.window.windowTitle().startswith(path.name)
    app.click("222")
    app.command(app.do.save, lambda dialog: dialog.accept())
    assert len(read_game(path).record.moves) == 2
    app.command(app.do.new, "Play")
    app.window.findChild(QMenu, "recent").aboutToShow.emit()
    (recent,) = app.window.findChild(QMenu, "recent").actions()
    assert recent.text().startswith("Zoë && me")
    recent.trigger()
    assert app.moves == ["111", "222"]


def test_adding_the_extension_never_overwrites_unasked(app, tmp_path):
    (old := tmp_path / "old.qubic").write_text("precious")
    app.command(app.do.save, tmp_path / "old", "Cancel", "Cancel")
    assert (old.read_text(), app.match.modified) == ("precious", True)
    app.command(app.do.save, tmp_path / "old", "Replace")
    assert read_game(old).record == app.record


def test_a_write_that_fails_half_way_keeps_the_old_file(app, tmp_path):
    resource = pytest.importorskip("resource")
    (old := tmp_path / "old.qubic").write_text("precious")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, limits[1]))
    try:
        app.command(app.do.quit, "Save", old, "Replace", "OK")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (old.read_text(), app.window.isVisible()) == ("precious", True)
    assert "could not be saved" in app.messages[-1]
    assert {path.name for path in tmp_path.iterdir()} <= {"data", "share", "old.qubic"}


def test_a_bad_file_is_explained_and_leaves_the_game(app, tmp_path):
    (path := tmp_path / "bad.qubic").write_text("222\n333 333")
    app.command(app.do.open, "Don't Save", path, "OK")
    assert 'Line 2, "333": Cell 333 is taken.' in app.messages[-1]
    assert (app.moves, app.match.modified) == (["111"], True)


def test_copy_and_paste(launch, game):
    record = random_game(game, Random(0), 3)
    app = launch(game, format_game(record))
    app.command(app.do.copy_game)
    assert QGuiApplication.clipboard().text() == format_game(record)
    app.command(app.do.copy_position)
    app.command(app.do.paste)
    assert (app.record.start, app.moves) == (record.position, [])


@pytest.mark.skipif(sys.platform == "win32", reason="such a name is not allowed there")
def test_text_from_files_is_never_markup(launch, tmp_path):
    (path := tmp_path / "<b>[*].qubic").write_text('[X "<i>x"] [O "<i>x"] 111 {<img src=x>} 222')
    app = launch("qubic", path=path)
    app.match.show_ply(1)
    assert (app.views.comment.widget.editor.toPlainText(), "<i>x" in app.notices) == (
        "<img src=x>",
        True,
    )
    app.session.notices.post("<b>111</b> &amp;  <img src=x>\n<a href='0'>222</a>")
    labels = [label for label in app.window.findChildren(QLabel) if label.text()]
    assert app.views.notices.text.textFormat() == Qt.TextFormat.RichText
    for label in labels:
        if label.textFormat() != Qt.TextFormat.PlainText:
            rendered = QTextDocumentFragment.fromHtml(QLabel.text(label))
            assert rendered.toPlainText() == label.text()
    assert "&lt;img" in app.views.moves.table.index_of(app.node("111")).data(
        Qt.ItemDataRole.ToolTipRole
    )
    assert ("&lt;i&gt;x" in app.views.banner.text.toolTip(), app.players) == (True, ["<i>x"] * 2)
    assert app.window.windowHandle().title().startswith("<b>[*].qubic")


@pytest.mark.parametrize("answer", ["Save", "Don't Save", "Cancel"])
@pytest.mark.parametrize("moves", ["111 222", "111 222 333"])
def test_a_game_that_has_really_begun_stays_in_my_games_either_way(launch, tmp_path, moves, answer):
    app, has_begun = launch("qubic", '[X "human"]'), moves.endswith("333")
    app.click(*moves.split())
    app.command(app.do.quit, answer, *[tmp_path / "game"] * (answer == "Save"))
    assert ("Either way it stays in My Games" in app.messages[0]) == has_begun
    kept = [parse_game(text).record.moves for text in launch("qubic").library]
    assert kept == [app.record.moves] * (has_begun and answer != "Cancel")


@posix
def test_a_game_that_my_games_cannot_take_is_not_dropped_unasked(app):
    app.click("222", "333")
    with full_disk():
        app.command(app.do.new, "Don't Save", "Cancel")
    assert ("could not be put in My Games" in app.messages[-1], len(app.moves)) == (True, 3)
