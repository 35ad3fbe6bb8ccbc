import pytest
from PySide6.QtCore import QTranslator

from core.engine import set_translator, tr
from tests.support.driver import wait

MARK = "⟦"


@pytest.fixture
def translated():
    set_translator(lambda text, _context: f"{MARK}{text}")
    yield
    set_translator()


def test_nothing_translated_is_stored_with_a_game(launch, game, translated, tmp_path):
    app = launch(game, f'[{game.sides[1]} "{game.levels[0].name}"]')
    app.play(game.start.moves()[0])
    app.wait_for_turn()
    app.command(app.do.resign, f"{MARK}Resign")
    assert app.banner.endswith(f"{MARK}You resigned.")
    app.press(f"{MARK}Review the game")
    wait(lambda: app.session.reviewer.review)
    assert len(app.library) == 1
    app.dispose()
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert files
    for spelling in MARK.encode(), b"\\u27e6":
        assert [path.name for path in files if spelling in path.read_bytes()] == []


def test_qt_is_given_the_context(qapp, speak):
    class Contexts(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, _class, text, context=None, _n=-1):
            return f"{text} ({context})"

    speak("en")
    qapp.installTranslator(translator := Contexts())
    try:
        assert tr("Draw", "a result") == "Draw (a result)"
    finally:
        qapp.removeTranslator(translator)
        set_translator()
