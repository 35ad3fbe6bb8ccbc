"""Each ending goes into the library once."""

from core.engine import parse_game
from core.engine.rules.results import RESIGNATION, Ending

NEARLY_WON = '[O "novice"] [XName "Zoë"] 111 343 112 431 113 132'


def listed(app):
    records = [parse_game(text).record for text in app.library]
    return [(record.seats["X"], record.seats["O"], record.result) for record in records]


def test_a_pasted_game_is_not_kept_or_dated_by_stepping_through_its_end(start):
    app = start("qubic", "111 211 112 212 113 213 114")
    before = app.match.text
    app.session.history.undo()
    app.session.history.redo()
    assert (app.library, app.match.text) == ([], before)
    app.session.persister.keep_for_later()
    assert app.library == [before]


def test_a_date_in_any_letter_case_is_the_games_date(start):
    app = start("qubic", f'[date "2020.01.01"] {NEARLY_WON}')
    app.play("114")
    app.session.games.show(app.session.games.filter)
    assert ("[Date" in app.match.text, app.session.games.entries[0].date) == (False, "2020.01.01")


def test_a_comment_can_be_corrected_between_undo_and_redo(start):
    app = start("qubic", f"{NEARLY_WON} {{teh end}}")
    app.play("114")
    app.session.history.undo()
    app.match.set_comment(app.match.current, "the end")
    app.session.history.redo()
    assert (app.library, "teh" in app.match.text) == ([app.match.text], False)


def test_an_ending_that_an_earlier_release_left_undone_is_not_listed_twice(start, tmp_path):
    text = f'[Date "2026.01.01"] {NEARLY_WON}'
    app = start("qubic")
    app.session.games.add([parse_game(f"{text} 114").tree])
    app.dispose()
    (path := tmp_path / "data" / "autosave" / "game-1.qubic").parent.mkdir(exist_ok=True)
    path.write_text(f'[AutosaveState "assisted counted"] {text}', encoding="utf-8")
    for _ in range(2):
        app = start("qubic")
        app.play("114")
        app.session.history.undo()
        app.match.conclude(Ending("O", RESIGNATION))
        app.session.history.undo()
        assert [result for *_, result in listed(app)] == ["X", "O"]
        app.dispose()


def test_two_windows_build_on_each_others_results(start):
    first, second = start("qubic", NEARLY_WON), start("qubic", NEARLY_WON)
    first.play("114")
    second.play("114")
    earlier, later = second.session.ratings.history("X")
    assert (later.rating > earlier.rating, later.deviation < earlier.deviation) == (True, True)
