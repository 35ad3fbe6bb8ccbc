"""The Share dialog, and Print."""

import re
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from core.engine import parse_game
from core.views.common.theme import THEMES, current_colors
from core.views.share import page
from tests.support.driver import press, wait, words
from tests.support.sharing import COMMENT, FAULTS, GAMES, NAME, pdf_pages, pdf_size


@pytest.fixture
def app(launch, game):
    return launch(game, GAMES[game.key])


def presses(*texts):
    """Press each button, once the work that it waits for is done."""

    def answer(dialog):
        for text in texts:
            if callable(text):
                text(dialog)
                continue
            if text.endswith("…"):
                wait(dialog.preview.bar.isHidden)
            press(dialog, text)

    return answer


def pick(name, title):
    def choose(dialog):
        box = getattr(dialog, name)
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findText(title), 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        assert box.currentText() == title

    return choose


def buttons(dialog):
    shown = (each for each in dialog.findChildren(QAbstractButton) if each.isVisible())
    return {button.text().replace("&", "") for button in shown}


def copied_picture(app, *switches):
    app.command(app.do.share, presses("Picture", *switches, "Copy"))
    return QGuiApplication.clipboard().image()


def test_text_has_the_apps_tags_only_if_asked_for(app):
    app.command(app.do.share, presses("Text", "Copy"))
    text = QGuiApplication.clipboard().text()
    assert "[%" not in text
    assert "GameKey" not in text
    tree = parse_game(text).tree
    assert (tree.name(app.game.sides[0]), tree.record().moves) == (NAME, app.record.moves)
    assert [node.words for node in tree.root.walk() if node.words] == [COMMENT, "Another way"]
    app.command(app.do.copy_game)
    assert QGuiApplication.clipboard().text() == text
    app.command(app.do.share, presses("Grades and clock times", "Copy"))
    assert QGuiApplication.clipboard().text() == app.match.text
    assert "[%grade best]" in app.match.text
    app.command(app.do.share, presses("Only the position", "Copy"))
    assert QGuiApplication.clipboard().text() == str(app.record.position)


def test_a_page_has_the_coachs_sentences_unless_switched_off(app, tmp_path):
    before = app.match.text
    app.command(app.do.share, presses("Save…"), tmp_path / "with")
    app.command(app.do.share, presses("Coach's sentences", "Save…"), tmp_path / "without")
    with_, without = (
        (tmp_path / f"{name}.html").read_text("utf-8") for name in ("with", "without")
    )
    assert f"{FAULTS[app.key]}: Blunder" in with_
    assert "Blunder" not in without
    assert (app.match.text, app.session.reviewer.review) == (before, None)


def test_the_coach_says_nothing_of_a_game_in_play(launch, tmp_path):
    app = launch("qubic", '[O "novice"] 111 222 112 223 444 221')

    def look(dialog):
        assert "Coach's sentences" not in buttons(dialog)
        assert "once the game is over" in words(dialog)

    app.command(app.do.share, presses(look, "Save…"), tmp_path / "game")
    assert set(re.findall(r'"remark":"(.*?)"', (tmp_path / "game.html").read_text("utf-8"))) == {""}


def test_a_picture_gives_nothing_away_unless_asked(launch, game):
    app = launch(game, GAMES[game.key].rsplit(maxsplit=3)[0])
    app.wait_for_turn()
    plain = copied_picture(app)
    app.full_hint()
    assert copied_picture(app) == plain
    assert copied_picture(app, "Coach's marks") != plain
    assert copied_picture(app) == plain  # The choice is not remembered.
    assert copied_picture(app, "Number the moves") != plain


