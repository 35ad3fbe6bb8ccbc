"""My Games, in real windows."""

import json
import subprocess
import sys
from datetime import date
from unittest.mock import ANY

import pytest
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

from core.engine import parse_game
from core.storage.folder import data_folder
from core.views.library.game_rows import GameRows
from tests.support import TESTS
from tests.support.driver import LEFT, Driver, lay_out, press, wait

WON = "111 211 112 212 113 213 114"
LOST = "111 211 112 212 113 213 444 214"
GAMES = (
    f'[Date "2026.01.01"] [O "novice"] [XName "Zoë"] {WON}',
    f'[Date "2026.03.01"] [O "expert"] {LOST} {{Too GREEDY}}',
    f'[Date "2026.02.01"] [X "novice"] {LOST}',
    f'[Date "2026.04.01"] [XName "<b>Ann"] [OName "Bob"] {WON}',
    '[O "expert"] 111 222',
)


def finish(app, moves=WON):
    *opening, last = moves.split()
    app.load(" ".join(opening))
    app.click(last)


@pytest.fixture
def stocked(launch):
    app = launch("qubic")
    assert app.session.games.add([parse_game(text).tree for text in GAMES]) == len(GAMES)
    return app


def in_my_games(app, act, *answers):
    """Use the page, go back to the board, and return what `act` does."""
    app.command(app.do.my_games, *answers)
    lay_out()
    result = act(app.views.my_games.widget)
    app.command(app.do.play)
    return result


def rows(page):
    model = page.list.model()
    return [model.index(row).data() for row in range(model.rowCount())]


def test_a_finished_game_is_kept_with_its_later_notes_and_review(launch):
    app = launch("foxgeese", '[GeeseName "Ann"] [Position "e8 a6,c6,d7,g6 geese"]')
    app.play("g6f7")
    assert (len(app.library), app.window.isWindowModified()) == (1, False)
    app.command(app.do.comment)
    app.keys("Got it", to=app.views.comment.widget.editor)
    app.command(app.do.review)
    wait(lambda: app.session.reviewer.review)
    app.command(app.do.first)
    app.play("a6b7")
    app.command(app.do.new, "Play")
    (text,) = app.library
    record = parse_game(text).record
    assert (record.result, record.comments) == ("geese", ((1, "Got it"), (1, "Review: best")))
    today = f"{date.today():%Y.%m.%d}"
    assert record.tags == {"GeeseName": "Ann", "Date": today, "GameKey": ANY}
    assert "a6-b7" in text


def test_each_game_is_kept_once_through_pasting_crashes_and_undo(launch):
    app = launch("qubic")
    finish(app)
    QGuiApplication.clipboard().setText(LOST)
    app.command(app.do.paste)
    finish(app)
    app.command(app.do.undo)
    assert [parse_game(text).record.result for text in app.library] == ["X", "X"]
    app.command(app.do.redo)
    app.dispose()
    app = launch("qubic")
    assert len(app.library) == 2
    app.command(app.do.undo)
    app.click("444", "214")
    assert [parse_game(text).record.result for text in app.library] == ["X", "X", "O"]


def test_an_unfinished_game_is_left_and_taken_up_again(launch):
    app = launch("qubic", '[X "human"]')
    app.click(*WON.split()[:4])
    assert app.library == []
    app.command(app.do.new, "Don't Save", "Play")
    in_my_games(app, lambda page: press(page, "Open"))
    app.click("444")
    app.command(app.do.new, "Don't Save", "Play")
    in_my_games(app, lambda page: QTest.keyClick(page.list, Qt.Key.Key_Return))
    assert app.moves == [*WON.split()[:4], "444"]
    app.click("213", "113", "344", "114")
    assert [parse_game(text).record.result for text in app.library] == ["X"]


def test_the_list_is_newest_first_and_keeps_qts_rules(stocked, qtmodeltester):
    qtmodeltester.check(GameRows(stocked.session.games, stocked.window))
    listed = in_my_games(stocked, rows)
    assert [row.split(", ")[:2] for row in listed] == [
        ["<b>Ann (X) – Bob (O)", "X won"],
        ["You (X) – Level 9 (O)", "Lost"],
        ["Level 5 (X) – You (O)", "Won"],
        ["Zoë (X) – Level 5 (O)", "Won"],
        ["You (X) – Level 9 (O)", "Unfinished"],
    ]


