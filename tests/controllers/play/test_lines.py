"""Variations in a real window."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.engine import format_game, read_game
from tests.support import random_game
from tests.support.driver import wait
from tests.support.monkey import contents
from tests.support.trees import outline

Key = Qt.Key
FOUR = "111 222 141 333"
WON = "111 211 112 212 113 213 114"
BRANCHED = "111 222 (444 141 (414 323) 121) (233) 114 333"


def shown(app):
    return " ".join(app.game.name_move(node.move) for node in app.match.shown.path()[1:])


@pytest.mark.parametrize("how", ["click", "keys"])
def test_a_move_in_an_earlier_position_starts_a_variation(launch, game, how):
    record = random_game(game, Random(0), 6)
    app = launch(game, format_game(record))
    app.pick(app.match.line[2])
    other = next(move for move in record.positions[2].moves() if move != record.moves[2])
    if how == "click":
        app.play(other)
    else:
        app.keys(game.name_move(other), Key.Key_Return)
    assert app.match.tree.record().moves == (*record.moves[:2], other)
    (old,) = app.match.line[2].variations
    assert app.match.tree.record(old.end()) == record
    assert [row[0] == ">" for row in app.listed] == [False, False, True, True]


def test_the_computer_answers_in_a_variation(launch):
    app = launch("qubic", f'[O "novice"] {FOUR}')
    app.pick("111 222")
    app.click("444")
    app.wait_for_turn()
    assert (app.moves[:3], len(app.moves), app.listed[-1]) == (
        ["111", "222", "444"],
        4,
        ">2 141 333",
    )


def test_playing_from_the_first_position_loses_nothing_and_closing_asks(launch, game):
    app = launch(game, f'[Game "{game.name}"]')
    record = random_game(game, Random(0), 6)
    for move in record.moves:
        app.play(move)
    app.command(app.do.first)
    app.press("Play from here")
    app.answers.append("Cancel")
    assert not app.window.close()
    app.dispose()
    app = launch(game)
    assert (app.moves, app.match.tree.record().moves) == ([], record.moves)


def test_an_annotated_game_keeps_everything_through_branches_a_retry_and_a_save(launch, tmp_path):
    path = tmp_path / "game.foxgeese"
    path.write_text("{start} b1a2! {one} e8d7 a2b3 d7c6 {four} b3a4 c6d5 a4b5?! d5c4 {last}")
    before = contents(read_game(path).tree)
    app = launch("foxgeese", path=path)
    app.command(app.do.review)
    wait(lambda: "turned here" in app.card)
    app.press("Retry")
    app.play(app.session.reviewer.review.turning_point.better)
    for move in "h1g2", "f1e2":
        app.command(app.do.first)
        app.play(move)
    app.command(app.do.save, lambda dialog: dialog.accept())
    saved = read_game(path).tree
    assert (before < contents(saved), len(contents(saved) - before)) == (True, 3)
    assert outline(launch("foxgeese", path=path).match.tree) == outline(app.match.tree)


def test_a_finished_game_keeps_its_main_line_and_result(launch):
    app = launch("qubic", WON)
    app.pick("111 211 112 212 113")
    app.click("114", "444")
    assert app.written.endswith("213 (3... 114 4. 444 {[%current]}) 4. 114")
    assert '[Result "X"]' in app.match.text
    app.press("Back to the game")
    assert app.banner.startswith("X wins")
    app.command(app.do.new, "Cancel")
    assert app.messages[-1].startswith("Save this game to a file?")


def test_retrying_the_computers_move_leaves_who_played_the_game(launch):
    app = launch("qubic", f'[XName "Zoë"] [O "novice"] {WON}')
    app.match.retry(app.node("111 211 112 212"))
    assert (app.players, app.banner[:15]) == (
        ["Level 5 · Novice", "Zoë"],
        "Your turn, as O",
    )
    assert app.match.tree.seats == {"X": "human", "O": "novice"}
    app.dispose()
    app = launch("qubic")
    assert app.banner.startswith("Your turn, as O")
    app.press("Back to the game")
    assert app.players[0] == "Zoë"


def test_a_line_taken_back_is_kept_out_of_sight_until_asked_for(launch):
    app = launch("qubic", f'[O "novice"] {FOUR}')
    app.command(app.do.undo)
    assert (app.listed, app.match.tree.record().moves) == (["1 111 222"], app.record.moves)
    app.click("444")
    app.wait_for_turn()
    assert (len(app.listed), "({[%undone]} 2. 141 333)" in app.written) == (2, True)
    app.command(app.do.undone)
    assert app.listed[2:] == [">2 141 333"]
    app.pick(FOUR)
    app.command(app.do.undone)
    assert (len(app.listed), app.match.browsing) == (2, False)


def test_redo_outlasts_a_crash(launch):
    app = launch("qubic", f'[O "novice"] {FOUR}')
    app.command(app.do.undo)
    app.command(app.do.undo)
    app.dispose()
    app = launch("qubic")
    assert (app.moves, app.listed) == ([], [])
    app.command(app.do.redo)
    app.command(app.do.redo)
    assert app.written == "1. 111 222 2. 141 333"


def test_words_on_a_move_taken_back_stay_in_sight(launch):
    app = launch("qubic", "111 222 {mine}")
    app.command(app.do.undo)
    assert app.listed == ["1 111 …", ">1 … 222"]


def test_the_list_shows_variations_under_their_turn_and_is_walked_by_keys(launch):
    app = launch("qubic", BRANCHED)
    assert app.listed == [
        "1 111 222",
        ">1 … 444",
        ">2 141 121",
        ">>2 414 323",
        ">1 … 233",
        "2 114 333",
    ]
    for key, reached in (
        (Key.Key_Up, "111 233"),
        (Key.Key_Up, "111 444 414 323"),
        (Key.Key_Left, "111 444 414"),
        (Key.Key_Left, "111 444"),
        (Key.Key_Right, "111 444 414"),
        (Key.Key_Up, "111 444 141"),
        (Key.Key_Right, "111 444 141 121"),
        (Key.Key_Home, ""),
        (Key.Key_Down, "111"),
        (Key.Key_End, "111 222 114 333"),
    ):
        app.keys(key, to=app.views.moves)
        assert shown(app) == reached
    app.pick("111 222")
    for reached in "111 444", "111 233", "111 222":
        app.command(app.do.next_line)
        assert shown(app) == reached
    assert not app.match.modified


def test_promote_and_delete_with_undo_and_redo(launch):
    app = launch("qubic", BRANCHED)
    states = [app.written]
    app.pick("111 444 414 323")
    for action in app.do.promote, app.do.promote:
        app.command(action)
        states.append(app.written)
    assert app.moves == ["111", "444", "414", "323"]
    app.pick("111 444")
    app.command(app.do.delete_line)
    assert (app.written, app.do.undo.text()) == (
        "1. 111 222 (1... 233) 2. 114 333",
        "&Undo Delete Moves",
    )
    states.append(app.written)
    for state in reversed(states[:-1]):
        app.command(app.do.undo)
        assert app.written == state
    assert not app.match.modified
    for state in states[1:]:
        app.command(app.do.redo)
        assert app.written == state


def test_a_deleted_line_comes_back_after_the_computer_has_moved_again(launch):
    app = launch("qubic", '[O "novice"] 111 222 112 333 113 114 {forced} 444 414')
    before = app.written
    app.pick("111 222 112 333 113 114")
    app.command(app.do.delete_line)
    app.wait_for_turn()
    assert app.written.endswith("113 114")
    app.command(app.do.undo)
    assert app.written == before


def test_the_list_has_the_move_menu_under_the_right_button(launch):
    app = launch("qubic", BRANCHED)
    viewport = app.views.moves.viewport()
    at = app.views.moves.visualRect(app.views.moves.table.index_of(app.node("111 233"))).center()
    QTest.mouseClick(viewport, Qt.MouseButton.RightButton, pos=at)
    QApplication.sendEvent(
        viewport, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, QPoint())
    )
    menu = QApplication.activePopupWidget()
    QTest.keyClick(menu, Key.Key_D)
    assert "233" not in app.written


def test_explore_moves_for_both_sides_and_leaves_the_game(launch):
    app = launch("qubic", '[O "novice"] 111 222')
    app.command(app.do.explore)
    app.click("141", "333", "444")
    app.wait_until_idle()
    assert (app.banner[:15], app.session.referee.thinking) == ("O to move | Try", False)
    assert app.listed == ["1 111 222", ">2 141 333", ">3 444 …"]
    app.command(app.do.undo)
    assert shown(app) == "111 222 141 333"
    app.press("Done")
    assert (shown(app), app.do.explore.isChecked()) == ("111 222", False)
    app.click("141")
    app.wait_for_turn()
    assert (len(app.match.tree.record().moves), app.match.state.assisted) == (4, True)


def test_a_win_that_was_only_analysed_does_not_end_the_game(launch):
    app = launch("qubic", "111 211")
    app.command(app.do.explore)
    app.click(*WON.split()[2:])
    app.keys(Key.Key_Escape)
    app.click("112")
    assert (app.match.tree.record().result, app.moves) == ("*", ["111", "211", "112"])


def test_analysis_from_an_empty_board_is_the_game_but_not_a_result(launch, tmp_path):
    app = launch("qubic")
    app.command(app.do.explore)
    app.click(*WON.split())
    app.command(app.do.save, path := tmp_path / "game.qubic")
    assert read_game(path).record.result == "X"
    assert not any(app.session.progress.tally("intermediate", "X", assisted=True))


def test_the_whole_tree_is_copied_pasted_and_restored(launch):
    app = launch("qubic", "{start} " + BRANCHED.replace("414", "414!! {deep}"))
    app.pick("111 444 414")
    app.command(app.do.play_from)
    before = outline(app.match.tree)
    app.command(app.do.copy_game)
    app.dispose()
    assert outline(launch("qubic").match.tree) == before
    other = launch("qubic")
    other.command(other.do.paste)
    assert outline(other.match.tree) == before
    assert QGuiApplication.clipboard().text() == other.match.text


def test_a_resigned_game_is_over_and_can_be_analysed(launch):
    app = launch("qubic", '[X "novice"] [Result "O"] [Termination "resignation"] 111 222')
    app.click("444")
    assert (app.banner, len(app.moves)) == (
        "O wins | Level 5 resigned.",
        2,
    )
    app.command(app.do.explore)
    app.click("444")
    assert (app.written, app.match.tree.record().result) == ("1. 111 222 (1... 222 2. 444)", "O")


def test_undo_of_a_stray_move_gives_the_game_its_main_line_back(launch):
    app = launch("qubic", FOUR)
    app.pick("111 222")
    app.click("121")
    app.command(app.do.undo)
    assert app.listed == ["1 111 222", "2 141 333"]
    app.command(app.do.redo)
    assert app.listed == ["1 111 222", "2 121 …", ">2 141 333"]


def test_a_deleted_line_comes_back_around_the_move_being_played(launch):
    app = launch("qubic", '[O "novice"] 111 444 112 443')
    app.click("113")
    app.command(app.do.explore)
    app.click("114")
    app.command(app.do.delete_line)
    app.press("Done")
    app.wait_for_turn()
    app.command(app.do.undo)
    app.click("222")
    assert app.moves[-2:] == ["114", "222"] == app.written.replace("4. ", "").split()[-2:]


def test_analysis_does_not_bury_a_deletion(launch):
    app = launch("qubic", "111 444 (222 {precious}) 141")
    app.pick("111 222")
    app.command(app.do.delete_line)
    app.command(app.do.explore)
    app.click("121", "131", "323", "232")
    app.press("Done")
    app.command(app.do.undo)
    assert ("precious" in app.written, len(app.moves)) == (True, 3)


def test_deleting_a_move_does_not_make_an_analysed_win_the_result(launch):
    app = launch("qubic", "111 444 112 443 222 (113 442 114)")
    app.command(app.do.delete_line)
    assert (len(app.moves), app.match.tree.finished) == (4, False)


def test_undo_of_a_deletion_makes_the_line_being_played_the_main_one(launch):
    app = launch("qubic", "111 444 112 443 113 442")
    before = app.record
    app.command(app.do.delete_line)
    app.pick("111 444 112 443")
    app.click("114")
    app.command(app.do.undo)
    app.command(app.do.undo)
    assert app.match.tree.record() == app.record == before


def test_back_to_review_gives_an_unfinished_game_its_players_back(launch):
    app = launch("foxgeese", '[FoxName "Ann"] [Geese "random"] b1a2 e8d7 a2b3 d7c6 b3a4 c6d5 a4b5')
    before = app.record
    app.command(app.do.review)
    wait(lambda: "turned here" in app.card)
    app.press("Retry")
    assert (app.match.people, app.match.tree.name("geese")) == (["geese"], "Ann")
    app.press("Back to review")
    assert (app.record.seats, app.record.tags, app.record.moves) == (
        before.seats,
        before.tags,
        before.moves,
    )


def test_promoting_a_retry_keeps_the_player_on_their_side(launch):
    app = launch("qubic", f'[XName "Zoë"] [O "novice"] {WON}')
    app.match.retry(app.node("111 211 112 212 113 213"))
    app.click("114")
    app.wait_for_turn()
    before = app.match.text
    for action in app.do.promote, app.do.undo:
        app.command(action)
        assert (app.match.people, app.match.players["O"].name) == (["O"], "Zoë")
    assert app.match.text == before
    app.keys(Key.Key_Escape)
    assert (app.match.people, app.banner[:6]) == (["X"], "X wins")


def test_analysis_is_restored_as_analysis(launch):
    app = launch("qubic")
    app.command(app.do.explore)
    app.click("111")
    app.dispose()
    app = launch("qubic")
    assert (app.views.explorer.isVisible(), app.session.referee.thinking) == (True, False)


@pytest.mark.parametrize("how", ["button", "menu key"])
def test_the_commands_for_variations_have_a_button_and_a_key(launch, how):
    app = launch("qubic", BRANCHED)
    app.pick("111 233")
    if how == "button":
        app.press("Comments and Variations")
    else:
        event = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(9, 9), QPoint())
        QApplication.sendEvent(app.views.moves, event)
    app.choose("Promote Variation")
    assert app.moves == ["111", "233"]
