"""A teacher saves puzzles into a set, and a pupil opens and plays it."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

from core.engine import GameError, load_puzzles
from core.engine.qubic import QUBIC
from core.engine.record.puzzle_set import Entry, PuzzleSet, format_set
from core.model.training.exercise import Exercise
from core.model.training.puzzle_check import PuzzleCheck
from core.storage.backup.merging import merge
from core.storage.database import in_memory
from tests.support import TESTS
from tests.support.driver import Driver, paste, press, wait, words
from tests.support.puzzles import solve, wrong_move
from tests.support.sharing import pdf_pages

LONG_WIN = "...O......................X.O.................................X."
LOST = "XXX.X..OX.O..O.O" + "." * 48


@pytest.fixture(autouse=True)
def _prompt_replies(monkeypatch):
    monkeypatch.setattr(Exercise, "reply_ms", 0)


def sample(game):
    return TESTS / "samples" / "puzzle-set-1" / f"set.{game.key}"


def rows(app):
    return [(row.title, row.note) for row in app.session.status.gallery.rows]


def kept(app):
    return {each.name: [line for _, line in each.entries] for each in app.session.puzzle_sets.all}


def checked(dialog):
    wait(lambda: "Checking" not in words(dialog))


def saving(name, line=""):
    def answer(dialog):
        checked(dialog)
        box = dialog.findChild(QComboBox)
        (note,) = (each for each in dialog.findChildren(QLineEdit) if each is not box.lineEdit())
        QTest.keyClicks(note, line)
        if name is not None:
            box.lineEdit().selectAll()
            QTest.keyClicks(box, name)
        QTest.keyClick(note, Qt.Key.Key_Return)

    return answer


def save(app, position, *answers):
    app.load(f'[Position "{position}"]')
    app.command(app.do.save_puzzle, *answers)


def open_set(app, source, *answers):
    app.answers += answers
    app.controller.open_soon(source)
    before = app.controllers.modes.current
    wait(lambda: app.controllers.modes.current is not before and app.session.status.gallery)
    wait(lambda: not app.answers)


def test_a_set_goes_from_a_teacher_to_a_pupil_who_solves_it_unrated(launch, game, tmp_path):
    teacher, name, file = launch(game), "<b>../A&B</b>", tmp_path / f"week.{game.key}"
    first, second = load_puzzles(game)[:2]
    teacher.command(teacher.do.puzzles)
    usual = rows(teacher)
    save(teacher, first.position, saving(name, "<i>Look</i> {twice}"))
    assert teacher.match.state.assisted
    save(teacher, second.position, saving(None))
    teacher.command(teacher.do.puzzles)
    assert rows(teacher) == [*usual, ("Puzzle sets", ""), (name, "0 of 2 solved")]
    teacher.tile(name)
    teacher.press("Save to a File…", file)

    pupil = Driver(game, tmp_path / "other computer", path=file)
    try:
        wait(lambda: pupil.session.status.gallery)
        assert pupil.controllers.modes.current.puzzle_set == teacher.session.puzzle_sets.all[0]
        rating = pupil.session.trainer.path.rating
        pupil.press("Start")
        assert pupil.card.endswith("“<i>Look</i> {twice}”")
        assert (pupil.caption, pupil.do.save_puzzle.isEnabled()) == ("Puzzle 1 of 2", False)
        pupil.play(wrong_move(pupil))
        wait(lambda: pupil.card.startswith("Not that one"))
        pupil.press("Try again")
        solve(pupil)
        pupil.press("Next puzzle")
        assert pupil.scene.state.position == second.position
        solve(pupil)
        pupil.press("Back to the set")
        open_set(pupil, file)
        assert [note for _, note in rows(pupil)] == ["✓ Solved"] * 2
        path = pupil.session.trainer.path
        assert (path.rating, path.count_solved(""), list(kept(pupil))) == (rating, 0, [name])
        assert not pupil.surprises
    finally:
        pupil.dispose()


def test_a_win_of_several_quiet_moves_names_no_length_and_can_be_solved(launch):
    save(launch("qubic"), LONG_WIN, saving("Hard"))
    app = launch("qubic")
    app.command(app.do.puzzles)
    app.tile("Hard")
    app.press("Start")
    assert app.card.startswith("Prepare the win |")
    while not app.card.startswith("Solved"):
        app.full_hint()
        app.play(app.scene.state.hint)
        wait(lambda: app.scene.state.playable or app.card.startswith(("Solved", "Not that")))
        assert not app.card.startswith("Not that")


@pytest.mark.parametrize(
    ("position", "cause"), [(LOST, "loses against best play"), ("XXXXOOO" + "." * 57, "is over")]
)
def test_a_position_with_no_solution_cannot_be_saved(launch, position, cause):
    def try_to_save(dialog):
        checked(dialog)
        press(dialog, "Save")
        said.append(words(dialog))

    app, said = launch("qubic"), []
    save(app, position, try_to_save)
    assert (cause in said[0], kept(app)) == (True, {})


def test_a_position_that_is_being_set_up_can_be_saved(launch, game):
    app, position = launch(game), load_puzzles(game)[0].position
    app.load(f'[Position "{position}"]')
    app.command(app.do.set_up)
    app.command(app.do.save_puzzle, saving("Mine"))
    app.press("Show the set")
    assert app.controllers.modes.current.puzzle_set.entries[0].puzzle.position == position


def test_a_set_needs_a_name_and_a_note_is_replaced_only_if_agreed(launch):
    app, position, said = launch("qubic"), load_puzzles(QUBIC)[0].position, []
    save(app, position, lambda dialog: (saving(" ")(dialog), said.append(words(dialog))))
    assert "needs a name" in said[0]
    app.command(app.do.save_puzzle, saving("Week 10", "Old"))
    app.command(app.do.save_puzzle, saving("week  10", "New"), "Cancel")
    assert kept(app) == {"Week 10": ["Old"]}
    app.command(app.do.save_puzzle, saving("week  10", "New"), "Replace")
    app.command(app.do.save_puzzle, saving("Week 1"))
    assert kept(app) == {"Week 10": ["New"], "Week 1": [""]}


def test_a_set_of_the_other_game_opens_there_and_leaves_the_game_alone(launch, game):
    other = "foxgeese" if game is QUBIC else "qubic"
    app = launch(other, "1. b1-c2" if game is QUBIC else "1. 111")
    tree = app.match.tree
    open_set(app, sample(game))
    assert (app.game, list(kept(app)), len(rows(app))) == (game, ["Week 1"], 3)
    assert app.controller.games[other].session.match.tree is tree


def test_only_what_the_solver_confirms_is_kept(launch):
    app = launch("qubic")
    lost = f'\n[Game "Qubic"]\n[PuzzleSet "Week 1"]\n[Position "{LOST}"]\n[Note "O wins"]\n'
    paste(app, lost, "OK")
    wait(lambda: not app.answers)
    assert ("confirmed no puzzle" in app.messages[-1], kept(app)) == (True, {})
    paste(app, lost.replace("Week 1", ""), "OK")
    assert "needs a name" in app.messages[-1]
    open_set(app, sample(QUBIC).read_text(encoding="utf-8") + lost, "OK")
    assert ("Puzzle 4: The side to move loses" in app.messages[-1], len(rows(app))) == (True, 3)


def test_cancelling_the_check_keeps_nothing(launch):
    app = launch("qubic")
    app.controllers.files.open(sample(QUBIC))
    app.session.status.card.choices[0].act()
    app.wait_until_idle()
    app.session.puzzle_sets.refresh()
    assert (app.controllers.modes.in_game, kept(app)) == (True, {})


def test_a_set_is_renamed_and_nothing_is_removed_without_a_question(launch):
    def rename(dialog):
        QTest.keyClicks(dialog.findChild(QLineEdit), "Club")
        press(dialog, "Rename")

    def remove_second(dialog):
        press(dialog, "Remove")
        assert "Choose a puzzle first" in words(dialog)
        dialog.findChild(QComboBox).setCurrentIndex(1)
        press(dialog, "Remove")

    def change(text, answer):
        app.focus()
        app.press("More")
        app.choose(text, answer)

    app = launch("qubic")
    open_set(app, sample(QUBIC))
    first, second, third = kept(app)["Week 1"]
    change("Rename the Set…", rename)
    open_set(app, sample(QUBIC))
    change("Remove a Puzzle…", "Cancel")
    change("Remove the Set…", "Cancel")
    assert kept(app) == {"Club": [first, second, third]}
    change("Remove a Puzzle…", remove_second)
    assert kept(app) == {"Club": [first, third]}
    change("Remove the Set…", "Remove")
    assert (kept(app), app.session.status.gallery.title) == ({}, "Puzzles")


def test_a_namesake_grows_or_stands_beside_the_set_that_is_here(start):
    sets = start("qubic").session.puzzle_sets
    one, two, three = (Entry(puzzle, "") for puzzle in load_puzzles(QUBIC)[:3])
    offers = (one,), (one, two), (two,), (one, three), (one, three), (one._replace(line="Mine"),)
    names = [sets.take_in(PuzzleSet("A", entries)) for entries in offers]
    assert names == ["A", "A", "A", "A (2)", "A (2)", "A (3)"]
    assert sets.named("a").entries == (one, two)
    with pytest.raises(GameError, match="already a set"):
        sets.rename("A (2)", "a")


def test_a_full_set_takes_no_more_and_its_file_opens(launch):
    app = launch("foxgeese")
    puzzles = [each for each in load_puzzles(app.game) if each.theme != "formation"]
    full = PuzzleSet("Full", tuple(Entry(puzzle, "") for puzzle in puzzles[:100]))
    open_set(app, format_set(app.game, full))
    with pytest.raises(GameError, match="at most 100"):
        app.session.puzzle_sets.add("Full", puzzles[100], "")
    assert app.session.puzzle_sets.all == [full]


def test_a_locked_library_leaves_the_dialog_open_with_the_cause(launch):
    app, said = launch("qubic"), []
    first, second = load_puzzles(QUBIC)[:2]
    save(app, first.position, saving("A"))
    with closing(sqlite3.connect(app.data.library.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        save(app, second.position, lambda d: (saving("A")(d), said.append(words(d))))
    assert ("cannot be changed just now" in said[0], kept(app)) == (True, {"A": [""]})


def test_a_restore_adds_puzzles_and_progress_but_keeps_the_notes_here():
    put = "INSERT INTO set_puzzles VALUES ('qubic', 'A', 1, ?, 3, ?, 'forcing', ?)"
    with in_memory() as here, in_memory() as saved:
        here.executemany(put, [(0, "p", "new"), (1, "q", "")])
        saved.executemany(put, [(1, "p", "old"), (0, "q", ""), (0, "r", "")])
        merge(here, saved)
        found = here.execute("SELECT solved, position, line FROM set_puzzles").fetchall()
    assert found == [(1, "p", "new"), (1, "q", ""), (0, "r", "")]


def test_a_set_prints_as_a_worksheet_with_its_notes(launch, game, tmp_path):
    app = launch(game)
    open_set(app, sample(game))
    ((name, notes),) = kept(app).items()

    def save_pdf(dialog):
        wait(dialog.preview.bar.isHidden)
        press(dialog, "Save…")

    app.press("More")
    app.choose("Print a Worksheet…", save_pdf, tmp_path / "sheet.pdf")
    sheet, answers = pdf_pages(tmp_path / "sheet.pdf")
    assert [note for note in (name, *notes) if note not in sheet] == []
    assert answers.startswith(f"Answers: {name}")
    assert "No solution" not in answers


def test_importing_a_set_opens_it_and_adds_no_games(launch, game):
    app = launch(game)
    app.command(app.do.my_games)
    app.press("Import…", sample(game))
    wait(lambda: kept(app))
    assert app.session.games.all_texts() == []


def test_a_check_that_proves_nothing_is_no_help(launch, monkeypatch):
    monkeypatch.setattr(PuzzleCheck, "seconds_each", 0.01)
    app = launch("qubic")
    app.command(app.do.save_puzzle, checked)
    assert not app.match.state.assisted