def test_a_picture_is_alike_in_every_theme_and_has_the_names(app, tmp_path):
    light = copied_picture(app)
    app.session.settings.theme.set("dark")
    app.session.settings.text_size.set(150)
    app.command(app.do.share, presses("Save…"), tmp_path / "board")
    saved = QImage(tmp_path / "board.png")
    assert saved.convertToFormat(light.format()) == light
    assert current_colors() == THEMES["dark"]
    app.match.tree.set_name(app.game.sides[0], "Ann")
    assert copied_picture(app) != light


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("US Letter", (612, 792))])
def test_a_game_as_a_pdf(app, tmp_path, paper, size):
    app.command(app.do.print, presses(pick("paper", paper), "Save…"), path := tmp_path / "a.pdf")
    text = " ".join(pdf_pages(path))
    assert pdf_size(path) == size
    for wanted in NAME, "</script><img src=x", "Another way", f"{FAULTS[app.key]} Blunder":
        assert wanted in text


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is not Qt's own")
def test_print_goes_through_the_print_dialog(app, tmp_path):
    def to_file(dialog):
        assert isinstance(dialog, QPrintDialog)
        dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "printed.pdf"))
        dialog.accept()

    app.command(app.do.print, presses("Print…"), to_file)
    assert NAME in pdf_pages(tmp_path / "printed.pdf")[0]


def test_print_offers_the_lesson_or_theme_on_show(launch):
    app, seen = launch("foxgeese"), []

    def look(dialog):
        seen.append((dialog.source.currentText(), buttons(dialog) & {"Web Page", "Picture"}))

    app.command(app.do.learn)
    app.command(app.do.print, look)
    app.tile("The march")
    app.command(app.do.print, look)
    app.command(app.do.puzzles)
    app.tile("Hold the line")
    app.command(app.do.print, look)
    assert seen == [
        ("The formations", set()),
        ("Lesson: The march", {"Picture"}),
        ("Puzzles: Hold the line", {"Picture"}),
    ]


def test_a_part_of_a_theme_prints_six_to_a_page_with_the_answers_last(launch, tmp_path):
    app = launch("foxgeese")
    choices = pick("source", "Puzzles: Break through"), pick("part", "Puzzles 49 to 60")
    app.command(app.do.print, presses(*choices, "Save…"), path := tmp_path / "sheet.pdf")
    *sheets, answers = pdf_pages(path)
    numbers = [re.findall(r"(\d+)\. Break through · Fox to move", sheet) for sheet in sheets]
    assert numbers == [list(map(str, range(first, first + 6))) for first in (49, 55)]
    assert answers.startswith("Answers: Break through, part 3")
    assert len(re.findall(r"\d+\. ?[a-h]\d-[a-h]\d", answers)) == 12


def test_the_preview_turns_its_pages(launch):
    def look(dialog):
        pick("source", "Lesson: The march")(dialog)
        preview, first = dialog.preview, dialog.preview.sheet.image
        (forward,) = (
            b for b in preview.findChildren(QAbstractButton) if b.toolTip() == "Next page"
        )
        QTest.keyClick(forward, Qt.Key.Key_Space)
        assert (preview.place.text(), preview.sheet.image == first) == ("Page 2 of 3", False)

    app = launch("foxgeese")
    app.command(app.do.print, look)


def test_too_many_moves_for_a_page_are_refused_with_the_cause(app, monkeypatch):
    monkeypatch.setattr(page, "MOST_MOVES", 8)

    def look(dialog):
        press(dialog, "Coach's sentences")
        assert "A web page can hold 8 moves" in words(dialog)
        press(dialog, "Save…")  # It is disabled, so no file is asked for.

    app.command(app.do.share, look)


def test_the_game_is_offered_while_its_win_is_shown(app):
    app.match.show_ply(len(app.moves) - 1)
    app.command(app.do.show_win)
    wait(lambda: app.scene.state.ghosts)
    seen = []
    app.command(app.do.print, lambda dialog: seen.append(dialog.source.currentText()))
    assert seen == ["This game"]


def test_enter_saves_once_the_review_is_done(app, tmp_path):
    def enter(dialog):
        wait(dialog.preview.bar.isHidden)
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)

    app.command(app.do.share, presses("Picture"))
    answers = presses("Number the moves", "Web Page", enter), tmp_path / "game"
    app.command(app.do.share, *answers)
    assert (tmp_path / "game.html").exists()
