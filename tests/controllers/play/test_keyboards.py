import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.support.driver import wait

CTRL = Qt.KeyboardModifier.ControlModifier


def strike(app, letters, modifiers=Qt.KeyboardModifier.NoModifier):
    """Press keys as a layout reports them, which QTest does for Latin ones only."""
    for letter in letters:
        text = "" if modifiers == CTRL else letter
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, text)
        QApplication.sendEvent(app.window.focusWidget(), event)


@pytest.mark.parametrize(
    ("key", "keys", "move"),
    [
        ("qubic", "é\"'", "234"),
        ("qubic", "&-'-&", "141"),
        ("qubic", "1,é,4", "124"),
        ("foxgeese", "b&cé", "b1-c2"),
        ("foxgeese", "и1с2", "b1-c2"),
        ("foxgeese", "Р1-П2", "h1-g2"),
    ],
)
def test_a_move_is_typed_on_any_layout(launch, key, keys, move):
    app = launch(key, '[X "human"]' if key == "qubic" else '[Fox "human"]')
    strike(app, keys)
    app.keys(Qt.Key.Key_Return)
    assert app.moves == [move]


def test_a_french_hyphen_is_a_six_only_after_a_file(launch):
    app = launch("foxgeese", "h1g2 e8d7 f1e2")
    strike(app, "dè-e-")
    assert "Move: d7-e6▏" in app.banner


def test_shortcuts_work_on_a_russian_layout(launch, game):
    app = launch(game)
    strike(app, "е", CTRL)
    assert app.do.threats.isChecked()
    strike(app, "р")
    wait(lambda: app.hint)


def test_a_comment_takes_russian_as_it_is_and_keeps_its_own_shortcuts(launch):
    app = launch("qubic", "111 222")
    app.command(app.do.comment)
    strike(app, "хорошо")
    assert app.views.comment.widget.editor.toPlainText() == "хорошо"
    strike(app, "ф", CTRL)
    assert app.views.comment.widget.editor.textCursor().selectedText() == "хорошо"


def test_the_hints_key_twice_is_two_hints_and_no_move(launch):
    app = launch("foxgeese")
    app.keys("hh")
    wait(lambda: not app.session.status.message)
    assert app.session.coach.hint_step == 2
