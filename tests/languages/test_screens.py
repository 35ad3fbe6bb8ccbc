"""At 800×600, in every language, nothing is cut off and no accelerators clash."""

import sys

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QFontDatabase, QScreen
from PySide6.QtWidgets import QCheckBox, QLabel, QMainWindow, QPushButton, QTabBar

from core.model.common.languages import LANGUAGES
from core.views.common.labels import CellText
from core.views.friend import place_choice
from tests.support.driver import lay_out, wait
from tests.support.screens import ROOM, clashes, cut_off, walk


@pytest.mark.skipif(sys.platform != "linux", reason="the words are fitted to Debian's fonts")
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits(speak, launch, game, language, monkeypatch):
    if language == "zh_CN" and not QFontDatabase.families(QFontDatabase.SimplifiedChinese):
        pytest.skip("there is no Chinese font, such as fonts-wqy-microhei")
    monkeypatch.setattr(QScreen, "availableSize", lambda _: ROOM + QSize(0, 32))
    monkeypatch.setattr(place_choice, "own_addresses", lambda: ["127.0.0.1"])
    found = {}

    def look(name, window):
        for kind, texts in ("clash", clashes(window)), ("cut off", cut_off(window)):
            for text in texts:
                found.setdefault(f"{kind}: {text}", name)

    speak(language)
    walk(launch(game, newcomer=True), look)
    assert not found, "\n".join(f"{name}: {fault}" for fault, name in found.items())


def test_faults_are_found(qtbot):
    qtbot.addWidget(window := QMainWindow())
    window.setFixedSize(300, 600)
    menu = window.menuBar().addMenu("&File")
    menu.addAction("&Open")
    menu.addAction("Cl&ose")
    window.menuBar().addMenu(long := "Long " * 20)
    heading, tabs = CellText(None, wrap=False), QTabBar()
    heading.setText("A heading")
    tabs.addTab("A tab")
    wrapped = QLabel("a b c d e f g h i j", wordWrap=True)
    for part in QPushButton("&Finish"), QCheckBox("Sounds"), QLabel("Name"), heading, wrapped, tabs:
        part.setParent(window)
        part.setGeometry(0, 40, 20, 20)
    QPushButton("Outside", window).move(280, 40)
    window.show()
    assert clashes(window) == ["&File", "&Finish", "&Open", "Cl&ose"]
    buttons, labels = ["&Finish", "Sounds", "Outside"], ["Name", "A heading", wrapped.text()]
    assert cut_off(window) == [f"{window.size()}", *buttons, *labels, "A tab", f"&File | {long}"]


def test_a_card_drops_a_levels_title_rather_than_cut_it_off(speak, launch):
    speak("ru")
    app = launch("qubic", '[O "intermediate"]')
    app.window.resize(ROOM)
    wait(lambda: app.controller.theme.is_settled)
    lay_out()
    name = app.views.players.cards["O"].name
    assert QLabel.text(name) == "Уровень 8"
    assert name.accessibleName().startswith("Уровень 8 · ")