@pytest.mark.parametrize(
    ("choices", "text", "found"),
    [
        (["Level 5 · Novice"], "", [2, 0]),
        (["A person"], "", [3]),
        (["As O"], "", [2]),
        (["Won"], "", [2, 0]),
        (["Lost"], "", [1]),
        (["X won"], "", [3, 0]),
        (["Level 9 · Expert", "Unfinished"], "", [4]),
        ([], "greedy 444", [1]),
        ([], "ZOË", [0]),
        ([], "zoe", [0]),
        ([], "Zoe\u0308", [0]),
        ([], "%", []),
    ],
)
def test_filters(stocked, choices, text, found):
    def narrow(page):
        for box in page.findChildren(QComboBox):
            box.setCurrentIndex(max(0, *map(box.findText, choices), 0))
        page.findChild(QLineEdit).setText(text)
        return stocked.session.games.texts([entry.key for entry in page.list.model().entries])

    records = [parse_game(text).record for text in in_my_games(stocked, narrow)]
    assert records == [parse_game(GAMES[number]).record for number in found]


def test_each_row_pictures_its_own_last_position(stocked):
    def pictures(page):
        page.list.clearSelection()
        lay_out()
        areas = [page.list.visualRect(page.list.model().index(row)) for row in range(4)]
        viewport = page.list.viewport()
        return [
            viewport.grab(area.adjusted(0, 0, 220 - area.width(), 0)).toImage() for area in areas
        ]

    won, lost, lost_again, won_again = in_my_games(stocked, pictures)
    assert won == won_again != lost == lost_again


def test_delete_and_undo(stocked):
    before = stocked.library

    def delete_two(page):
        second = page.list.visualRect(page.list.model().index(1)).center()
        QTest.mouseClick(page.list.viewport(), LEFT, Qt.KeyboardModifier.ControlModifier, second)
        press(page, "Delete")
        return len(rows(page))

    assert (in_my_games(stocked, delete_two), len(stocked.library)) == (3, 3)
    in_my_games(stocked, lambda page: press(page, "Undo Delete"))
    assert stocked.library == before


def test_deleting_the_game_on_the_board_is_final(launch):
    app = launch("qubic")
    finish(app)
    in_my_games(app, lambda page: press(page, "Delete"))
    app.command(app.do.new, "Play")
    assert app.library == []


def test_export_then_import_makes_no_duplicates_and_loses_no_notes(stocked, tmp_path):
    one, everything = tmp_path / "one.qubic", tmp_path / "all.qubic"
    in_my_games(stocked, lambda page: press(page, "Export…"), one)
    in_my_games(stocked, lambda page: press(page, "Export All…"), everything)
    before = stocked.library
    in_my_games(stocked, lambda page: press(page, "Import…"), everything, "OK")
    assert (stocked.library, "Already in My Games: 5" in stocked.messages[-1]) == (before, True)
    one.write_text(one.read_text(encoding="utf-8") + "{added elsewhere}", encoding="utf-16")
    in_my_games(stocked, lambda page: press(page, "Import…"), one, "OK")
    assert (len(stocked.library), "added elsewhere" in stocked.library[-1]) == (5, True)
    other = Driver("qubic", tmp_path / "another computer")
    in_my_games(other, lambda page: press(page, "Import…"), everything, "OK")
    assert other.library == before
    other.dispose()


def test_open_offers_to_import_many_games_and_names_the_bad_one(launch, tmp_path):
    app, path = launch("qubic"), tmp_path / "many.qubic"
    long = '[Game "Qubic"] [Round "{}"] 111 {{' + "word " * 120_000 + "}}\n"
    text = long.format(1) + '[Game "Qubic"] 111 111\n' + long.format(2) + '[Fox "human"] b1a2'
    path.write_text(text)
    app.command(app.do.open, path, "Import", "OK")
    assert len(rows(app.views.my_games.widget)) == 2
    app.command(app.do.play)
    assert (len(app.library), len(launch("foxgeese").library)) == (2, 1)
    assert 'Line 2, "111": Cell 111 is taken' in app.messages[-1]
    app.click("222")
    app.command(app.do.save, path, "OK", "Cancel")
    assert ("holds several games" in app.messages[-1], path.read_text()) == (True, text)


