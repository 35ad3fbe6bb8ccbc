"""Comments, marks and names in a real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

from core.engine import read_game
from tests.support.driver import lay_out, press, wait

Key = Qt.Key


def write(app, text):
    app.command(app.do.comment)
    QTest.keyClicks(app.window.focusWidget(), text)


def named(*names, seats=(), swap=False, button="Play"):
    def answer(dialog):
        for box, seat in zip(
            [box for box in dialog.findChildren(QComboBox) if not box.isEditable()],
            seats,
            strict=False,
        ):
            box.setCurrentIndex(box.findData(seat))
        fields = [field for field in dialog.findChildren(QLineEdit) if field.isVisible()]
        for field, name in zip(fields, names, strict=False):
            field.selectAll()
            QTest.keyClicks(field, name)
        if swap:
            press(dialog, "Swap sides")
        press(dialog, button)

    return answer


def test_a_comment_is_written_edited_and_removed_on_a_move_or_the_start(launch):
    app = launch("qubic", "111 222")
    panel = app.views.comment
    assert panel.isHidden()
    write(app, "h 234 is next ")
    QTest.keyClick(panel.widget.editor, Key.Key_Escape)
    assert (app.view.hasFocus(), panel.isVisible(), app.hint) == (True, True, "")
    write(app, "!")
    app.command(app.do.first)
    assert panel.isHidden()
    write(app, "Hello")
    assert (app.written, app.listed[0]) == ("{Hello} 1. 111 222 {h 234 is next!}", "… Start …")
    app.pick("111 222")
    panel.widget.editor.setFocus()
    panel.widget.editor.selectAll()
    app.keys(Key.Key_Delete, Key.Key_Escape, to=panel.widget.editor)
    assert (app.written, panel.isHidden()) == ("{Hello} 1. 111 222", True)


def test_a_comment_alone_is_worth_a_prompt_and_an_autosave(launch):
    app = launch("qubic")
    write(app, "A plan")
    app.command(app.do.quit, "Cancel")
    app.dispose()
    assert launch("qubic").views.comment.widget.editor.toPlainText() == "A plan"


def test_the_computers_reply_does_not_move_a_comment_being_written(launch):
    app = launch("qubic", '[O "novice"]')
    app.click("111")
    write(app, "My ")
    app.wait_for_turn()
    QTest.keyClicks(app.window.focusWidget(), "corner")
    assert (app.record.comments, app.views.comment.widget.heading.text()) == (
        ((1, "My corner"),),
        "Comment on 1. X 111",
    )


def test_a_long_comment_on_the_last_move_shows_whole_beside_a_review(launch):
    words = "\n".join(f"Line {number} of many." for number in range(300))
    app = launch("foxgeese", f"b1a2? {{Review: ask about this}} e8d7 {{{words}}}")
    app.window.resize(800, 560)
    app.command(app.do.review)
    wait(lambda: app.session.reviewer.review)
    lay_out()
    editor = app.views.comment.widget.editor
    assert (editor.isVisible(), editor.toPlainText(), app.window.height()) == (True, words, 560)
    app.keys(Key.Key_PageDown, to=editor)
    assert editor.verticalScrollBar().value() > 0
    app.pick("b1a2")
    assert (editor.toPlainText(), app.listed, "Best move" in app.card) == (
        "Review: ask about this",
        ["1 b1-a2? e8-d7"],
        True,
    )


def test_a_comment_too_long_for_a_file_is_not_lost(launch):
    app = launch("qubic", "111")
    app.match.set_comment(app.match.shown, words := ("word " * 20 + "\n") * 11_000 + "end")
    app.command(app.do.save, "OK")
    assert "too large" in app.messages[-1]
    app.dispose()
    assert launch("qubic").match.shown.words == words


def test_marks(launch):
    app = launch("qubic", "111 222")
    marks = {action.data(): action for action in app.do.marks.actions()}
    marks["?!"].trigger()
    assert (app.listed, app.written) == (["1 111 222?!"], "1. 111 222?!")
    app.command(app.do.back)
    assert marks[""].isChecked()
    app.command(app.do.back)
    assert not marks["!"].isEnabled()


def test_a_name_is_shown_saved_and_remembered_for_both_games(launch, tmp_path):
    app = launch("qubic")
    app.household.change(app.data.profile, name="Ann <b>")
    assert app.players[0] == "Ann <b>"
    app.command(app.do.new, named(swap=True))
    app.wait_for_turn()
    app.command(app.do.save, path := tmp_path / "game.qubic")
    tags = read_game(path).record.tags
    assert (tags.keys(), tags["OName"]) == ({"OName", "Date"}, "Ann <b>")
    assert launch("foxgeese").match.tree.name("geese") == "Ann <b>"


def test_two_people_are_named_in_the_banner_and_can_be_renamed(launch):
    app = launch("qubic")
    app.command(app.do.new, named("Ann", "Bob", seats=("human", "human")))
    app.click("111", "211", "112")
    assert app.banner.startswith("Bob to move, as O")
    app.seat("X", "Names…", named("Anna", button="OK"))
    app.click("212", "113", "213", "114")
    assert app.card.startswith("Anna wins")
    app.dispose(keep_game=False)
    assert [player.name for player in launch("qubic").match.players.values()] == ["Anna", "Bob"]


@pytest.mark.parametrize("order", ["XO", "OX"])
def test_a_name_follows_its_person_to_the_other_side(launch, order):
    app = launch("qubic")
    app.household.change(app.data.profile, name="Ann")
    app.session.referee.set_suspended("test", True)
    for side in order:
        app.seat(side, {"X": "Level 1 · Starter", "O": "Guest" if order == "OX" else "Ann"}[side])
    assert (app.match.people, app.match.tree.name("O")) == (["O"], "Ann")
    assert "XName" not in app.match.text


def test_a_name_in_a_sides_tag_seats_a_person(launch):
    app = launch("qubic")
    QGuiApplication.clipboard().setText('[X "me"] [O "you"] 111')
    app.command(app.do.paste)
    assert (app.banner[:17], "taken as the name" in app.notices) == ("you to move, as O", True)
    assert app.match.state.assisted


def test_a_comment_of_some_lines_is_given_room_at_once(launch, tmp_path):
    (path := tmp_path / "game.qubic").write_text("111 {" + "some words " * 20 + "}")
    app = launch("qubic", path=path)
    assert app.views.comment.widget.editor.verticalScrollBar().maximum() == 0


def test_keys_for_lines_do_nothing_to_the_game_while_writing(launch):
    app = launch("qubic", "111 222 (333) 141")
    app.pick("111 333")
    write(app, "a")
    for action in app.do.promote, app.do.next_line, app.do.delete_line, app.do.play_from:
        QTest.keySequence(app.window.focusWidget(), action.shortcut())
    assert (app.written, app.view.hasFocus()) == ("1. 111 222 (1... 333 {a}) 2. 141", True)


def test_going_to_another_move_takes_the_writing_there(launch):
    app = launch("qubic", "111 222 {last}")
    app.pick("111")
    write(app, "first")
    app.press("Latest")
    assert app.views.comment.widget.editor.toPlainText() == "last"


@pytest.mark.parametrize("is_pasted", [False, True])
def test_an_endless_word_is_broken_anywhere_since_qt_is_slow_to_find_its_end(launch, is_pasted):
    word = "a" * 100_000
    app = launch("qubic", "111 {short} 222" + ("" if is_pasted else f" {{{word}}}"))
    editor = app.views.comment.widget.editor
    if is_pasted:
        app.command(app.do.comment)
        QGuiApplication.clipboard().setText(word)
        editor.paste()
    assert (app.match.shown.words, editor.wordWrapMode().name) == (word, "WrapAnywhere")
    app.pick("111")
    assert editor.wordWrapMode().name == "WrapAtWordBoundaryOrAnywhere"
