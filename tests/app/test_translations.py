import re
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QLabel,
    QWidget,
)

from core.app import application
from core.engine import Phrase, tr
from translate import extract, linguist


class Brackets(QTranslator):
    def __init__(self, known):
        super().__init__()
        self.known = known

    def isEmpty(self):
        return False

    def translate(self, context, text, *_):
        return f"«{text}»" if context or text in self.known else text


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """The texts that `run.py translate` finds."""
    path = tmp_path_factory.mktemp("messages") / "app_ru.ts"
    extract(path)
    return ElementTree.parse(path)


def test_every_visible_string_is_translated_and_extracted(launch, game, qapp, speak, extracted):
    texts = []

    def gather(window):
        kinds = QLabel, QAbstractButton, QAction
        texts.extend(part.text() for kind in kinds for part in window.findChildren(kind))
        texts.extend(part.accessibleName() for part in window.findChildren(QWidget))
        texts.append(window.windowTitle())

    known = {source.text for source in extracted.iterfind("context[name='']//source")}
    speak("en")
    qapp.installTranslator(translator := Brackets(known))
    try:
        app = launch(game)
        do = app.do
        dialogs = do.new, do.settings, do.invite, do.join, do.key, do.results
        for action in *dialogs, do.rules, do.shortcuts, do.about:
            app.answers.append(gather)
            action.trigger()
        for action in (
            do.threats,
            do.explore,
            do.comment,
            do.explore,
            do.hint,
            do.learn,
            do.puzzles,
            do.my_games,
            do.set_up,
            do.daily,
            do.practice,
        ):
            action.trigger()
            gather(app.window)
    finally:
        qapp.removeTranslator(translator)
    assert len(texts) > 300
    words = {text for text in texts if re.search("[a-z]{2}", text) and "«" not in text}
    assert words == {"0 games"}  # A count is asked of the translation's file alone.


def test_every_count_is_extracted_as_one(extracted):
    messages = list(extracted.iterfind(".//message"))
    counted = [message for message in messages if message.get("numerus")]
    assert len(counted) > 20
    assert counted == [message for message in messages if "%n" in message.findtext("source")]


def test_english_has_its_plurals_with_no_file():
    texts = [tr("%n move by {who}", "%n moves by {who}", n, who="%n") for n in (0, 1, 2)]
    assert texts == ["0 moves by %n", "1 move by %n", "2 moves by %n"]
    assert str(Phrase("Wins in %n", None, 3)) == "Wins in 3"


def test_a_language_gets_its_own_plurals_and_qts_words(
    qapp, speak, extracted, tmp_path, monkeypatch
):
    forms = {
        "%n game": ["%n партия", "%n партии", "%n партий"],
        "Wins in %n": ["за %n ход", "за %n хода", "за %n ходов"],
    }
    for message in extracted.iterfind(".//message"):
        for place, form in zip(
            message.iter("numerusform"), forms.get(message.findtext("source"), ()), strict=False
        ):
            place.text = form
    extracted.write(tmp_path / "app_ru.ts", encoding="utf-8")
    linguist("lrelease", tmp_path / "app_ru.ts")
    monkeypatch.setattr(application, "resource_path", lambda _: tmp_path)
    speak("ru")
    games = [tr("%n game", "%n games", n) for n in (1, 3, 11, 21)]
    assert games == ["1 партия", "3 партии", "11 партий", "21 партия"]
    assert str(Phrase("Wins in %n", None, 5)) == "за 5 ходов"
    assert tr("%n game imported.", "%n games imported.", 21) == "21 games imported."
    assert qapp.translate("QPlatformTheme", "Cancel") == "Отмена"