def test_two_windows_that_annotate_one_game_both_keep_their_words(launch):
    first, second = launch("qubic"), launch("qubic")
    finish(first)
    in_my_games(second, lambda page: press(page, "Open"))
    for app, words in (first, "mine"), (second, "yours"), (first, "mine too"):
        app.match.set_comment(app.match.shown, words)
    assert [parse_game(text).tree.current.comments for text in first.library] == [
        ["mine too", "yours"]
    ]
    assert "now has them all" in second.notices


def test_words_from_another_window_are_not_typed_over(launch):
    first, second = launch("qubic"), launch("qubic")
    finish(first)
    in_my_games(second, lambda page: press(page, "Open"))
    first.match.set_comment(first.match.shown, "yours")
    second.command(second.do.comment)
    second.keys("mine", to=second.views.comment.widget.editor)
    assert [parse_game(text).tree.current.words for text in first.library] == ["mine\n\nyours"]


def test_two_windows_that_go_on_with_one_game_both_keep_their_moves(launch):
    first, second = launch("qubic", "111"), launch("qubic")
    first.session.persister.keep_for_later()
    in_my_games(second, lambda page: press(page, "Open"))
    for app, move in (first, "222"), (second, "333"):
        app.click(move)
        app.session.persister.keep_for_later()
    assert [text.split()[-1] for text in first.library] == ["222", "333"]
    assert "now has both" in second.notices


def test_a_finished_game_that_release_1_left_behind_is_kept(launch, tmp_path):
    (path := tmp_path / "data" / "autosave" / "game-1.qubic").parent.mkdir(parents=True)
    path.write_text(f'[Format "1"] [AutosaveState "counted"] {WON}')
    assert len(launch("qubic").library) == 1


@pytest.mark.skipif(sys.platform == "darwin", reason="no variable moves the data folder there")
def test_the_command_lists_what_the_window_kept(qapp):
    def games(*options):
        script = (
            "import sys, core.cli; status = core.cli.qubic_main();"
            "assert 'PySide6' not in sys.modules; sys.exit(status)"
        )
        command = [sys.executable, "-c", script, "games", *options]
        return subprocess.check_output(command, cwd=TESTS.parent, encoding="utf-8").splitlines()

    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    assert (games(), data_folder().exists()) == ([], False)
    if sys.platform == "linux":  # On Windows, Qt does not read the variable that moves it.
        assert str(data_folder().parent) == shared
    app = Driver("qubic", None)
    app.session.games.add([parse_game(GAMES[0]).tree])
    finish(app, LOST)
    texts = app.library
    app.dispose()
    assert list(map(json.loads, games("--json"))) == [
        {"date": f"{date.today():%Y.%m.%d}", "result": "O", "text": texts[1]},
        {"date": "2026.01.01", "result": "X", "text": texts[0]},
    ]
    assert games()[1] == "2026.01.01  X       7 moves  Zoë - novice"


def test_a_kept_game_and_its_file_both_get_later_notes(launch, tmp_path):
    app, path = launch("qubic"), tmp_path / "game.qubic"
    finish(app)
    app.command(app.do.save, path)
    app = launch("qubic", path=path)
    app.match.set_comment(app.match.shown, "later")
    app.command(app.do.quit, "Cancel")
    assert ("My Games has it" in app.messages[-1], app.library) == (True, [app.match.text])


def test_games_of_one_file_that_differ_only_in_notes_stay_apart(launch, tmp_path):
    (path := tmp_path / "two.qubic").write_text(f"[X human] {WON} {{a}}\n[X human] {WON} {{b}}")
    app = launch("qubic")
    for _ in range(2):
        in_my_games(app, lambda page: press(page, "Import…"), path, "OK")
    assert [parse_game(text).tree.current.words for text in app.library] == ["a", "b"]


def test_a_game_of_only_a_comment_is_restored_though_my_games_has_it(launch):
    app = launch("qubic", "[X human] {A plan}")
    app.session.persister.keep_for_later()
    app.dispose()
    assert launch("qubic").match.shown.words == "A plan"
